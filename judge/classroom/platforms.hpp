// How Canvas, Moodle and Blackboard name what students hand in.
#pragma once

#include <optional>
#include <string>

#include "judge/base/text.hpp"

namespace judge {

enum class Platform { canvas, moodle, blackboard, folders, files };

/// `canvas`, `moodle`, ...
std::string code_of(Platform platform);
/// In any letter case. Throws BadInput.
Platform platform_named(const std::string& code);
/// `a Canvas download`, `a folder per student`, ...
std::string describe(Platform platform);

/// What a name at the top of a download says.
struct Label {
  std::string id;  ///< For Blackboard, with the assignment's name before it.
  std::string name;
  std::string file;         ///< The student's own name for it. Empty for a folder or a receipt.
  std::string attempt;      ///< Later ones sort later.
  std::int64_t upload = 0;  ///< Canvas's number for the file, which rises with time.
  bool late = false;
};

/// Nothing if `name` is not in that course system's form.
std::optional<Label> read_label(Platform platform, const std::string& name);

}  // namespace judge
