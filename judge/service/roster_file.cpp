#include "judge/service/roster_file.hpp"

#include <algorithm>
#include <optional>

#include "judge/base/csv.hpp"
#include "judge/classroom/column_titles.hpp"
#include "judge/service/refusal.hpp"

namespace judge {
namespace {

constexpr std::size_t most_roster_rows = 10000;

class RosterColumns {
 public:
  explicit RosterColumns(const CsvRow& header) {
    for (const std::string& cell : header.cells) {
      titles_.push_back(plain_title(replace_all(cell, ".", "")));
    }
  }

  /// How many of the titles are known.
  std::ptrdiff_t known() const {
    return std::ranges::count_if(titles_, [](const std::string& title) {
      return has(login_titles + id_titles + email_titles + name_titles + first_names + last_names,
                 title);
    });
  }

  RosterRow read(const CsvRow& row) const {
    RosterRow read{row.line, first_of(row, login_titles), first_of(row, name_titles),
                   first_of(row, id_titles)};
    if (read.full_name.empty()) {
      read.full_name = trim(first_of(row, first_names) + " " + first_of(row, last_names));
    }
    for (const std::string& fallback : {read.id, first_of(row, email_titles), read.full_name}) {
      if (read.login.empty()) read.login = fallback;
    }
    return read;
  }

 private:
  static inline const Words first_names = {"firstname", "givenname"};
  static inline const Words last_names = {"lastname", "surname", "familyname"};

  std::string first_of(const CsvRow& row, const Words& wanted) const {
    for (const std::string& title : wanted) {
      const std::size_t column = std::ranges::find(titles_, title) - titles_.begin();
      if (column < titles_.size() && !row.cell(column).empty()) return row.cell(column);
    }
    return "";
  }

  Words titles_;
};

}  // namespace

std::vector<RosterRow> read_roster_file(std::string_view bytes) {
  const std::vector<CsvRow> rows = read_csv(bytes, "the roster").rows;
  if (rows.size() > most_roster_rows) {
    throw BadInput("A roster may have at most " + count_of(most_roster_rows, "row") + ".");
  }
  const auto header = std::max_element(
      rows.begin(), rows.begin() + std::min<std::ptrdiff_t>(std::ssize(rows), 20),
      [](auto& a, auto& b) { return RosterColumns(a).known() < RosterColumns(b).known(); });
  if (rows.empty() || RosterColumns(*header).known() == 0) {
    throw Refusal(Refusal::invalid,
                  {"The roster needs a header row with a column titled name, id or username.",
                   "名单需要一行表头，其中要有“姓名”“学号”或“用户名”列。"});
  }
  const RosterColumns columns(*header);
  std::vector<RosterRow> roster;
  for (auto row = header + 1; row != rows.end(); ++row) {
    // Printed lists repeat their header, and Canvas puts a row of maximums under it.
    if (row->cells == header->cells || row->cell(0) == "Points Possible") continue;
    roster.push_back(columns.read(*row));
  }
  return roster;
}

}  // namespace judge
