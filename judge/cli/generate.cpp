#include "judge/cli/commands.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/service/json.hpp"
#include "judge/store/seeds.hpp"
#include "judge/testset/test_set.hpp"

namespace judge::cli {
namespace {

Exit generate_tests(Judge& judge, const Arguments& arguments) {
  const auto workshop = judge.open(judge.course().find(arguments.text("PROBLEM")));
  const fs::path folder = arguments.text("--out");
  const std::string secret = arguments.has("--seed") ? checked_seed(arguments.text("--seed"))
                                                     : current_seed(judge.database());
  make_private_folder(folder, "--out");
  ProgressBar bar;
  const TestSet set = build_tests(*workshop, secret, TestChoice::all, bar.reporter());
  bar.wipe();

  Json tests = Json::array();
  for (const Test& test : set.tests) {
    const TestCase files = test.open(judge.toolchain().cache());
    const fs::path input = folder / (test.spec->name + ".in");
    const fs::path answer = folder / (test.spec->name + ".ans");
    write_file(input, files.input, 0600, Durability::unsynced);
    write_file(answer, files.answer, 0600, Durability::unsynced);
    tests.push_back({{"name", test.spec->name},
                     {"sample", test.spec->is_sample()},
                     {"input", input},
                     {"answer", answer}});
  }
  print_line(arguments.has("--json")
                 ? dump({{"problem", workshop->problem().slug},
                         {"test_set", set.version},
                         {"tests", tests}})
                 : "Wrote " + count_of(tests.size(), "test") + " to " + one_line(folder.string()) +
                       " (test set " + set.version + ")");
  return Exit::done;
}

}  // namespace

Command generate_command() {
  return {"generate",
          "Write a problem's samples and hidden tests as NAME.in and NAME.ans",
          {problem_argument,
           {"--out", "DIR", "The folder to write to", Option::required},
           {"--seed", "TEXT", "In place of this installation's secret seed"},
           slots_option,
           json_option},
          generate_tests};
}

}  // namespace judge::cli
