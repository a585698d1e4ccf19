#include "judge/service/signing_in.hpp"

#include "judge/service/credentials.hpp"

namespace judge {
namespace {

// The try is paid for first, so that many at once are counted too.
Account check_password(Service& service, const std::string& name, const std::string& password,
                       const std::string& address) {
  Throttles& throttles = service.throttles;
  const std::pair<Throttle&, std::string> limits[] = {
      {throttles.guesses_of_name_from_address, hash_of({name, address})},
      {throttles.guesses_of_name, hash_of({name})},
      {throttles.guesses_from_address, address}};
  for (const auto& [throttle, key] : limits) throttle.spend(key);
  Account account = service.store.read(
      [&](Database& database) { return find_account(database, name).value_or(Account()); });
  if (!password_matches(account.password_hash, password) || account.role == Role::worker) {
    throw Refusal(Refusal::unauthenticated,
                  {"The name or the password is wrong.", "用户名或密码不正确。"});
  }
  for (const auto& [throttle, key] : limits) throttle.refund(key);
  throttles.sign_ins.spend(name);
  return account;
}

// A password takes a while to check, and may have been reset meanwhile.
void require_unchanged(Database& database, const Account& account) {
  if (account_named(database, account.name).password_hash == account.password_hash) return;
  throw Refusal(Refusal::unauthenticated, {"The password has just changed.", "密码刚刚已被更改。"});
}

Refusal dead_setup_link() {
  return {Refusal::forbidden,
          {"This link has been used, or is from an earlier start.",
           "这个链接已被使用，或已随服务重启而失效。"}};
}

}  // namespace

std::string sign_in(Service& service, const Fields& fields, const std::string& address) {
  const Account account = check_password(service, std::string(trim(fields.text("name"))),
                                         fields.text("password"), address);
  return service.store.write([&](Database& database) {
    require_unchanged(database, account);
    return issue_token(database, account.id, now() + session_life);
  });
}

void sign_out(Service& service, const std::string& token) {
  service.store.write([&](Database& database) { remove_token(database, hash_of_bytes(token)); });
}

bool needs_setup(Service& service) { return !service.store.read(has_teacher); }

void require_setup_link(Service& service, const Fields& fields) {
  // Comparing hashes takes a time that tells nothing of the secret.
  const bool right = hash_of_bytes(fields.text_or("secret")) == hash_of_bytes(service.setup_secret);
  if (!right || service.setup_used || !needs_setup(service)) throw dead_setup_link();
}

std::string set_up_teacher(Service& service, const Fields& fields) {
  require_setup_link(service, fields);
  const std::string hash = hash_password(fields.text("password"));
  std::string token = service.store.write([&](Database& database) {
    if (has_teacher(database)) throw dead_setup_link();
    Account account =
        account_named(database, open_account(database, fields.text("name"), Role::teacher).name);
    account.password_hash = hash;
    save_account(database, account);
    return issue_token(database, account.id, now() + session_life);
  });
  service.setup_used = true;
  return token;
}

Json show_own_account(const Caller& caller, const Fields&) { return json_of(caller.account); }

Json change_password(const Caller& caller, const Fields& fields) {
  const std::string& name = caller.account.name;
  const Account before = check_password(caller.service, name, fields.text("password"), name);
  Account after = before;
  after.password_hash = hash_password(fields.text("new_password"));
  caller.service.store.write([&](Database& database) {
    require_unchanged(database, before);
    save_account(database, after);
    remove_tokens_of(database, after.id);
  });
  caller.service.events.cut_off(after.id);
  return json_of(after);
}

Json replace_own_token(const Caller& caller, const Fields&) {
  return {{"token", caller.service.store.write([&](Database& database) {
             require_unchanged(database, caller.account);
             return issue_token(database, caller.account.id);
           })}};
}

}  // namespace judge
