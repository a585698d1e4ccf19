#include "judge/base/csv.hpp"
#include "judge/service/enrolling.hpp"
#include "judge/web/routes.hpp"

namespace judge::web {
namespace {

const Localised users_title = {"Accounts", "账号"};
const Localised credentials_title = {"New password", "新密码"};

Response roster_page(Visit& visit) {
  Json rows = visit.call(import_roster);
  std::string csv = std::string(byte_order_mark) + csv_row({"username", "name", "id", "password"});
  std::map<std::string, int> counts = {{"created", 0}, {"existing", 0}, {"skipped", 0}};
  for (const Json& row : rows) {
    ++counts[row["outcome"]];
    if (row["password"].is_null()) continue;
    Words cells;
    for (const char* key : {"name", "full_name", "roster_id", "password"})
      cells.push_back(row[key]);
    csv += csv_row(cells);
  }
  // The passwords are kept nowhere, so the page itself must hold the file.
  return visit.page("roster", {"The roster's accounts", "名单导入结果"},
                    {{"rows", rows}, {"counts", counts}, {"file", url_encoded(csv)}});
}

}  // namespace

void add_user_pages(Routes& routes) {
  using enum Audience;
  routes.menu.push_back({"/users", users_title});
  routes.add({
      {"GET", "/users", teachers, page_of(list_users, "users", users_title)},
      {"POST", "/users", teachers, page_of(add_user, "credentials", credentials_title)},
      {"POST", "/users/reset", teachers, page_of(reset_user, "credentials", credentials_title)},
      {"POST", "/users/revoke", teachers, then_go_to(revoke_user, "/users")},
      {"POST", "/users/roster", teachers, roster_page, mib(8)},
  });
}

}  // namespace judge::web
