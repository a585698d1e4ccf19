#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/lexer.hpp"
#include "judge/toolchain/source.hpp"

namespace judge {

/// A line that the source really has.
struct Spot {
  std::string file;
  int line = 0;
  int column = 0;  ///< In bytes from 1, or 0.
};

/// What is at fault, and where. Its words follow "line 23".
struct Fault {
  std::string kind;
  std::string words;
  std::optional<Spot> spot;
};

/// A source's text, to look up what compilers and runtimes say of it.
class Listing {
 public:
  struct Page {
    std::string name;
    std::string text;
    std::vector<Token> tokens;  ///< Of `text`.
    int lines = 0;
  };

  explicit Listing(const Source& source);
  Listing(const Listing&) = delete;
  Listing& operator=(const Listing&) = delete;

  const std::vector<Page>& pages() const { return pages_; }

  /// Each `NAME:12`, `NAME:12:5` or `NAME", line 12` in a message that is in the source, in order.
  std::vector<Spot> spots_in(std::string_view message) const;
  std::optional<Spot> first_spot_in(std::string_view message) const;

  /// Those that start on its line.
  std::vector<Token> tokens_at(const Spot& spot) const;
  int column_of(const Token& token, const Spot& spot) const;

  /// `line 23`, or `line 23 of grid.h` where there are several files.
  std::string name_of(const Spot& spot) const;

 private:
  const Page& page_of(const Spot& spot) const;

  std::vector<Page> pages_;
};

}  // namespace judge
