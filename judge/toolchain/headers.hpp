#pragma once

#include <optional>
#include <vector>

#include "judge/toolchain/compiler.hpp"

namespace judge {

/// One g++'s precompiled headers, one for each set of standard headers. Sets are sorted.
class PrecompiledHeaders {
 public:
  struct Header {
    Words set;
    File file;

    /// Makes `command` start as if it had included the set.
    void add_to(sandbox::Command& command) const;
  };

  explicit PrecompiledHeaders(const Compiler& compiler) : compiler_(compiler) {}

  /// The one that saves most work among those that hold nothing beyond `wanted`.
  std::optional<Header> best_for(const Words& wanted) const;

  /// Whether the set is yet to be tried.
  bool lacks(const Words& set) const;
  /// `plugin` instantiates the header's templates, if it will load. One builder at a time.
  void build(const Words& set, const fs::path& plugin) const;

 private:
  Hash key_of(const Words& set) const;
  Words known_sets() const;

  const Compiler& compiler_;
};

}  // namespace judge
