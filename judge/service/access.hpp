// Who is asking, and what they may see. Every use case begins here.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "judge/service/fields.hpp"
#include "judge/service/refusal.hpp"
#include "judge/service/service.hpp"
#include "judge/store/accounts.hpp"
#include "judge/store/assignments.hpp"

namespace judge {

/// A learner or a teacher who has shown a good token.
struct Caller {
  Service& service;
  Account account;
  Tongue tongue = Tongue::english;

  bool is_teacher() const { return account.role == Role::teacher; }
};

/// What the API gives as it is, and the pages put in a template. All may throw a Refusal.
using UseCase = Json (*)(const Caller&, const Fields&);

/// Throws a Refusal for a bad token, a worker's, or one that is used too fast.
Caller identify(Service& service, const std::string& token, Tongue tongue);
/// The account's name. Throws a Refusal for any token but a worker's.
std::string identify_worker(Service& service, const std::string& token);
void require_teacher(const Caller& caller);

/// What the assignments leave open to one caller, as of when this is made.
class Rights {
 public:
  explicit Rights(const Caller& caller);

  const Offer& offer() const { return *offer_; }
  /// Those that the caller may know of.
  std::vector<Assignment> assignments() const;

  /// A problem is hidden while all the assignments that it is in are still to open.
  bool sees(const std::string& slug) const;
  /// Each is withheld while any assignment that the problem is in has it off.
  bool sees_explanations(const std::string& slug) const;
  bool sees_editorial(const std::string& slug, bool solved) const;

  /// These throw the same Refusal for what is absent and what is hidden.
  const Offer::Entry& problem(const std::string& name) const;
  Assignment assignment(Id id) const;
  /// The slugs of those named, once each. There must be at least one.
  Words problems(const Words& names) const;
  /// Without what the caller may not see of it.
  Record record(Database& database, Id submission) const;

 private:
  bool all_allow(const std::string& slug, bool Assignment::* setting) const;

  const Account account_;
  const bool sees_all_;
  const Moment time_ = now();
  const std::shared_ptr<const Offer> offer_;
  const std::vector<Assignment> assignments_;
};

}  // namespace judge
