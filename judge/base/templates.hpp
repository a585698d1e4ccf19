#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "judge/base/files.hpp"

namespace judge {

/// The Mustache templates of one folder, by their files' names. Thread-safe.
class Templates {
 public:
  explicit Templates(const fs::path& folder);

  /// `{{value}}` is escaped for HTML and made valid UTF-8. Null, "" and [] are false, and 0 is not.
  /// `{{> other.html}}` takes in another file of the folder.
  std::string render(const std::string& name, const nlohmann::ordered_json& values) const;

 private:
  std::map<std::string, std::string> texts_;
};

}  // namespace judge
