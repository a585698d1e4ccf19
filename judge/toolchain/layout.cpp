#include "judge/toolchain/layout.hpp"

#include "judge/base/encoding.hpp"

namespace judge {

std::string OwnNames::restore_in(std::string_view messages) const {
  std::string text(messages);
  for (const auto& [unit, own] : pairs) text = replace_all(text, unit, own);
  return valid_utf8(text);
}

Layout::Layout(const Source& source, const Language& language) {
  const bool alone = source.files.size() == 1;
  if (alone) renamed_from = source.files[0].name;
  for (const SourceFile& file : source.files) {
    // One name for every lone file lets equal texts share a compile.
    const std::string name =
        alone ? "submission" + language.extensions.front() : name_in_sandbox(file.name, language);
    entries.push_back({name, file.text()});
    if (!language.compiles(name)) continue;
    units.push_back(alone ? name : "./" + name);
    own_names.pairs.emplace_back(units.back(), file.name);
  }
  for (const auto& [name, text] : language.files) entries.push_back({name, text});
}

Hash Layout::hash() const {
  Words parts;
  for (const Entry& entry : entries) parts.insert(parts.end(), {entry.name, entry.text});
  return hash_of(parts);
}

}  // namespace judge
