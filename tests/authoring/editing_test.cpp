#include "judge/authoring/editing.hpp"

#include "judge/problem/documents.hpp"
#include "judge/problem/spec.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {
namespace {

TEST(NewProblem, PassesVerifyAtOnceAndCanBeGradedAgainst) {
  const Installation here;
  ASSERT_EQ(here.run({"new", "my course/题目"}).status, 0);
  const Ended verified = here.run({"verify", "my course/题目"});
  EXPECT_EQ(verified.status, 0) << verified.output;
  EXPECT_THAT(verified.output, Not(HasSubstr("warning")));
  EXPECT_EQ(here.run({"grade", "my course/题目", "my course/题目/solutions/reference.cpp"}).status,
            0);
}

TEST(NewProblem, NeverWritesOverAnything) {
  const Installation here;
  const fs::path kept = here.files.write("used/problem.yaml", "mine");
  for (const char* folder : {"used", "used/problem.yaml", "used/problem.yaml/below", ""}) {
    EXPECT_EQ(here.run({"new", folder}).status, 2) << folder;
  }
  EXPECT_EQ(content_of(kept), "mine");
}

TEST(AddTests, KeepsEachInputExactlyAndJoinsAGroup) {
  const TemporaryFolder folder;
  const fs::path path = write_sum_problem(
      folder,
      {{"groups", "{all: 1}"}, {"tests", "\n- name: random\n  generate: random\n  group: all"}});
  const Words texts = {"1 2\n", "\"a\\\" #\n", std::string(100, '7') + "\n"};
  std::vector<File> inputs = {File::in_memory(texts[0])};
  for (const std::string& text : texts) inputs.push_back(File::in_memory(text));
  EXPECT_EQ(add_tests(read_problem(path), inputs).size(), texts.size());

  const Problem problem = read_problem(path);
  Words added;
  for (const TestSpec& test : problem.tests) {
    if (test.name.starts_with("case-") && test.group == "all")
      added.push_back(read_written_input(test));
  }
  EXPECT_THAT(added, ::testing::UnorderedElementsAreArray(texts));
  EXPECT_EQ(problem.tests.back().name, "random");
  EXPECT_THAT(add_tests(problem, inputs), ::testing::IsEmpty());
}

TEST(AddTests, LeavesASpecItCannotEditUntouched) {
  const TemporaryFolder folder;
  const Problem problem = read_problem(write_sum_problem(folder));
  const std::string before = content_of(problem.spec);
  EXPECT_THAT(message_of<BadInput>([&] { add_tests(problem, {File::in_memory("1 2\n")}); }),
              HasSubstr("a line of its own"));
  EXPECT_EQ(content_of(problem.spec), before);
}

}  // namespace
}  // namespace judge::testing
