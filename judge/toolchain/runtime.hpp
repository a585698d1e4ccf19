#pragma once

#include <optional>

#include "judge/toolchain/compiler.hpp"

namespace judge {

/// The commonly used parts of the C and C++ libraries, linked ahead into one object. Linking with
/// it takes a third of the usual time, and gives a static program, which starts twice as fast.
class PrelinkedRuntime {
 public:
  explicit PrelinkedRuntime(const Compiler& compiler) : compiler_(compiler) {}

  bool is_ready() const;
  /// Whether it is yet to be tried.
  bool is_lacking() const;
  /// From the files in `data`. It is kept only if a program linked with it works.
  void build(const fs::path& data, sandbox::Slots& slots) const;

  /// Nothing if the object needs more, or might behave otherwise than when linked as usual.
  std::optional<Compiled> link(const File& object) const;

 private:
  struct Parts {
    File first;  ///< Goes before the program's object.
    File last;
    std::string linker;
    std::string script;
    std::string plain_names;  ///< Its symbols that are not mangled, each between spaces.
  };

  Hash key_of(const char* part) const;
  std::optional<Parts> find() const;
  std::optional<Parts> prelink(const File& probe, const fs::path& data) const;
  Compiled link(const Parts& parts, const File& object) const;

  const Compiler& compiler_;
};

}  // namespace judge
