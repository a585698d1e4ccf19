#include "judge/toolchain/language.hpp"

#include <algorithm>

#include "judge/base/files.hpp"
#include "judge/base/yaml.hpp"

namespace judge {
namespace {

Words read_extensions(const Yaml& yaml) {
  Words extensions;
  for (const Yaml& item : yaml.items()) {
    extensions.push_back(lower_case(item.text()));
    if (!extensions.back().starts_with('.')) item.complain_of_value("an extension such as .cpp");
  }
  return extensions;
}

Words read_command(const Yaml& yaml) {
  Words words = split_words(yaml.text());
  if (yaml && words.empty()) yaml.complain_of_value("a command");
  return words;
}

std::vector<SupportFile> read_support_files(const Yaml& yaml) {
  std::vector<SupportFile> files;
  for (const Yaml& item : yaml.items()) {
    const fs::path path = item.place().file.parent_path() / item.text();
    try {
      files.push_back({support_folder / path.filename(), read_text(path, mib(1))});
    } catch (const BadInput& error) {
      item.complain(error.what());
    }
  }
  return files;
}

Words read_environment(const Yaml& yaml) {
  for (const Yaml& item : yaml.items()) {
    if (!item.text().contains("=")) item.complain_of_value("NAME=value");
  }
  return yaml.texts();
}

Allowance read_allowance(const Yaml& yaml) {
  Allowance allowance;
  if (!yaml) return allowance;
  yaml.with_keys({"time_factor", "time", "memory"});
  if (yaml["time_factor"]) allowance.time_factor = yaml["time_factor"].number(1, 100);
  if (yaml["time"]) allowance.time = yaml["time"].duration({}, std::chrono::seconds(60));
  if (yaml["memory"]) allowance.memory = yaml["memory"].bytes({}, gib(8));
  return allowance;
}

Language read_language(const Yaml& yaml) {
  yaml.with_keys({"name",      "package",         "extensions",    "headers",
                  "standards", "compile",         "diagnose",      "keep",
                  "run",       "probe",           "installation",  "readable",
                  "gcc",       "reserves_memory", "allowance",     "common_headers",
                  "files",     "environment",     "out_of_memory", "stack_overflow",
                  "exceptions"});
  Language language{.id = yaml.key(),
                    .name = yaml["name"].text(),
                    .package = yaml["package"].text_or(""),
                    .extensions = read_extensions(yaml["extensions"]),
                    .headers = read_extensions(yaml["headers"]),
                    .standards = yaml["standards"].texts(),
                    .files = read_support_files(yaml["files"]),
                    .environment = read_environment(yaml["environment"]),
                    .compile = read_command(yaml["compile"]),
                    .keep = yaml["keep"].text_or("program"),
                    .probe = yaml["probe"].text_or(""),
                    .installation = yaml["installation"].texts(),
                    .readable = yaml["readable"].texts(),
                    .reserves_memory = yaml["reserves_memory"].flag(),
                    .allowance = read_allowance(yaml["allowance"]),
                    .signs = {yaml["out_of_memory"].texts(), yaml["stack_overflow"].texts(),
                              yaml["exceptions"].texts()}};
  if (language.extensions.empty()) yaml["extensions"].complain_of_value("a list of extensions");
  if (yaml["gcc"].flag()) language.gcc.emplace();
  if (yaml["diagnose"]) language.diagnose = read_command(yaml["diagnose"]);
  if (yaml["run"]) language.run = read_command(yaml["run"]);
  for (const std::string& set : yaml["common_headers"].texts()) {
    language.common_headers.push_back(split_words(set));
  }
  return language;
}

}  // namespace

bool Language::compiles(const fs::path& file) const {
  return has(extensions, lower_case(file.extension().string()));
}

bool Language::has_header(const fs::path& file) const {
  return has(headers, lower_case(file.extension().string()));
}

ProblemLimits Language::limits_for(ProblemLimits limits) const {
  if (!limits.one_time_for_all) {
    limits.time =
        std::chrono::duration_cast<Duration>(limits.time * allowance.time_factor) + allowance.time;
  }
  limits.memory += allowance.memory;
  return limits;
}

Languages::Languages(const std::vector<fs::path>& files) {
  for (const fs::path& file : files) {
    std::error_code absent;
    if (!fs::exists(file, absent)) continue;
    const Yaml root = Yaml::read(file);
    for (const Yaml& entry : root.entries()) {
      std::erase_if(all_, [&](const Language& known) { return known.id == entry.key(); });
      all_.push_back(read_language(entry));
    }
    root.finish();
  }
}

const Language& Languages::named(const std::string& id) const {
  Words ids;
  for (const Language& language : all_) {
    if (language.id == id) return language;
    ids.push_back(language.id);
  }
  throw BadInput("no language is named `" + id + "`; there are: " + join(ids, ", "));
}

const Language* Languages::of_file(const fs::path& file) const {
  // From the end, so that the user's own entry wins an extension.
  const auto found = std::find_if(all_.rbegin(), all_.rend(),
                                  [&](const Language& known) { return known.compiles(file); });
  return found == all_.rend() ? nullptr : &*found;
}

}  // namespace judge
