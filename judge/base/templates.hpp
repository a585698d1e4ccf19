#pragma once

#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "judge/base/files.hpp"

namespace judge {

/// The Mustache templates of one folder, by their files' names. Thread-safe.
class Templates {
 public:
  /// Gives the keys that an object gains for show, as Mustache can compute nothing.
  using Companions = std::function<nlohmann::ordered_json(const nlohmann::ordered_json& object)>;

  /// Where a template has `[[one|other]]`, `wording` says which to keep, from 0.
  explicit Templates(const fs::path& folder, std::size_t wording = 0, Companions companions = {});

  /// `{{value}}` is escaped for HTML and made valid UTF-8. Null, "" and [] are false, and 0 is not.
  /// `{{> other.html}}` takes in another file of the folder.
  std::string render(const std::string& name, const nlohmann::ordered_json& values) const;

 private:
  struct Parsed;

  std::shared_ptr<Parsed> parsed_;
  Companions companions_;
};

}  // namespace judge
