#include <algorithm>
#include <csignal>
#include <list>
#include <thread>

#include "judge/store/query.hpp"
#include "tests/e2e/command_line.hpp"

namespace judge::testing {
namespace {

using namespace std::chrono_literals;

bool eventually(const std::function<bool()>& holds) {
  for (int tries = 0; tries < 60000 && !holds(); ++tries) std::this_thread::sleep_for(1ms);
  return holds();
}

// The /proc folders of all that descend from it.
Words descendants_of(const std::string& process) {
  Words found;
  for (const std::string& list : expand_patterns({process + "/task/*/children"})) {
    for (const std::string& child : split_words(sandbox::read_kernel_file(list).value_or(""))) {
      found = found + Words{"/proc/" + child} + descendants_of("/proc/" + child);
    }
  }
  return found;
}

bool is_running(const std::string& process) {
  return !sandbox::read_kernel_file(process + "/status").value_or("zombie").contains("zombie");
}

class Interruption : public CommandLine, public ::testing::WithParamInterface<int> {};

TEST_P(Interruption, LeavesNothingRunningAndNothingHalfWritten) {
  write_sum_problem(here_.files, {{"limits", "{time: 60s, memory: 64MiB}"}});
  here_.files.write("a.cpp",
                    "#include <sys/prctl.h>\n#include <unistd.h>\n"
                    "int main() { prctl(PR_SET_NAME, \"waiting\"); pause(); }");
  Child grading(here_.launch({"grade", "./sum", "a.cpp"}));
  Words family;
  ASSERT_TRUE(eventually([&] {
    family = descendants_of("/proc/" + std::to_string(grading.id()));
    return std::ranges::any_of(family, [](const std::string& process) {
      return sandbox::read_kernel_file(process + "/comm") == "waiting\n";
    });
  }));
  grading.signal(GetParam());
  const Ended ended = grading.wait();
  EXPECT_EQ(ended.status, 128 + GetParam());
  EXPECT_EQ(ended.output + ended.errors, "");
  const auto all_gone = [&] { return std::ranges::none_of(family, is_running); };
  EXPECT_TRUE(GetParam() == SIGKILL ? eventually(all_gone) : all_gone());
  EXPECT_EQ(json_from("history"), Json::array());
  EXPECT_EQ(judge("grade ./sum right.cpp").status, 0);
}

INSTANTIATE_TEST_SUITE_P(Signals, Interruption, ::testing::Values(SIGINT, SIGTERM, SIGKILL));

TEST_F(CommandLine, AVerdictThatWasPrintedSurvivesBeingKilled) {
  for (std::size_t round = 1; round <= 10; ++round) {
    Child grading(here_.launch({"grade", "./sum", "right.cpp"}));
    ASSERT_TRUE(eventually([&] { return grading.output_so_far().contains("Accepted"); }));
    grading.signal(SIGKILL);
    grading.wait();
    EXPECT_EQ(json_from("history --verdict AC").size(), round);
  }
}

TEST_F(CommandLine, ManyCommandsShareNewDataAndAnEmptyCache) {
  here_.settings.cache = here_.files.path() / "cache";
  std::list<Child> commands;
  for (int i = 0; i < 12; ++i) commands.emplace_back(here_.launch({"grade", "./sum", "right.cpp"}));
  for (Child& command : commands) {
    const Ended ended = command.wait();
    EXPECT_EQ(ended.status, 0) << ended.output << ended.errors;
  }
  const Json history = json_from("history");
  ASSERT_EQ(history.size(), 12);
  for (const Json& result : history) EXPECT_EQ(result.at("test_set"), history[0].at("test_set"));
  std::string integrity;
  Query(here_.judge().database(), "PRAGMA integrity_check").next(integrity);
  EXPECT_EQ(integrity, "ok");
}

TEST_F(CommandLine, TheCacheMayBeDeletedBetweenRuns) {
  here_.settings.cache = here_.files.path() / "cache";
  const Json before = json_from("grade ./sum right.cpp");
  fs::remove_all(here_.settings.cache);
  const Json after = json_from("grade ./sum right.cpp");
  EXPECT_EQ(after.at("verdict"), "AC");
  EXPECT_EQ(after.at("test_set"), before.at("test_set"));
}

}  // namespace
}  // namespace judge::testing
