// What this host can do, found by trying.
#pragma once

#include <string>
#include <vector>

#include "judge/service/judge.hpp"

namespace judge {

struct HostCheck {
  std::string name;
  bool ok = false;
  std::string detail;
  std::string fix;
};

struct Health {
  std::vector<HostCheck> findings;
  bool can_grade = true;
};

Health examine(Judge& judge);

}  // namespace judge
