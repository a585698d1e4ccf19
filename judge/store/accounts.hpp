// Who can sign in, and with what. Passwords and tokens are kept only as hashes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/moment.hpp"
#include "judge/store/database.hpp"

namespace judge {

enum class Role { learner, teacher, worker };

std::string name_of(Role role);
std::optional<Role> parse_role(const std::string& name);

/// A student, who may or may not have a way to sign in.
struct Account {
  Id id = 0;
  std::string name;
  std::string full_name;
  Role role = Role::learner;
  std::string password_hash;
  std::string roster_id;

  bool can_sign_in() const { return !password_hash.empty(); }
  const std::string& label() const { return full_name.empty() ? name : full_name; }
};

std::optional<Account> find_account(Database& database, const std::string& name);
/// By name.
std::vector<Account> list_accounts(Database& database);
/// By name, from the one after `after`.
std::vector<Account> list_learners(Database& database, const std::string& after = "",
                                   int limit = -1);
bool has_teacher(Database& database);

/// Stores its role, full name and password.
void save_account(Database& database, const Account& account);

/// A session `expires_at`, and an API token does not. An account has one API token at a time.
void add_token(Database& database, Id student, const std::string& hash,
               std::optional<Moment> expires_at);
std::optional<Account> account_of_token(Database& database, const std::string& hash);
void remove_token(Database& database, const std::string& hash);
void remove_tokens_of(Database& database, Id student);

}  // namespace judge
