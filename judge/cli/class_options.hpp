// What `class` and `similar` share: reading a download, and guarding it from their outputs.
#pragma once

#include <map>

#include "judge/classroom/hand_ins.hpp"
#include "judge/cli/command.hpp"

namespace judge::cli {

inline const Option problems_option = {
    "--problem", "PROBLEM", "A slug, number or path; once for each problem", Option::any};
std::vector<Problem> problems_in(const Arguments& arguments, const Judge& judge);

inline const Option layout_option = {
    "--layout", "NAME", "canvas, moodle, blackboard, folders or files (default: seen)"};
inline const Option assign_option = {
    "--assign", "FILE=PROBLEM", "Take this file of the download for that problem", Option::any};
/// Of the download at PATH.
HandIns hand_ins_in(const Arguments& arguments, Judge& judge, const ProblemNames& names);

/// Throws BadInput unless the file that `option` names can be written, and without replacing an
/// input. Inside a download's folder it must be at the top, and end in `extension`.
void require_safe_output(const Arguments& arguments, const std::string& option,
                         const std::string& extension);
/// The same for --report, which is a folder of them.
void require_safe_report(const Arguments& arguments);

}  // namespace judge::cli
