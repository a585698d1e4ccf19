#pragma once

#include <map>
#include <string>

#include "judge/base/files.hpp"
#include "judge/web/http.hpp"

namespace judge::web {

/// Our styles and scripts, and the libraries that the system's packages install. Only the files
/// found at the start can be asked for.
class Assets {
 public:
  explicit Assets(const fs::path& folder);

  /// Changes when any of them does, so that a browser may keep them for good.
  const std::string& version() const { return version_; }
  /// Throws a Refusal if there is none.
  Response serve(const std::string& name) const;

 private:
  std::map<std::string, fs::path> files_;
  std::string version_;
};

}  // namespace judge::web
