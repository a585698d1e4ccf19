#include "judge/service/credentials.hpp"

#include <sodium.h>

#include "judge/base/hash.hpp"
#include "judge/service/refusal.hpp"
#include "judge/service/submit.hpp"
#include "judge/service/throttle.hpp"
#include "judge/store/students.hpp"

namespace judge {
namespace {

// A chosen password takes 64 MiB to hash.
Gate& hashing_gate() {
  static Gate gate(2);
  if (::sodium_init() < 0) throw std::runtime_error("cannot start libsodium");
  return gate;
}

std::string argon2id(const std::string& password, unsigned passes, Bytes memory) {
  char hash[crypto_pwhash_STRBYTES];
  if (::crypto_pwhash_str_alg(hash, password.data(), password.size(), passes, memory.count,
                              crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::runtime_error("there is not enough memory to hash a password");
  }
  return hash;
}

// With 79 random bits it cannot be guessed however cheap the hash, so a class signs in at once.
std::string hash_generated(const std::string& password) { return argon2id(password, 1, kib(64)); }

std::string generate_password() {
  constexpr std::string_view letters = "abcdefghjkmnpqrstuvwxyz23456789";
  hashing_gate();
  std::string password;
  for (int index = 0; index < 16; ++index) {
    if (index > 0 && index % 4 == 0) password += '-';
    password += letters[::randombytes_uniform(letters.size())];
  }
  return password;
}

}  // namespace

std::string hash_password(const std::string& password) {
  if (password.size() < 8 || password.size() > 1000) {
    throw Refusal(Refusal::invalid, {"A password must have 8 to 1000 characters.",
                                     "密码长度必须在 8 到 1000 个字符之间。"});
  }
  const std::lock_guard admitted(hashing_gate());
  return argon2id(password, crypto_pwhash_OPSLIMIT_INTERACTIVE,
                  {crypto_pwhash_MEMLIMIT_INTERACTIVE});
}

bool password_matches(const std::string& hash, const std::string& password) {
  static const std::string decoy = hash_generated(generate_password());
  const std::lock_guard admitted(hashing_gate());
  const std::string& known = hash.empty() ? decoy : hash;
  return ::crypto_pwhash_str_verify(known.c_str(), password.data(), password.size()) == 0;
}

Json json_of(const Credentials& credentials) {
  return {
      {"name", credentials.name}, {"token", credentials.token}, {"password", credentials.password}};
}

Credentials open_account(Database& database, const std::string& name, Role role,
                         const std::string& full_name) {
  const std::string checked = checked_student_name(name);
  Credentials credentials;
  database.write([&] {
    student_named(database, checked);
    Account account = account_named(database, checked);
    if (account.can_sign_in()) {
      throw Refusal(Refusal::conflict, {"There is already an account named " + checked + ".",
                                        "已经有名为 " + checked + " 的账号。"});
    }
    account.role = role;
    if (!full_name.empty()) account.full_name = checked_student_name(full_name);
    credentials = renew_credentials(database, account);
  });
  return credentials;
}

Credentials renew_credentials(Database& database, Account account) {
  Credentials credentials{account.name, generate_password()};
  account.password_hash = hash_generated(credentials.password);
  database.write([&] {
    save_account(database, account);
    remove_tokens_of(database, account.id);
    credentials.token = issue_token(database, account.id);
  });
  return credentials;
}

void revoke_credentials(Database& database, Account account) {
  account.password_hash.clear();
  database.write([&] {
    save_account(database, account);
    remove_tokens_of(database, account.id);
  });
}

std::string issue_token(Database& database, Id student, std::optional<Moment> expires_at) {
  std::string token = random_secret();
  add_token(database, student, hash_of_bytes(token), expires_at);
  return token;
}

Account account_named(Database& database, const std::string& name) {
  if (std::optional<Account> account = find_account(database, std::string(trim(name)))) {
    return std::move(*account);
  }
  throw Refusal(Refusal::not_found,
                {"There is no account named " + name + ".", "没有名为 " + name + " 的账号。"});
}

Role role_named(const std::string& name) {
  if (const std::optional<Role> role = parse_role(name)) return *role;
  throw BadInput("The role must be learner, teacher or worker, not `" + name + "`.");
}

Json json_of(const Account& account) {
  return {{"name", account.name},
          {"full_name", account.full_name},
          {"roster_id", account.roster_id},
          {"role", name_of(account.role)},
          {"can_sign_in", account.can_sign_in()}};
}

}  // namespace judge
