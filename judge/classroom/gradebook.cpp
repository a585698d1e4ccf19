#include "judge/classroom/gradebook.hpp"

#include <algorithm>
#include <format>

#include "judge/classroom/column_titles.hpp"

namespace judge {
namespace {

const Words roster_id_titles = id_titles + login_titles + email_titles;

// The number that ends `Participant 123`, in any language, or "".
std::string participant_number(const std::string& cell) {
  const std::size_t last_letter = cell.find_last_not_of("0123456789");
  return last_letter == std::string::npos ? "" : cell.substr(last_letter + 1);
}

// A worksheet's titles follow the teacher's language, so it is known by its rows.
bool starts_worksheet(const CsvRow& header, const CsvRow& next) {
  const auto has_title = [&](const Words& titles) {
    return std::ranges::any_of(header.cells,
                               [&](auto& title) { return has(titles, plain_title(title)); });
  };
  return has_title({"identifier"}) ||
         (header.cells.size() >= 7 && participant_number(header.cell(0)).empty() &&
          !participant_number(next.cell(0)).empty() && !has_title(id_titles + login_titles));
}

// `Homework (123)` in Canvas, `Assignment: Homework (Real)` in Moodle.
bool is_assignment_title(const std::string& title) {
  const std::size_t open = title.rfind('(');
  if (open == std::string::npos || !title.ends_with(')')) return false;
  const std::string inside = lower_case(title.substr(open + 1, title.size() - open - 2));
  return parse_integer(inside) || (inside == "real" && title.contains(":"));
}

std::optional<double> parse_points(const std::string& text) {
  return parse_number(replace_all(text, ",", "."));
}

// A spreadsheet drops zeros from the front of a number, and may add `.0` to its end.
std::string comparable_id(const std::string& id) {
  const std::string whole = id.ends_with(".0") ? id.substr(0, id.size() - 2) : id;
  if (whole.find_first_not_of("0123456789") != std::string::npos) return lower_case(id);
  return whole.substr(std::min(whole.find_first_not_of('0'), whole.size()));
}

}  // namespace

Words ids_within(Platform platform, const std::string& id) {
  if (platform == Platform::moodle) return {};
  Words ids = {id};
  if (platform != Platform::folders && platform != Platform::files) return ids;
  constexpr std::size_t shortest_id = 5;  // Longer than a year.
  for (std::size_t at = 0; at < id.size();) {
    const std::size_t end = std::min(id.find_first_not_of("0123456789", at), id.size());
    if (end - at >= shortest_id && end - at < id.size()) ids.push_back(id.substr(at, end - at));
    at = end + 1;
  }
  return ids;
}

Gradebook::Gradebook(std::string bytes, std::string name, const ProblemNames& names,
                     const std::string& column)
    : bytes_(std::move(bytes)), name_(std::move(name)) {
  const Csv csv = read_csv(bytes_, name_);
  delimiter_ = csv.delimiter;
  for (auto row = csv.rows.begin(); row != csv.rows.end() && row + 1 != csv.rows.end(); ++row) {
    header_ = *row;
    is_worksheet_ = starts_worksheet(*row, row[1]);
    if (!is_worksheet_ && !column_titled(roster_id_titles)) continue;
    read_people({row + 1, csv.rows.end()});
    choose_targets(names, column);
    return;
  }
  throw BadInput(name_ +
                 " is not a Canvas gradebook or a Moodle grading worksheet with students in it: no "
                 "column is titled ID, Identifier, ID number or Student ID");
}

std::optional<std::size_t> Gradebook::column_titled(const Words& titles) const {
  for (std::size_t column = 0; column < header_.cells.size(); ++column) {
    if (has(titles, plain_title(header_.cells[column]))) return column;
  }
  return std::nullopt;
}

void Gradebook::read_people(const std::vector<CsvRow>& rows) {
  const auto cell = [&](const CsvRow& row, const Words& titles) {
    return row.cell(column_titled(titles).value_or(row.cells.size()));
  };
  for (const CsvRow& row : rows) {
    const std::string own_id =
        is_worksheet_ ? participant_number(row.cell(column_titled({"identifier"}).value_or(0)))
                      : cell(row, {"id"});
    Person person{row, cell(row, name_titles)};
    for (const std::string& title : roster_id_titles) {
      if (const std::string id = cell(row, {title}); !id.empty()) person.roster_ids.push_back(id);
    }
    if (own_id.empty() && person.roster_ids.empty()) {
      const auto tells_of_maxima = [](const std::string& text) {
        return parse_points(text) || plain_title(text) == "pointspossible";
      };
      if (people_.empty() && std::ranges::any_of(row.cells, tells_of_maxima)) {
        maxima_ = row;
      }
      continue;
    }
    if (person.name.empty()) {
      person.name = is_worksheet_ ? row.cell(1) : trim(row.cell(0) + " " + cell(row, {"lastname"}));
    }
    by_system_id_[comparable_id(own_id)].insert(people_.size());
    for (const std::string& id : person.roster_ids) {
      by_roster_id_[comparable_id(id)].insert(people_.size());
    }
    people_.push_back(std::move(person));
  }
}

void Gradebook::choose_targets(const ProblemNames& names, const std::string& column) {
  Words assignments;
  std::vector<Target> totals;
  std::vector<Target> named_totals;
  std::vector<std::vector<Target>> by_problem(names.asked().size());
  for (std::size_t at = 0; at < header_.cells.size(); ++at) {
    const std::string title = header_.cells[at];
    const bool is_assignment =
        is_worksheet_ ? plain_title(title) == "grade" : is_assignment_title(title);
    const std::string bare = is_assignment ? title.substr(0, title.rfind('(')) : title;
    if (is_assignment) assignments.push_back(title);
    if (column.empty() ? is_assignment
                       : has({plain_title(title), plain_title(bare)}, plain_title(column))) {
      totals.push_back({at});
    }
    if (!column.empty() || !is_assignment) continue;
    const std::set<std::string> slugs = names.find(bare).slugs;
    if (slugs == std::set(names.asked().begin(), names.asked().end())) named_totals.push_back({at});
    for (std::size_t i = 0; i < by_problem.size(); ++i) {
      if (slugs == std::set{names.asked()[i]}) by_problem[i].push_back({at, i});
    }
    // One that names only some of the problems, or others, is not for this total.
    if (!slugs.empty()) totals.pop_back();
  }
  if (std::ranges::all_of(by_problem, [](auto& own) { return own.size() == 1; })) {
    for (const std::vector<Target>& own : by_problem) targets_.push_back(own[0]);
  } else if (named_totals.size() == 1) {
    targets_ = named_totals;
  } else if (totals.size() == 1 && (!column.empty() || assignments.size() == 1)) {
    targets_ = totals;
  } else {
    throw BadInput(std::format("choose the column of {} for the grades (--column). It has: {}",
                               name_,
                               join(assignments.empty() ? header_.cells : assignments, "; ")));
  }
  for (const Person& person : people_) {
    for (const Target& target : targets_) maximum_for(person, target.column);
  }
}

// Empty if the file states none.
std::string Gradebook::maximum_for(const Person& person, std::size_t column) const {
  const CsvRow& row = is_worksheet_ ? person.row : maxima_;
  std::string maximum =
      row.cell(is_worksheet_ ? column_titled({"maximumgrade"}).value_or(column + 1) : column);
  const bool is_stated = row.line != 0;
  const std::size_t mark = maximum.find_first_of(".,");
  // `1,000` could be one or a thousand.
  const bool is_clear = mark == std::string::npos || maximum.size() - mark != 4;
  if (!is_stated || (is_clear && parse_points(maximum).value_or(0) > 0)) return maximum;
  throw BadInput(std::format("{}:{}: the maximum for {} is `{}`; it must be a number such as 10.00",
                             name_, row.line, header_.cell(column), maximum));
}

const Gradebook::Person* Gradebook::find(Platform platform, const std::string& id) const {
  // Each course system's own numbers mean nothing to the other.
  const bool by_system = platform == Platform::canvas || platform == Platform::moodle;
  if (by_system && is_worksheet_ != (platform == Platform::moodle)) return nullptr;
  const auto& index = by_system ? by_system_id_ : by_roster_id_;
  std::set<std::size_t> found;
  for (const std::string& candidate : by_system ? Words{id} : ids_within(platform, id)) {
    const auto rows = index.find(comparable_id(candidate));
    if (rows != index.end()) found.insert(rows->second.begin(), rows->second.end());
  }
  return found.size() == 1 ? &people_[*found.begin()] : nullptr;
}

void Gradebook::require_overlap(const ClassResults& results) const {
  const auto is_listed = [&](const ClassRow& row) {
    return find(results.platform, row.id) != nullptr;
  };
  if (std::ranges::any_of(results.rows, is_listed)) return;
  throw BadInput(std::format(
      "{} has the id of no student in {}, such as `{}`. Names are never matched.{}", name_,
      describe(results.platform), results.rows.at(0).id,
      results.platform == Platform::moodle ? " Use this assignment's grading worksheet" : ""));
}

Words Gradebook::Filled::summary() const {
  Words lines = {
      std::format("Filled in {} under {}.", count_of(grades, "grade"), join(columns, "; "))};
  if (!not_in_gradebook.empty())
    lines.push_back("Not in the gradebook: " + join(not_in_gradebook, "; "));
  if (!not_in_download.empty()) {
    lines.push_back("Not in the download, and left as they are: " + join(not_in_download, "; "));
  }
  return lines + remarks;
}

void Gradebook::fill_row(const Person& person, const ClassRow& row, std::vector<CsvEdit>& edits,
                         Words& remarks) const {
  const std::size_t lock = column_titled({"gradecanbechanged"}).value_or(person.row.cells.size());
  for (const auto& [column, problem] : targets_) {
    const std::string old = person.row.cell(column);
    const std::string where = row.label() + ", " + header_.cell(column) + ": ";
    std::optional<double> score = row.total();
    if (problem) score = row.score_on(*problem);
    if (!score) {
      remarks.push_back(where + "left as it is, since there is no score");
    } else if (lower_case(old) == "ex" || lower_case(person.row.cell(lock)) == "no") {
      remarks.push_back(where + "left as it is, since it is excused or locked");
    } else {
      const std::string maximum = maximum_for(person, column);
      std::string text = points_text(*score * parse_points(maximum).value_or(100) / 100);
      if (parse_points(old) == parse_points(text)) continue;
      if (maximum.contains(",")) text = replace_all(text, ".", ",");
      if (!old.empty() && old != "-")
        remarks.push_back(std::format("{}{} replaces {}", where, text, old));
      edits.push_back({person.row.line, column, text});
    }
  }
}

Gradebook::Filled Gradebook::fill(const ClassResults& results) const {
  Filled filled;
  std::map<const Person*, std::vector<const ClassRow*>> claims;
  for (const ClassRow& row : results.rows) claims[find(results.platform, row.id)].push_back(&row);
  for (const ClassRow* row : claims[nullptr]) filled.not_in_gradebook.push_back(row->label());
  std::vector<CsvEdit> edits;
  for (const Person& person : people_) {
    const std::vector<const ClassRow*>& rows = claims[&person];
    if (rows.size() == 1) {
      fill_row(person, *rows[0], edits, filled.remarks);
    } else if (rows.empty()) {
      filled.not_in_download.push_back(std::format("{} (line {})", person.name, person.row.line));
    } else {
      filled.remarks.push_back(std::format("{}: left as it is, since both {} and {} have that id",
                                           person.name, rows[0]->label(), rows[1]->label()));
    }
  }
  for (const Target& target : targets_) filled.columns.push_back(header_.cell(target.column));
  if (!is_worksheet_ && maxima_.line == 0) {
    filled.remarks.push_back("It states no maximum, so grades are out of 100.");
  }
  filled.grades = edits.size();
  filled.bytes = edit_csv(bytes_, delimiter_, edits);
  return filled;
}

}  // namespace judge
