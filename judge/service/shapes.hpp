// More of the shapes that the command line and the API share: those of problems and runs.
#pragma once

#include "judge/grading/trial.hpp"
#include "judge/problem/course.hpp"
#include "judge/service/json.hpp"

namespace judge {

Json json_of_listing(const Problem& problem, const Chapter& chapter, const Standing& standing,
                     Tongue tongue);
Json json_of_statement(const Problem& problem, Tongue tongue, const Languages& languages);
Json json_of_editorial(const Problem& problem, Tongue tongue);

/// With no more of the output than `most`.
Json json_of_run(const Trial& trial, const std::string& compiler_output, Bytes most = gib(1));

}  // namespace judge
