#include "tests/explain/totals.hpp"

#include "judge/grading/grade.hpp"
#include "judge/problem/spec.hpp"

namespace judge::testing {
namespace {

constexpr const char* totals_generator = R"(#include "kit/generator.hpp"
void cases(kit::Generator& g) {
  g.repeat(1, g.number("cases"), [&] {
    std::vector<int> values;
    g.repeat(g.number("least"), g.number("most"),
             [&] { values.push_back(g.integer(0, g.number("top"))); });
    g.line(values.size(), values);
  });
}
void fixed(kit::Generator& g) { g.line(2, 4242, 2424); }
int main(int count, char** words) {
  return kit::generate(count, words, {{"cases", cases}, {"fixed", fixed}});
}
)";

}  // namespace

std::string totals_program(const std::string& body, const std::string& before_main) {
  return "#include <stdio.h>\n#include <stdlib.h>\n" + before_main + R"(
long a[1000]; int n;
int main() { while (scanf("%d", &n) == 1) {
  long total = 0;
  for (int i = 0; i < n; i++) if (scanf("%ld", &a[i]) == 1) total += a[i];
)" + body +
         "\n  printf(\"%ld\\n\", total);\n} }\n";
}

void Totals::write_problem(std::map<std::string, std::string> keys) {
  keys.insert({{"title", "Totals"},
               {"limits", "{time: 200ms, memory: 32MiB, output: 1MiB}"},
               {"generator", "generator.cpp"},
               {"tests",
                "[{name: small, generate: cases cases=30 least=1 most=5 top=9, count: 3}, "
                "{name: written, input: 3 " +
                    join(hidden_numbers, " ") +
                    "}, "
                    "{name: fixed, generate: fixed}, "
                    "{name: large, generate: cases cases=1 least=900 most=900 top=999999999, "
                    "count: 3}]"},
               {"explore", "[cases cases=4 least=1 most=5 top=9]"},
               {"solutions",
                "[{file: right.cpp, expect: AC, reference: true}, "
                "{file: no_first.cpp, expect: WA, hint: {en: Add the first., zh: 加上第一个。}}, "
                "{file: no_last.cpp, expect: WA, hint: Add the last.}, "
                "{file: narrow.cpp, expect: WA, hint: Use 64 bits.}]"}});
  std::string spec;
  for (const auto& [key, value] : keys) {
    if (!value.empty()) spec.append(key).append(": ").append(value).append("\n");
  }
  const TemporaryFolder& files = here_.files;
  files.write("totals/generator.cpp", totals_generator);
  files.write("totals/right.cpp", totals_program(""));
  files.write("totals/no_first.cpp", totals_program("total -= a[0];"));
  files.write("totals/no_last.cpp", totals_program("total -= a[n - 1];"));
  files.write("totals/narrow.cpp", totals_program("total = (int)total;"));
  files.write("totals/samples/1.in", "2 50 60\n");
  files.write("totals/samples/1.ans", "110\n");
  problem_ = files.write("totals/problem.yaml", spec).parent_path();
}

Explanation Totals::explained(const std::string& text, Verdict verdict, const std::string& name) {
  if (problem_.empty()) write_problem();
  const auto workshop = here_.judge().open(read_problem(problem_));
  const Source source = here_.source(text, name);
  const Result result = grade(source, *workshop, secret_);
  EXPECT_EQ(result.verdict, verdict) << result.compiler_output << result.fault;
  return explain(source, result, *workshop, secret_).value();
}

std::string Totals::failing_input(const std::string& body, const std::string& before_main) {
  const Explanation found = explained(totals_program(body, before_main), Verdict::wrong_answer);
  return found.example ? found.example->input.bytes : "none: " + found.message;
}

}  // namespace judge::testing
