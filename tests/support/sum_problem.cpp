#include "tests/support/sum_problem.hpp"

namespace judge::testing {
namespace {

constexpr const char* sum_generator = R"(#include <stdio.h>
int main() {
  unsigned long long seed = 0;
  if (scanf("%*s %llu", &seed) != 1) return 1;
  printf("%llu %llu\n", 1000000 + seed % 9000000, 1000000 + seed / 9000000 % 9000000);
}
)";

constexpr const char* sum_validator = R"(#include <stdio.h>
int main() {
  long a, b;
  if (scanf("%ld %ld", &a, &b) == 2) return 42;
  fputs("expected two numbers", stderr);
  return 43;
}
)";

}  // namespace

std::string sum_program(const std::string& body, const std::string& before_main) {
  return "#include <stdio.h>\n#include <stdlib.h>\n" + before_main +
         "\nint main() {\n  long a, b;\n  if (scanf(\"%ld %ld\", &a, &b) != 2) return 1;\n  " +
         body + "\n}\n";
}

fs::path write_sum_problem(const TemporaryFolder& folder,
                           const std::map<std::string, std::string>& keys) {
  std::map<std::string, std::string> spec = keys;
  spec.insert({{"title", "Sum"},
               {"limits", "{time: 500ms, memory: 64MiB, output: 1MiB}"},
               {"generator", "generator.cpp"},
               {"validator", "validator.cpp"},
               {"tests",
                "[{name: zero, input: 0 0}, {name: random, generate: random, count: 3}, "
                "{name: negative, input: -5 3}]"},
               {"solutions", "[{file: reference.cpp, expect: AC, reference: true}]"}});
  std::string text;
  for (const auto& [key, value] : spec) {
    if (!value.empty()) text.append(key).append(": ").append(value).append("\n");
  }
  folder.write("sum/generator.cpp", sum_generator);
  folder.write("sum/validator.cpp", sum_validator);
  folder.write("sum/reference.cpp", right_sum);
  folder.write("sum/samples/1.in", "1 2\n");
  folder.write("sum/samples/1.ans", "3\n");
  folder.write("sum/statement.en.md", "Print $a + b$.\n");
  return folder.write("sum/problem.yaml", text).parent_path();
}

}  // namespace judge::testing
