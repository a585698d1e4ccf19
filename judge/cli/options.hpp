// The options that several commands share, each with its reader.
#pragma once

#include "judge/cli/command.hpp"
#include "judge/store/submissions.hpp"

namespace judge::cli {

inline const Option json_option = {"--json", "", "Print one JSON value"};
inline const Option slots_option = {"--slots", "N", "Programs at once (default: one per core)"};
inline const Option server_option = {"--server", "URL", "Use this service, as JUDGE_TOKEN's owner"};
inline const Option problem_argument = {"PROBLEM", "", "A slug, an AcWing number or a path",
                                        Option::required};

inline const Option file_argument = {"FILE", "", "A source file, or a folder of them",
                                     Option::required};
inline const Option language_option = {"--language", "ID", "If the extension does not tell it"};
inline const Option standard_option = {"--std", "NAME", "The language's standard, such as c++20"};
Source source_in(const Arguments& arguments, const Languages& languages);

inline const Option student_option = {"--student", "NAME", "Whose work (default: the login name)"};
std::string student_in(const Arguments& arguments);

inline const Option tongue_option = {"--lang", "en|zh", "English (default) or Chinese"};
Tongue tongue_in(const Arguments& arguments);

inline const Option student_filter = {"--student", "NAME", "Only this student's"};
inline const Option problem_filter = {"--problem", "PROBLEM", "Only for this problem"};
inline const Option verdict_filter = {"--verdict", "CODE", "Only with this verdict"};
inline const Option since_filter = {"--since", "WHEN",
                                    "Only from this date or time on, or from this long ago, as 7d"};
HistoryFilter filter_in(const Arguments& arguments, Judge& judge);

}  // namespace judge::cli
