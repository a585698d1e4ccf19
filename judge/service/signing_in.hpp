#pragma once

#include <chrono>

#include "judge/service/access.hpp"

namespace judge {

inline constexpr std::chrono::days session_life{14};

/// From `name` and `password`. Each of these two gives the token of a new session.
std::string sign_in(Service& service, const Fields& fields, const std::string& address);
/// From `secret`, `name` and `password`: makes the first teacher's account.
std::string set_up_teacher(Service& service, const Fields& fields);
void sign_out(Service& service, const std::string& token);

bool needs_setup(Service& service);
/// Throws a Refusal unless the `secret` is that of a set-up link that still works.
void require_setup_link(Service& service, const Fields& fields);

Json show_own_account(const Caller& caller, const Fields& fields);
/// It ends every session and the API token, so the caller must sign in again.
Json change_password(const Caller& caller, const Fields& fields);
Json replace_own_token(const Caller& caller, const Fields& fields);

}  // namespace judge
