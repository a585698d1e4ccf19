#include "judge/classroom/column_titles.hpp"

namespace judge {

std::string plain_title(const std::string& title) {
  std::string plain = lower_case(replace_all(title, "\u00a0", ""));
  std::erase_if(plain,
                [](char letter) { return std::string_view(" \t\r\n_-").contains({&letter, 1}); });
  return plain;
}

}  // namespace judge
