#pragma once

#include "tests/serving/served.hpp"
#include "tests/support/checks.hpp"

namespace judge::testing {

/// Right on the sample, and prints its input on the hidden tests that have large numbers.
inline const std::string echoing_sum =
    sum_program(R"(if (a > 100) printf("%ld %ld\n", a, b); else printf("%ld\n", a + b);)");
inline const std::string wrong_sum = sum_program(R"(printf("%ld\n", a - b);)");
/// Right, and never done in less than a few tenths of a second.
inline const std::string slow_sum =
    sum_program(R"(usleep(150000); printf("%ld\n", a + b);)", "#include <unistd.h>");

/// A running service with a teacher and two learners.
class School : public ::testing::Test {
 protected:
  static Served& started(Served& served) {
    served.start();
    return served;
  }

  /// Of the sum problem, open since long ago and due far ahead, but for `changes`.
  std::string assign(const Json& changes = Json::object()) {
    Json terms = {{"title", "Week 1"},
                  {"problems", {"sum"}},
                  {"zone", "Asia/Shanghai"},
                  {"opens_at", "2020-01-01 08:00"},
                  {"due_at", "2099-01-01 08:00"}};
    terms.update(changes);
    return "/assignments/" + teacher_.api("POST", "/assignments", terms).json().at("id").dump();
  }

  Served served_;
  Person teacher_ = started(served_).add("ada", "teacher");
  Person mei_ = served_.add("mei");
  Person bo_ = served_.add("bo");
  Person stranger_{served_.url};
};

}  // namespace judge::testing
