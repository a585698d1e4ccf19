#include "sandbox/policy.hpp"

#include <algorithm>

namespace sandbox {

bool Policy::exposes(const std::filesystem::path& path) const {
  std::error_code ignored;
  const std::string real = std::filesystem::weakly_canonical(path, ignored).string() + "/";
  return std::ranges::any_of(readable, [&](const std::string& root) {
    const std::filesystem::path real_root = std::filesystem::canonical(root, ignored);
    return !real_root.empty() && real.starts_with((real_root / "").string());
  });
}

}  // namespace sandbox
