// Whose each entry of a download is.
#pragma once

#include "judge/classroom/download.hpp"
#include "judge/classroom/platforms.hpp"
#include "judge/classroom/problem_names.hpp"

namespace judge {

/// An entry as its student handed it in.
struct HandedFile {
  Entry* entry = nullptr;
  std::string path;  ///< Without what the course system added.
  std::string attempt;
  std::int64_t upload = 0;
  bool late = false;
};

struct Owner {
  std::string id;  ///< The course system's, or else the name of the folder or file.
  std::string name;
  std::vector<HandedFile> files;
};

struct Ownership {
  Platform platform = Platform::folders;
  std::vector<Owner> owners;  ///< By name, then id.
};

/// Recognises the platform unless it is `given`. Work that is nobody's is marked ambiguous.
Ownership find_owners(std::vector<Entry>& entries, const ProblemNames& names,
                      std::optional<Platform> given);

}  // namespace judge
