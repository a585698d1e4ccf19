// Where compilers are installed, and what the sandbox must show of them.
#pragma once

#include <stdexcept>
#include <string>

#include "judge/base/cache.hpp"
#include "judge/toolchain/language.hpp"
#include "sandbox/policy.hpp"

namespace judge {

/// The message says which package to install.
struct NotInstalled : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The path of a language's program on PATH, among those that the sandbox can see.
std::string find_program(const std::string& name, const Language& language,
                         const sandbox::Policy& policy);

/// Each language that is compiled by GCC gets the one that PATH finds first, wherever it is
/// installed, and may read its folders.
Languages with_gcc_located(Languages languages, const Cache& cache);

/// The usual policy, and what the languages need beyond it.
sandbox::Policy policy_for(const Languages& languages);

}  // namespace judge
