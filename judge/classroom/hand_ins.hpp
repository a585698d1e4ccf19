// A download sorted into each student's program for each problem.
#pragma once

#include <map>

#include "judge/classroom/owners.hpp"
#include "judge/toolchain/source.hpp"

namespace judge {

/// One student's answer to one problem.
struct Work {
  enum class State { missing, found, ambiguous, unreadable };

  State state = State::missing;
  Source source;  ///< If found.
  Words paths;    ///< Of its entries in the download.
  bool late = false;
  /// Why it is ambiguous or unreadable, or what was renamed. Only of this student's own files.
  Words remarks;
};

struct Member {
  std::string id;
  std::string name;
  std::vector<Work> works;  ///< One for each problem.
};

struct HandIns {
  Platform platform = Platform::folders;
  std::vector<Member> members;
  std::vector<Entry> entries;  ///< Each with its fate, and no longer its bytes.
};

/// The teacher's choices, each written as `form`, such as `FILE=PROBLEM`. Throws BadInput.
std::map<std::string, std::string> read_pairs(const Words& pairs, const std::string& form);

struct SortingChoices {
  std::optional<Platform> platform;
  /// The teacher's word on which problem a file answers: slugs by paths in the download.
  std::map<std::string, std::string> assigned;
};

/// Throws BadInput if it finds no student, or an assigned path is not a student's source file.
HandIns sort_hand_ins(std::vector<Entry> entries, const ProblemNames& names,
                      const Languages& languages, const SortingChoices& choices = {});

}  // namespace judge
