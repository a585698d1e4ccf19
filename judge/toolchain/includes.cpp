#include "judge/toolchain/includes.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace judge {
namespace {

// Their order makes no difference to what is declared, and none of them warns.
constexpr std::string_view standard_headers =
    " bits/stdc++.h algorithm any array atomic bit bitset cassert cctype cerrno cfloat charconv"
    " chrono cinttypes climits cmath compare complex concepts cstdarg cstddef cstdint cstdio"
    " cstdlib cstring ctime deque exception forward_list fstream functional initializer_list"
    " iomanip ios iosfwd iostream istream iterator limits list locale map memory mutex new numbers"
    " numeric optional ostream queue random ranges regex set span sstream stack stdexcept"
    " streambuf string string_view thread tuple type_traits typeinfo unordered_map unordered_set"
    " utility valarray variant vector assert.h ctype.h float.h inttypes.h limits.h math.h memory.h"
    " stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h unistd.h ";

constexpr std::size_t nowhere = std::string_view::npos;

// The header's templates are instantiated early, and so would miss a later change of target or an
// addition to `std`.
bool may_depend_on_instantiation(std::string_view text) {
  std::string packed(text);
  std::erase_if(packed, [](char c) { return c == ' ' || c == '\t' || c == '\n'; });
  return packed.contains("GCCtarget") || packed.contains("namespacestd{") ||
         packed.contains("namespace__gnu_cxx{");
}

class Cursor {
 public:
  explicit Cursor(std::string_view text) : text_(text) {}

  std::size_t position() const { return position_; }

  bool take(std::string_view word) {
    if (!text_.substr(position_).starts_with(word)) return false;
    position_ += word.size();
    return true;
  }

  /// Up to and past `end`. Nothing if there is none, or a backslash could join lines on the way.
  std::optional<std::string_view> take_through(std::string_view end) {
    const std::size_t at = text_.find(end, position_);
    const std::string_view taken = text_.substr(position_, at - position_);
    if (at == nowhere || taken.contains("\\") || taken.contains("?\?/")) return std::nullopt;
    position_ = at + end.size();
    return taken;
  }

  void skip_blanks() {
    while (take(" ") || take("\t")) {
    }
  }

  bool take_line_end() {
    skip_blanks();
    return take("\n") || (take("//") && take_through("\n"));
  }

  /// Empty lines and comments. False at one that is not safe to pass.
  bool skip_to_code() {
    while (true) {
      skip_blanks();
      if (take("//")) {
        if (!take_through("\n")) return false;
      } else if (take("/*")) {
        if (!take_through("*/")) return false;
      } else if (!take("\n")) {
        return true;
      }
    }
  }

  std::optional<std::string_view> take_include() {
    for (const std::string_view part : {"#", "include", "<"}) {
      skip_blanks();
      if (!take(part)) return std::nullopt;
    }
    return take_through(">");
  }

 private:
  std::string_view text_;
  std::size_t position_ = 0;
};

}  // namespace

LeadingIncludes::LeadingIncludes(std::string_view text) : text_(text) {
  if (may_depend_on_instantiation(text)) return;
  for (Cursor cursor(text); cursor.skip_to_code();) {
    const std::size_t begin = cursor.position();
    const std::string header(cursor.take_include().value_or(""));
    const std::size_t end = cursor.position();
    if (header.contains(" ") || !standard_headers.contains(" " + header + " ")) return;
    if (!cursor.take_line_end()) return;
    directives_.push_back({header, begin, end});
  }
}

Words LeadingIncludes::headers() const {
  std::set<std::string> names;
  for (const Directive& directive : directives_) names.insert(directive.header);
  return {names.begin(), names.end()};
}

std::string LeadingIncludes::without(const Words& headers) const {
  std::string text(text_);
  for (const auto& [header, begin, end] : directives_) {
    if (has(headers, header)) text.replace(begin, end - begin, end - begin, ' ');
  }
  return text;
}

}  // namespace judge
