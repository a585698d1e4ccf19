#include "judge/service/access.hpp"

#include <algorithm>

#include "judge/service/secrecy.hpp"

namespace judge {

namespace {

Account holder_of(Service& service, const std::string& token) {
  std::optional<Account> account = service.store.read(
      [&](Database& database) { return account_of_token(database, hash_of_bytes(token)); });
  if (account) return std::move(*account);
  throw Refusal(Refusal::unauthenticated,
                {"Sign in, or give a valid token.", "请先登录，或提供有效的令牌。"});
}

}  // namespace

Caller identify(Service& service, const std::string& token, Tongue tongue) {
  Account account = holder_of(service, token);
  if (account.role == Role::worker) {
    throw Refusal(Refusal::forbidden,
                  {"A worker's account cannot do this.", "评测机账号不能这样做。"});
  }
  if (account.role == Role::learner) service.throttles.requests.spend(account.name);
  return {service, std::move(account), tongue};
}

std::string identify_worker(Service& service, const std::string& token) {
  const Account account = holder_of(service, token);
  if (account.role == Role::worker) return account.name;
  throw Refusal(Refusal::forbidden,
                {"Only a worker's account can do this.", "只有评测机账号可以这样做。"});
}

void require_teacher(const Caller& caller) {
  if (caller.is_teacher()) return;
  throw Refusal(Refusal::forbidden, {"Only a teacher can do this.", "只有教师可以这样做。"});
}

Rights::Rights(const Caller& caller)
    : account_(caller.account),
      sees_all_(caller.is_teacher()),
      offer_(caller.service.catalog.offer()),
      assignments_(caller.service.store.read(list_assignments)) {}

std::vector<Assignment> Rights::assignments() const {
  std::vector<Assignment> known = assignments_;
  std::erase_if(known, [&](const Assignment& each) { return !sees_all_ && each.opens_at > time_; });
  return known;
}

bool Rights::sees(const std::string& slug) const {
  bool assigned = false;
  for (const Assignment& assignment : assignments_) {
    if (!has(assignment.problems, slug)) continue;
    if (assignment.opens_at <= time_) return true;
    assigned = true;
  }
  return sees_all_ || !assigned;
}

bool Rights::all_allow(const std::string& slug, bool Assignment::* setting) const {
  return sees(slug) && std::ranges::all_of(assignments_, [&](auto& assignment) {
           return assignment.*setting || !has(assignment.problems, slug);
         });
}

bool Rights::sees_explanations(const std::string& slug) const {
  return sees_all_ || all_allow(slug, &Assignment::explanations);
}

bool Rights::sees_editorial(const std::string& slug, bool solved) const {
  return sees_all_ || (solved && all_allow(slug, &Assignment::editorials));
}

const Offer::Entry& Rights::problem(const std::string& name) const {
  const Offer::Entry* entry = offer_->find(name);
  if (entry != nullptr && sees(entry->problem.slug)) return *entry;
  const std::string quoted = "`" + name.substr(0, 100) + "`";
  throw Refusal(Refusal::not_found,
                {"No problem is named " + quoted + ".", "没有名为 " + quoted + " 的题目。"});
}

Words Rights::problems(const Words& names) const {
  Words slugs;
  for (const std::string& name : names) {
    const std::string& slug = problem(name).problem.slug;
    if (!has(slugs, slug)) slugs.push_back(slug);
  }
  if (!slugs.empty()) return slugs;
  throw Refusal(Refusal::invalid, {"Choose at least one problem.", "请至少选择一道题。"});
}

Assignment Rights::assignment(Id id) const {
  for (Assignment& known : assignments()) {
    if (known.id == id) return std::move(known);
  }
  throw no_such_thing();
}

Record Rights::record(Database& database, Id submission) const {
  std::optional<Record> found = find_record(database, submission);
  if (!found || (!sees_all_ && found->submission.student != account_.name)) throw no_such_thing();
  if (sees_all_) return std::move(*found);
  if (found->judging && !sees_explanations(found->submission.problem)) {
    found->judging->explanation.reset();
  }
  return without_secrets(std::move(*found));
}

}  // namespace judge
