#include "judge/web/assets.hpp"

#include "judge/base/hash.hpp"
#include "judge/service/refusal.hpp"

namespace judge::web {
namespace {

const std::map<std::string, std::string> media_types = {{".css", "text/css; charset=utf-8"},
                                                        {".js", "text/javascript; charset=utf-8"},
                                                        {".svg", "image/svg+xml"},
                                                        {".woff2", "font/woff2"}};

constexpr const char* library_folder = "/usr/share/javascript/";
constexpr const char* library_files[] = {
    "katex/katex.js",          "katex/katex.min.css",
    "katex/fonts/*.woff2",     "codemirror/lib/codemirror.*",
    "codemirror/mode/clike/*", "codemirror/mode/python/*",
    "codemirror/addon/edit/*", "codemirror/addon/runmode/runmode.js",
    "chart.js/chart.min.js"};

}  // namespace

Assets::Assets(const fs::path& folder) {
  for (const fs::path& file : fs::directory_iterator(folder)) files_[file.filename()] = file;
  for (const char* pattern : library_files) {
    const Words found = expand_patterns({std::string(library_folder) + pattern});
    if (found.empty()) {
      throw BadInput(std::string("the pages need ") + library_folder + pattern +
                     "; install libjs-katex, libjs-codemirror and libjs-chart.js");
    }
    for (const fs::path file : found) files_[file.lexically_relative(library_folder)] = file;
  }
  std::erase_if(files_,
                [](auto& entry) { return !media_types.contains(entry.second.extension()); });
  Words stamps;
  for (const auto& [name, file] : files_) stamps.push_back(stamp_of(file));
  version_ = hash_of(stamps).substr(0, 8);
}

Response Assets::serve(const std::string& name) const {
  const auto found = files_.find(name);
  if (found == files_.end()) throw no_such_thing();
  return {.type = media_types.at(found->second.extension()),
          .body = File::open(found->second).read_all(),
          .headers = {{"Cache-Control", "public, max-age=31536000, immutable"}}};
}

}  // namespace judge::web
