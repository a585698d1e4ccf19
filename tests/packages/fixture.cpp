#include "tests/packages/fixture.hpp"

namespace judge::testing {

Files operator+(const Files& left, Files right) {
  right.insert(left.begin(), left.end());
  return right;
}

std::string c_program(const std::string& body) {
  return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"
         "int main(int argc, char** argv) {\n" +
         body + "\n}\n";
}

std::string outline_of(const Result& result) {
  Words parts;
  for (const TestResult& test : result.tests) {
    parts.push_back(test.name + " " + code_of(test.verdict));
  }
  return join(parts, ", ");
}

std::string mark_of(const Result& result) {
  return code_of(result.verdict) + " " + std::to_string(result.score);
}

std::string findings_in(const Json& report) {
  std::string lines;
  for (const Json& finding : report["findings"])
    lines += finding["message"].get<std::string>() + "\n";
  return lines;
}

fs::path Packages::write(const Files& files) {
  const fs::path name = "package" + std::to_string(++written_);
  for (const auto& [path, content] : files) here_.files.write(name / path, content);
  return here_.files.path() / name;
}

Problem Packages::read(const Files& files) { return read_problem(write(files)); }

std::string Packages::refusal_of(const Files& files) {
  return message_of<BadInput>([&] { read(files); });
}

Result Packages::graded(const fs::path& problem, const Source& source,
                        const GradeOptions& options) {
  Judge& judge = here_.judge();
  return grade(source, *judge.open(read_problem(problem)), "secret", options);
}

Result Packages::graded(const Files& files, const std::string& program,
                        const GradeOptions& options) {
  return graded(write(files), here_.source(program), options);
}

Json Packages::verified(const fs::path& problem) {
  return Json::parse(here_.run({"verify", problem, "--json"}).output).at(0);
}

}  // namespace judge::testing
