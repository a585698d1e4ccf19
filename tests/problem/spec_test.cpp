#include "judge/problem/spec.hpp"

#include <rapidcheck.h>

#include "judge/problem/documents.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::AllOf;

class Spec : public ::testing::Test {
 protected:
  std::string faults_with(const std::map<std::string, std::string>& keys) {
    return message_of<BadSpec>([&] { read_problem(write_sum_problem(folder_, keys)); });
  }

  std::string faults_of(const std::string& text) {
    write_sum_problem(folder_);
    return message_of<BadSpec>([&] { read_problem(folder_.write("sum/problem.yaml", text)); });
  }

  TemporaryFolder folder_;
};

TEST_F(Spec, GivesSamplesFirstAndNumbersRepeatedTests) {
  const Problem problem = read_problem(write_sum_problem(folder_, {{"constants", "{most: 010}"}}));
  Words names;
  for (const TestSpec& test : problem.tests) names.push_back(test.name);
  EXPECT_EQ(join(names, " "), "sample-1 zero random-1 random-2 random-3 negative");
  EXPECT_EQ(problem.slug, "sum");
  EXPECT_EQ(problem.limits.time, 500ms);
  EXPECT_EQ(problem.constants, Words{"most=10"});
}

TEST_F(Spec, AFaultNamesItsFileLineKeyAndWhatWasExpected) {
  EXPECT_THAT(
      faults_with({{"limits", "{time: 2, memory: 64MiB}"}}),
      AllOf(HasSubstr("sum/problem.yaml:2: "), HasSubstr("limits.time"), HasSubstr("expected")));
}

TEST_F(Spec, EachKindOfSlipIsCaught) {
  const std::tuple<const char*, const char*, const char*> cases[] = {
      {"generater", "x", "did you mean `generator`"},
      {"title", "", "title"},
      {"title", "[a, b]", "title"},
      {"limits", "{time: 0s, memory: 64MiB}", "limits.time"},
      {"limits", "{time: 1s, time: 2s, memory: 64MiB}", "time"},
      {"validator", "absent.cpp", "there is no file"},
      {"generator", "", "has no `generator`"},
      {"compare", "close", "tokens, exact"},
      {"tests", "[]", "a list of tests"},
      {"tests", "[{name: a, input: x}, {name: A, input: y}]", "another test is named"},
      {"tests", "[{name: ../a, input: x}]", "letters, digits"},
      {"tests", "[{name: a, input: x, generate: random}]", "exactly one of"},
      {"tests", "[{name: a, generate: random, count: 20000}]", "more than 20000 tests"},
      {"tests", "[{name: a, input: x, group: none}]", "a name from `groups`"},
      {"solutions", "[{file: reference.cpp, expect: AC}]", "exactly one solution"},
      {"solutions", "[{file: reference.cpp, expect: OK, reference: true}]", "AC, WA"}};
  for (const auto& [key, value, message] : cases) {
    EXPECT_THAT(faults_with({{key, value}}), HasSubstr(message)) << key << ": " << value;
  }
}

TEST_F(Spec, AllFaultsComeInOneGo) {
  EXPECT_THAT(faults_with({{"order", "first"}, {"checker", "absent.cpp"}}),
              AllOf(HasSubstr("order"), HasSubstr("absent.cpp")));
}

TEST_F(Spec, BadSyntaxHasItsLine) {
  EXPECT_THAT(faults_of("title: a\nlimits: {time: 1s\nx: ]\n"), HasSubstr("problem.yaml:3"));
  EXPECT_THAT(faults_of(""), HasSubstr("problem.yaml"));
}

TEST_F(Spec, AnUnseenSpaceIsNamed) {
  EXPECT_THAT(faults_of("title: a\nlimits:\n\ttime: 1s\n"), HasSubstr(":3: this line has a tab"));
  EXPECT_THAT(faults_of("title:\u00a0a\n"), HasSubstr(":1: this line has a no-break space"));
  EXPECT_THAT(faults_of("limits:\n\u3000time: 1s\n"), HasSubstr(":2: this line has a full-width"));
}

TEST_F(Spec, AliasesThatExpandWithoutEndAreRefused) {
  std::string text = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 20; ++level) {
    const std::string below = "*a" + std::to_string(level - 1);
    const std::string name = "a" + std::to_string(level);
    text += join({name, ": &", name, " [", join(Words(8, below), ", "), "]\n"}, "");
  }
  EXPECT_THAT(faults_of(text), HasSubstr("problem.yaml"));
  EXPECT_THAT(faults_of("title: &loop [*loop]\n"), HasSubstr("problem.yaml"));
}

TEST_F(Spec, ADamagedSpecIsReadOrRefusedAsBadInput) {
  const fs::path spec = write_sum_problem(folder_) / spec_name;
  const std::string whole = content_of(spec);
  EXPECT_TRUE(rc::check([&] {
    std::string text = whole;
    text.replace(
        *rc::gen::inRange<std::size_t>(0, text.size()), *rc::gen::inRange(0, 8),
        *rc::gen::container<std::string>(2, rc::gen::elementOf(std::string("{}[]:,-&*!\n a"))));
    try {
      RC_ASSERT(!read_problem(folder_.write("sum/problem.yaml", text)).tests.empty());
    } catch (const BadInput& error) {
      RC_ASSERT(std::string_view(error.what()).contains("problem.yaml"));
    }
  }));
}

TEST_F(Spec, StatementsTakeTheirConstantsFromIt) {
  const Problem problem = read_problem(write_sum_problem(folder_, {{"constants", "{most: 9}"}}));
  folder_.write("sum/statement.en.md", "At most {{most}}.\n");
  EXPECT_EQ(read_statement(problem, Tongue::chinese), "At most 9.\n");
  folder_.write("sum/statement.en.md", "\n{{least}}\n");
  EXPECT_THAT(message_of<BadSpec>([&] { read_statement(problem, Tongue::english); }),
              HasSubstr("statement.en.md:2"));
}

TEST(CourseLookUp, TakesASlugANumberOrAPath) {
  const Course course(source_folder() / "problems");
  for (const std::string& name :
       Words{"pond-count", "Pond-Count", "1097", course.folder() / "pond-count/"}) {
    EXPECT_EQ(course.find(name).slug, "pond-count") << name;
  }
  EXPECT_THAT(message_of<BadInput>([&] { course.find("pond-cuont"); }), HasSubstr("`pond-count`"));
  EXPECT_THAT(message_of<BadInput>([&] { course.find("1000"); }), HasSubstr("judge list"));
}

}  // namespace
}  // namespace judge::testing
