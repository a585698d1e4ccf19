// Passwords and tokens. The command line and the service both hand them out through here.
#pragma once

#include <string>

#include "judge/service/json.hpp"
#include "judge/store/accounts.hpp"

namespace judge {

/// Argon2id, for a password that a person chose. Throws a Refusal if it is too short or long.
std::string hash_password(const std::string& password);
/// Takes as long for an empty `hash`, which nothing matches, as for a generated password.
bool password_matches(const std::string& hash, const std::string& password);

/// Shown once, since only their hashes are kept.
struct Credentials {
  std::string name;
  std::string password;
  std::string token;
};

Json json_of(const Credentials& credentials);

/// Throws a Refusal if the name can sign in already. A student who could not keeps their history.
Credentials open_account(Database& database, const std::string& name, Role role,
                         const std::string& full_name = "");
/// Both end the account's sessions and its old password and token.
Credentials renew_credentials(Database& database, Account account);
void revoke_credentials(Database& database, Account account);

/// Stores a new token, for a session if it `expires_at`.
std::string issue_token(Database& database, Id student, std::optional<Moment> expires_at = {});

/// Throws a Refusal if there is none.
Account account_named(Database& database, const std::string& name);
Role role_named(const std::string& name);
Json json_of(const Account& account);

}  // namespace judge
