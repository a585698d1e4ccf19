#include "judge/service/enrolling.hpp"

#include <map>

#include "judge/service/credentials.hpp"
#include "judge/service/roster_file.hpp"
#include "judge/service/submit.hpp"
#include "judge/store/students.hpp"

namespace judge {
namespace {

// A row is joined to a student that we know by its id alone, and never by a name.
class Enrolment {
 public:
  explicit Enrolment(Database& database) : database_(database) {
    for (Account& account : list_accounts(database)) {
      if (!account.roster_id.empty()) by_id_[account.roster_id] = std::move(account);
    }
  }

  Json enrol(const RosterRow& row, Tongue tongue) {
    Json json = {{"line", row.line},    {"name", row.login},    {"full_name", row.full_name},
                 {"roster_id", row.id}, {"outcome", "skipped"}, {"password", nullptr},
                 {"reason", nullptr}};
    try {
      json.update(place(row));
    } catch (const Refusal& refusal) {
      json["reason"] = refusal.words.in(tongue);
    } catch (const BadInput& error) {
      json["reason"] = error.what();
    }
    return json;
  }

 private:
  Json place(const RosterRow& row) {
    // Before anything is stored for the row.
    checked_student_name(row.login);
    if (!row.full_name.empty()) checked_student_name(row.full_name);
    if (!row.id.empty()) checked_student_name(row.id);
    require_first(row, "id " + row.id, !row.id.empty());
    require_first(row, "name " + row.login, true);

    const std::optional<Account> known =
        by_id_.contains(row.id) ? by_id_.at(row.id) : find_account(database_, row.login);
    if (known && (known->roster_id != row.id || (row.id.empty() && !known->can_sign_in()))) {
      throw Refusal(Refusal::conflict,
                    {"The name " + row.login + " is taken by a student who may be someone else.",
                     "用户名 " + row.login + " 已被占用，且无法确认是同一个人。"});
    }
    if (known && known->can_sign_in()) return {{"name", known->name}, {"outcome", "existing"}};
    const Credentials made =
        open_account(database_, known ? known->name : row.login, Role::learner, row.full_name);
    set_roster_id(database_, account_named(database_, made.name).id, row.id);
    return {{"name", made.name}, {"outcome", "created"}, {"password", made.password}};
  }

  void require_first(const RosterRow& row, const std::string& key, bool applies) {
    const int first = lines_.emplace(key, row.line).first->second;
    if (!applies || first == row.line) return;
    const std::string line = std::to_string(first);
    throw Refusal(Refusal::conflict, {"Line " + line + " has the same id or name.",
                                      "第 " + line + " 行有相同的学号或用户名。"});
  }

  Database& database_;
  std::map<std::string, Account> by_id_;
  std::map<std::string, int> lines_;
};

Account account_to_change(const Caller& caller, const Fields& fields) {
  require_teacher(caller);
  Account account = caller.service.store.read(
      [&](Database& database) { return account_named(database, fields.text("name")); });
  if (account.id != caller.account.id) return account;
  throw Refusal(Refusal::conflict, {"Change your own password on your account's page.",
                                    "请在自己的账号页面修改密码。"});
}

}  // namespace

Json list_users(const Caller& caller, const Fields&) {
  require_teacher(caller);
  Json users = Json::array();
  for (const Account& account : caller.service.store.read(list_accounts)) {
    users.push_back(json_of(account));
  }
  return users;
}

Json add_user(const Caller& caller, const Fields& fields) {
  require_teacher(caller);
  const Role role = role_named(fields.text_or("role", "learner"));
  return json_of(caller.service.store.write([&](Database& database) {
    Credentials made =
        open_account(database, fields.text("name"), role, fields.text_or("full_name"));
    if (fields.has("roster_id")) {
      set_roster_id(database, account_named(database, made.name).id, fields.line("roster_id", 200));
    }
    return made;
  }));
}

Json reset_user(const Caller& caller, const Fields& fields) {
  const Account account = account_to_change(caller, fields);
  const Credentials made = caller.service.store.write(
      [&](Database& database) { return renew_credentials(database, account); });
  caller.service.events.cut_off(account.id);
  return json_of(made);
}

Json revoke_user(const Caller& caller, const Fields& fields) {
  Account account = account_to_change(caller, fields);
  caller.service.store.write([&](Database& database) { revoke_credentials(database, account); });
  caller.service.events.cut_off(account.id);
  account.password_hash.clear();
  return json_of(account);
}

Json import_roster(const Caller& caller, const Fields& fields) {
  require_teacher(caller);
  const std::vector<RosterRow> rows = read_roster_file(fields.text("roster"));
  return caller.service.store.write([&](Database& database) {
    Enrolment enrolment(database);
    Json outcomes = Json::array();
    for (const RosterRow& row : rows) outcomes.push_back(enrolment.enrol(row, caller.tongue));
    return outcomes;
  });
}

}  // namespace judge
