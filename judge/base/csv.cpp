#include "judge/base/csv.hpp"

#include <csv.h>

namespace judge {
namespace {

std::string csv_cell(std::string text) {
  if (!text.empty() && contains("=+-@\t\r\n", text.substr(0, 1))) text.insert(0, "'");
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
  std::string cell(text.size() * 2 + 2, '\0');
  cell.resize(::csv_write(cell.data(), cell.size(), text.data(), text.size()));
  return cell;
}

}  // namespace

std::string csv_row(const Words& cells) {
  Words written;
  for (const std::string& cell : cells) written.push_back(csv_cell(cell));
  return join(written, ",") + "\r\n";
}

}  // namespace judge
