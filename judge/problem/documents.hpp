// What people read of a problem: Markdown with maths between dollar signs.
#pragma once

#include <string>
#include <vector>

#include "judge/problem/course.hpp"

namespace judge {

struct Sample {
  std::string input;
  std::string output;
};

/// With the constants filled in. Each of these falls back on the other tongue, and then on "".
std::string read_statement(const Problem& problem, Tongue tongue);
/// Kept beside the reference solution.
std::string read_editorial(const Problem& problem, Tongue tongue);
/// The reference solution's text. Throws BadInput if a package has none of its own.
std::string read_reference(const Problem& problem);
std::string read_introduction(const Course& course, const Chapter& chapter, Tongue tongue);

/// None for an interactive problem, whose statement ends with sample dialogues.
std::vector<Sample> read_samples(const Problem& problem);

/// The input of a test that is not generated, with LF line ends and a final one.
std::string read_written_input(const TestSpec& test);

}  // namespace judge
