#include "judge/cli/commands.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/service/json.hpp"
#include "judge/store/seeds.hpp"

namespace judge::cli {
namespace {

Exit manage_seed(Judge& judge, const Arguments& arguments) {
  const std::string action = arguments.find("ACTION").value_or("show");
  if (!has({"show", "set", "new"}, action) || arguments.has("TEXT") != (action == "set")) {
    throw BadInput("use `judge seed show`, `judge seed set TEXT` or `judge seed new`");
  }
  Database& database = judge.database();
  if (action == "set") set_seed(database, checked_seed(arguments.text("TEXT")));
  if (action == "new") set_seed(database, random_secret());
  const std::string secret = current_seed(database);
  if (arguments.has("--json")) {
    const Words all = all_seeds(database);
    print_line(dump({{"seed", secret}, {"earlier", Words(all.begin() + 1, all.end())}}));
  } else {
    print_line(action == "show" ? secret : "The seed is set.");
  }
  return Exit::done;
}

}  // namespace

Command seed_command() {
  return {"seed",
          "Show, set or replace the secret from which hidden tests are generated",
          {{"ACTION", "", "show (default), set or new"},
           {"TEXT", "", "For set: another installation's seed, to grade alike"},
           json_option},
          manage_seed};
}

}  // namespace judge::cli
