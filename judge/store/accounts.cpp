#include "judge/store/accounts.hpp"

#include "judge/store/query.hpp"

namespace judge {
namespace {

constexpr const char* role_names[] = {"learner", "teacher", "worker"};
constexpr int most_sessions = 20;

std::vector<Account> select_accounts(Database& database, const std::string& rest,
                                     const auto&... values) {
  Query query(database,
              "SELECT s.id, name, a.full_name, role, password_hash, roster_id "
              "FROM students s LEFT JOIN accounts a ON a.student_id = s.id " +
                  rest);
  query.with(values...);
  std::vector<Account> accounts;
  Account account;
  for (std::string role; query.next(account.id, account.name, account.full_name, role,
                                    account.password_hash, account.roster_id);) {
    account.role = parse_role(role).value_or(Role::learner);
    accounts.push_back(account);
  }
  return accounts;
}

std::optional<Account> first_account(const std::vector<Account>& accounts) {
  return accounts.empty() ? std::nullopt : std::optional(accounts.front());
}

}  // namespace

std::string name_of(Role role) { return role_names[static_cast<int>(role)]; }

std::optional<Role> parse_role(const std::string& name) {
  for (const Role role : {Role::learner, Role::teacher, Role::worker}) {
    if (name == name_of(role)) return role;
  }
  return std::nullopt;
}

std::optional<Account> find_account(Database& database, const std::string& name) {
  return first_account(select_accounts(database, "WHERE name = ?", name));
}

std::vector<Account> list_accounts(Database& database) {
  return select_accounts(database, "ORDER BY name");
}

std::vector<Account> list_learners(Database& database, const std::string& after, int limit) {
  return select_accounts(
      database, "WHERE ifnull(role, 'learner') = 'learner' AND name > ? ORDER BY name LIMIT ?",
      after, limit);
}

bool has_teacher(Database& database) {
  return !select_accounts(database, "WHERE role = 'teacher' AND password_hash != '' LIMIT 1")
              .empty();
}

void save_account(Database& database, const Account& account) {
  Query(database,
        "INSERT INTO accounts VALUES (?1, ?2, ?3, ?4) "
        "ON CONFLICT DO UPDATE SET role = ?2, full_name = ?3, password_hash = ?4")
      .execute(account.id, name_of(account.role), account.full_name, account.password_hash);
}

void add_token(Database& database, Id student, const std::string& hash,
               std::optional<Moment> expires_at) {
  Query(database,
        "DELETE FROM tokens WHERE hash IN (SELECT hash FROM tokens WHERE student_id = ? AND "
        "(expires_at IS NOT NULL) = ? ORDER BY expires_at DESC LIMIT -1 OFFSET ?)")
      .execute(student, expires_at.has_value(), expires_at ? most_sessions - 1 : 0);
  Query(database, "INSERT INTO tokens VALUES (?, ?, ?)").execute(hash, student, expires_at);
}

std::optional<Account> account_of_token(Database& database, const std::string& hash) {
  return first_account(select_accounts(
      database,
      "WHERE s.id = (SELECT student_id FROM tokens WHERE hash = ? AND ifnull(expires_at > ?, 1))",
      hash, now()));
}

void remove_token(Database& database, const std::string& hash) {
  Query(database, "DELETE FROM tokens WHERE hash = ?").execute(hash);
}

void remove_tokens_of(Database& database, Id student) {
  Query(database, "DELETE FROM tokens WHERE student_id = ?").execute(student);
}

}  // namespace judge
