#include "judge/toolchain/layout.hpp"

#include "judge/base/encoding.hpp"

namespace judge {

Layout::Layout(const Source& source, const Language& language) {
  // One name for every lone file lets equal texts share a compile.
  if (source.files.size() == 1) {
    units = {"submission" + language.extensions.front()};
    entries = {{units[0], source.files[0].text()}};
    renamed_from = source.files[0].name;
    return;
  }
  for (const SourceFile& file : source.files) {
    fs::path name = file.name;
    if (language.compiles(name)) {
      name.replace_extension(lower_case(name.extension().string()));
      units.push_back("./" + name.string());
    }
    entries.push_back({name, file.text()});
  }
}

Hash Layout::hash() const {
  Words parts;
  for (const Entry& entry : entries) parts.insert(parts.end(), {entry.name, entry.text});
  return hash_of(parts);
}

std::string Layout::translate(std::string_view log) const {
  std::string text(log);
  for (const std::string& unit : units) {
    text = replace_all(text, unit, renamed_from.empty() ? unit.substr(2) : renamed_from);
  }
  return valid_utf8(text);
}

}  // namespace judge
