#include "judge/classroom/platforms.hpp"

#include <algorithm>

#include "judge/base/errors.hpp"
#include "judge/base/units.hpp"

namespace judge {
namespace {

// In the order of the enum.
const Words platform_codes = {"canvas", "moodle", "blackboard", "folders", "files"};

bool is_all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

// NAME[_LATE]_USER_UPLOAD_FILE, NAME[_LATE]_USER_text.html or [LATE_]anon_CODE_UPLOAD_FILE
std::optional<Label> read_canvas_label(const std::string& name) {
  const Words parts = split(name, '_');
  for (auto id = parts.begin() + 1; id + 1 < parts.end(); ++id) {
    const bool typed = id + 2 == parts.end() && (id[1] == "text.html" || id[1] == "link.html");
    if (!is_all_digits(*id) && id[-1] != "anon") continue;
    if (!typed && (id + 2 == parts.end() || !is_all_digits(id[1]))) continue;
    Words before(parts.begin(), id);
    const bool late =
        before.front() == "LATE" || (before.size() > 1 && lower_case(before.back()) == "late");
    if (late) before.erase(before.front() == "LATE" ? before.begin() : before.end() - 1);
    const std::string student = join(before, "_");
    if (student != lower_case(student) || student.find_first_of(" -,") != std::string::npos) break;
    return Label{.id = *id,
                 .name = student,
                 .file = join({id + (typed ? 1 : 2), parts.end()}, "_"),
                 .upload = parse_integer(id[1]).value_or(0),
                 .late = late};
  }
  return std::nullopt;
}

// NAME_PARTICIPANT_assignsubmission_KIND[_[FILE]]
std::optional<Label> read_moodle_label(const std::string& name) {
  const Words parts = split(name, '_');
  const auto mark = std::ranges::find(parts, "assignsubmission");
  if (mark - parts.begin() < 2 || parts.end() - mark < 2 || !is_all_digits(mark[-1])) {
    return std::nullopt;
  }
  return Label{.id = mark[-1],
               .name = join({parts.begin(), mark - 1}, " "),
               .file = join({mark + 2, parts.end()}, "_")};
}

// ASSIGNMENT_USER_attempt_YYYY-MM-DD-HH-MM-SS(_FILE|.txt)
std::optional<Label> read_blackboard_label(const std::string& name) {
  constexpr std::string_view mark = "_attempt_";
  for (std::size_t at = name.find(mark); at != std::string::npos; at = name.find(mark, at + 1)) {
    const std::string time = name.substr(at + mark.size(), 19);
    const std::string digits = replace_all(time, "-", "");
    if (time.size() != 19 || digits.size() != 14 || !is_all_digits(digits)) continue;
    const std::string rest = name.substr(at + mark.size() + time.size());
    if (rest != ".txt" && !rest.starts_with('_')) continue;
    return Label{
        .id = name.substr(0, at), .file = rest == ".txt" ? "" : rest.substr(1), .attempt = time};
  }
  return std::nullopt;
}

}  // namespace

std::string code_of(Platform platform) {
  return platform_codes.at(static_cast<std::size_t>(platform));
}

Platform platform_named(const std::string& code) {
  const auto found = std::ranges::find(platform_codes, lower_case(code));
  if (found != platform_codes.end()) return static_cast<Platform>(found - platform_codes.begin());
  throw BadInput("the layout must be one of " + join(platform_codes, ", "));
}

std::string describe(Platform platform) {
  static const Words names = {"a Canvas download", "a Moodle download", "a Blackboard download",
                              "a folder per student", "a file per student"};
  return names.at(static_cast<std::size_t>(platform));
}

std::optional<Label> read_label(Platform platform, const std::string& name) {
  if (platform == Platform::canvas) return read_canvas_label(name);
  if (platform == Platform::moodle) return read_moodle_label(name);
  return platform == Platform::blackboard ? read_blackboard_label(name) : std::nullopt;
}

}  // namespace judge
