#include "judge/problem/formats.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "judge/problem/package_files.hpp"
#include "judge/problem/pairing.hpp"
#include "judge/problem/spec.hpp"
#include "judge/problem/unpacking.hpp"

namespace judge {
namespace {

bool is_there(const fs::path& path) {
  std::error_code error;
  return fs::exists(path, error);
}

bool is_spec_file(const fs::path& path) {
  return path.extension() == ".yaml" || path.extension() == ".yml";
}

std::optional<Format> marked_format(const fs::path& folder) {
  if (is_there(folder / "problem.xml")) return Format::polygon;
  if (is_there(folder / "data/secret") || is_there(folder / "data/sample")) return Format::icpc;
  if (is_there(folder / "testdata") || is_there(folder / "config.yaml")) return Format::hydro;
  return std::nullopt;
}

// Three formats call their file problem.yaml.
bool is_ours(const fs::path& folder) {
  if (!is_there(folder / spec_name)) return false;
  if (!marked_format(folder)) return true;
  const Yaml root = Yaml::read(folder / spec_name);
  return root["tests"] || root["solutions"];
}

std::optional<Format> format_of(const fs::path& folder) {
  if (const std::optional<Format> format = marked_format(folder)) return format;
  return holds_plain_tests(folder) ? std::optional(Format::plain) : std::nullopt;
}

// Archivers, and those who unpack, like to add a folder around everything.
fs::path without_wrapping(fs::path folder) {
  for (int depth = 0; depth < 3 && !format_of(folder) && !is_there(folder / spec_name); ++depth) {
    const FolderListing listing = list_folder(folder, {.root = folder}, never_matters);
    if (listing.folders.size() != 1) break;
    folder = fs::canonical(folder / listing.folders[0]);
  }
  return folder;
}

void tidy_tests(Problem& problem) {
  std::vector<TestSpec>& tests = problem.tests;
  if (tests.empty()) refuse_package({problem.spec}, "there are no tests in it");
  if (tests.size() > most_package_tests) {
    refuse_package({problem.spec}, "more than " + count_of(most_package_tests, "test"));
  }
  const auto is_sample = std::mem_fn(&TestSpec::is_sample);
  if (!std::ranges::is_partitioned(tests, is_sample)) {
    std::stable_partition(tests.begin(), tests.end(), is_sample);
  }
  const auto no_rules = std::make_shared<const TestRules>();
  std::set<std::string> names;
  for (TestSpec& test : tests) {
    if (!test.rules) test.rules = no_rules;
    std::ranges::replace(test.name, '/', '-');
    const std::size_t size = test.name.size();
    for (int copy = 2; !names.insert(test.name).second; ++copy) {
      test.name = test.name.substr(0, size) + "-" + std::to_string(copy);
    }
  }
}

}  // namespace

bool is_problem(const fs::path& path) {
  std::error_code error;
  if (fs::is_directory(path, error)) {
    return is_there(path / spec_name) || format_of(fs::canonical(path)).has_value();
  }
  return is_problem_archive(path) ||
         (fs::is_regular_file(path, error) && (is_spec_file(path) || path.extension() == ".xml"));
}

std::optional<Problem> read_package(const fs::path& path) {
  const bool is_archive = is_problem_archive(path);
  fs::path given = path;
  if (!is_archive && !fs::is_directory(path)) {
    if (path.extension() == ".xml" && path.filename() != "problem.xml") {
      refuse_package({path}, "FPS files are not supported; the only XML is Polygon's problem.xml");
    }
    if (!has({spec_name, "problem.xml", "config.yaml"}, path.filename().string())) return {};
    given = path.parent_path();
  }
  if (!is_archive && is_ours(given)) return std::nullopt;
  const fs::path root = without_wrapping(is_archive ? unpacked(path) : given);
  if (is_ours(root)) {
    refuse_package({path}, is_archive ? "unpack it first: its problem.yaml is in our own format"
                                      : "name the folder that holds problem.yaml");
  }
  const std::optional<Format> format = format_of(root);
  if (!format) {
    throw BadInput(path.string() + " holds no problem.yaml, no problem.xml and no tests such as " +
                   "1.in with 1.out");
  }
  Problem problem{.slug = is_archive ? stem_of_archive(path) : given.filename().string(),
                  .spec = given};
  Package package{.format = *format, .root = root, .library = root};
  (*format == Format::icpc      ? read_icpc
   : *format == Format::polygon ? read_polygon
                                : read_hydro)(problem, package);
  if (problem.title.in(Tongue::english).empty()) problem.title.en = problem.slug;
  tidy_tests(problem);
  problem.package = std::make_shared<const Package>(std::move(package));
  return problem;
}

}  // namespace judge
