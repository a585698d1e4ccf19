#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct RosterRow {
  int line = 0;
  std::string login;  ///< From its own column, or else the id, the e-mail address or the name.
  std::string full_name;
  std::string id;
};

/// A class list, as a spreadsheet or a course system saves it. Its header names the columns, and
/// may come after a title. Throws BadInput.
std::vector<RosterRow> read_roster_file(std::string_view bytes);

}  // namespace judge
