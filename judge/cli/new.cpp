#include "judge/authoring/editing.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/service/json.hpp"

namespace judge::cli {
namespace {

Exit new_problem(Judge& judge, const Arguments& arguments) {
  if (arguments.text("DIR").empty()) throw BadInput("name a folder for the problem");
  const fs::path folder = fs::absolute(arguments.text("DIR")).lexically_normal();
  start_problem(folder, judge.settings().share() / "authoring" / "new_problem");
  const std::string shown = one_line(folder.string());
  print_line(arguments.has("--json")
                 ? dump({{"folder", folder}})
                 : "Started a working problem in " + shown +
                       "\nMake it your own, beginning with problem.yaml, and check it with:\n"
                       "  judge verify " +
                       shown);
  return Exit::done;
}

}  // namespace

Command new_command() {
  return {"new",
          "Start a problem of your own",
          {{"DIR", "", "A new or empty folder, named as the problem will be", Option::required},
           json_option},
          new_problem};
}

}  // namespace judge::cli
