#include "judge/store/backup.hpp"

#include "judge/cli/commands.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/service/json.hpp"

namespace judge::cli {
namespace {

Exit write_backup(Judge& judge, const Arguments& arguments) {
  const fs::path data = judge.settings().data / "judge.db";
  // A nightly job with the wrong JUDGE_DATA must not go on saving an empty database.
  if (!fs::exists(data)) throw BadInput("there is no " + data.string() + " to back up");
  const fs::path file = arguments.text("FILE");
  back_up(judge.database(), file);
  print_line(arguments.has("--json")
                 ? dump({{"file", file.string()}, {"bytes", fs::file_size(file)}})
                 : "Wrote " + one_line(file.string()) +
                       ". It holds the secret seed: keep it private.");
  return Exit::done;
}

}  // namespace

Command backup_command() {
  return {"backup",
          "Write a consistent copy of the data, also while the service runs",
          {{"FILE", "", "A new file", Option::required}, json_option},
          write_backup};
}

}  // namespace judge::cli
