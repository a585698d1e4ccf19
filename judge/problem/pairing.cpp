#include "judge/problem/pairing.hpp"

#include <algorithm>
#include <cstring>
#include <map>

#include "judge/problem/package_files.hpp"

namespace judge {
namespace {

constexpr const char* decimal_digits = "0123456789";

struct TestFileName {
  std::string test;
  bool is_input = false;
};

// `1.in`, `1.IN.txt`, `sum.in1` and `input1.txt`, and the same for answers.
std::optional<TestFileName> parse_test_file(const std::string& name) {
  std::string lower = lower_case(name);
  const bool is_txt = lower.ends_with(".txt");
  if (is_txt) lower.resize(lower.size() - 4);
  if (const std::size_t dot = lower.rfind('.'); dot != std::string::npos) {
    const std::size_t number = lower.find_last_not_of(decimal_digits) + 1;
    const std::string kind = lower.substr(dot + 1, number - dot - 1);
    if (kind == "in" || kind == "out" || kind == "ans" || kind == "ou") {
      return TestFileName{lower.substr(0, dot) + lower.substr(number), kind == "in"};
    }
  }
  for (const std::string word : {"input", "output"}) {
    if (is_txt && lower.starts_with(word)) {
      return TestFileName{"test" + lower.substr(word.size()), word == "input"};
    }
  }
  return std::nullopt;
}

bool is_test_file(const std::string& name) { return parse_test_file(name).has_value(); }

bool is_input_file(const std::string& name) {
  return parse_test_file(name).value_or(TestFileName()).is_input;
}

bool is_sample_name(const std::string& name) {
  return name.starts_with("sample") || name.starts_with("example");
}

bool is_half_folder(const std::string& lower) {
  return has({"in", "input", "inputs", "out", "output", "outputs", "ans", "answers"}, lower);
}

bool is_test_folder(const std::string& lower) {
  return is_half_folder(lower) || is_sample_name(lower) || lower.starts_with("subtask") ||
         lower.starts_with("group") ||
         has({"data", "test", "tests", "testcases", "cases", "secret", "hidden"}, lower);
}

struct ByNumber {
  bool operator()(const std::string& a, const std::string& b) const {
    return ::strverscmp(a.c_str(), b.c_str()) < 0;
  }
};

struct FilePair {
  std::string input;
  std::string answer;
  bool is_sample = false;
};

using FilePairs = std::map<std::string, FilePair, ByNumber>;

void add_pairs(const fs::path& folder, const std::string& prefix, int depth, const Package& package,
               FilePairs& pairs) {
  const FolderListing listing = list_folder(folder, package, [](const std::string& name) {
    return is_test_file(name) || is_test_folder(lower_case(name));
  });
  for (const std::string& name : listing.files) {
    const std::optional<TestFileName> parsed = parse_test_file(name);
    if (!parsed) continue;
    FilePair& pair = pairs[prefix + parsed->test];
    pair.is_sample = is_sample_name(parsed->test) ||
                     std::string_view("/" + prefix).contains("/sample") ||
                     std::string_view("/" + prefix).contains("/example");
    std::string& half = parsed->is_input ? pair.input : pair.answer;
    if (!half.empty() && parsed->is_input)
      refuse_package({folder / name}, half + " is the same test");
    // Sorted, an .ans comes before an .out, which may be some program's.
    if (half.empty()) half = folder.native() + "/" + name;
  }
  for (const std::string& name : listing.folders) {
    const std::string lower = lower_case(name);
    if (is_test_folder(lower) && depth < 3) {
      add_pairs(folder / name, is_half_folder(lower) ? prefix : prefix + lower + "/", depth + 1,
                package, pairs);
      continue;
    }
    const Words files = list_folder(folder / name, package, never_matters).files;
    if (std::ranges::any_of(files, is_input_file)) {
      refuse_package({folder / name},
                     "this holds tests too. If they are this problem's, name the "
                     "folder `tests` or `subtask1`; if not, move it away");
    }
  }
}

bool holds_inputs(const fs::path& folder, const Package& package, int depth) {
  const FolderListing listing = list_folder(folder, package, is_test_file);
  return std::ranges::any_of(listing.files, is_input_file) ||
         std::ranges::any_of(listing.folders, [&](const std::string& name) {
           const std::string lower = lower_case(name);
           return depth < 2 && is_test_folder(lower) && !is_sample_name(lower) &&
                  holds_inputs(folder / name, package, depth + 1);
         });
}

}  // namespace

bool holds_plain_tests(const fs::path& folder) {
  for (const char* usual : {"1.in", "01.in"}) {
    if (fs::exists(fs::symlink_status(folder / usual))) return true;
  }
  return holds_inputs(folder, {.root = folder}, 0);
}

std::vector<TestSpec> pair_tests(const fs::path& folder, Package& package, bool needs_answers) {
  FilePairs pairs;
  add_pairs(folder, "", 0, package, pairs);
  std::vector<TestSpec> tests;
  tests.reserve(pairs.size());
  for (const auto& [name, pair] : pairs) {
    if (pair.input.empty()) {
      // With no number it is likelier a stray, such as a.out, than half of a test.
      if (name.find_first_of(decimal_digits) != std::string::npos) {
        refuse_package({pair.answer}, "this answer has no input; add that, or remove this");
      }
      package.warnings.push_back({{pair.answer}, "spec", "this has no input, and so is no test"});
    } else if (pair.answer.empty() && needs_answers) {
      refuse_package({pair.input}, "this input has no answer, such as an .out or .ans file");
    } else {
      tests.push_back({.name = name,
                       .file = pair.input,
                       .shown_answer = pair.is_sample ? pair.answer : "",
                       .answer = pair.answer});
    }
  }
  return tests;
}

}  // namespace judge
