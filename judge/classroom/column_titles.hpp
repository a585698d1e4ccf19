// What rosters and gradebooks call their columns.
#pragma once

#include "judge/base/text.hpp"

namespace judge {

/// The same however a title was typed again: in lower case, without spaces and marks between words.
std::string plain_title(const std::string& title);

// Plain titles, the likeliest first.
inline const Words id_titles = {"studentid", "studentnumber", "idnumber",
                                "sisuserid", "学号",          "id"};
inline const Words login_titles = {"username", "login", "sisloginid", "user", "用户名", "账号"};
inline const Words email_titles = {"email", "emailaddress", "邮箱"};
inline const Words name_titles = {"name", "fullname", "student", "studentname", "姓名"};

}  // namespace judge
