#pragma once

#include <optional>
#include <string>

#include "judge/explain/listing.hpp"

namespace judge {

struct FirstError {
  std::string text;          ///< Without its place.
  std::string with_notes;    ///< Whole, and with all that the compiler adds to it.
  std::optional<Spot> spot;  ///< For an error inside a library, the line that led there.
};

struct FoldedLog {
  FirstError first;
  /// The first few errors, with their source lines and their notes on the learner's own code.
  std::string text;
};

FoldedLog fold_log(const std::string& log, const Listing& listing);

}  // namespace judge
