// From a problem and a secret to validated inputs and their answers, in the cache.
#pragma once

#include <string>
#include <vector>

#include "judge/base/parallel.hpp"
#include "judge/testset/workshop.hpp"

namespace judge {

struct Test {
  const TestSpec* spec = nullptr;  ///< The workshop's.
  Hash input;
  Hash answer;

  TestCase open(const Cache& cache) const;
  /// Reads its files whole. If one has changed in the cache, drops it to be rebuilt, and throws.
  void require_intact(const Cache& cache) const;
};

struct TestSet {
  std::vector<Test> tests;
  /// Changes when anything does that could change a verdict: a test, a limit or the checker.
  std::string version;
};

enum class TestChoice { all, samples };

/// Rebuilds only what depends on something that changed. Throws ProblemFault.
TestSet build_tests(Workshop& workshop, const std::string& secret,
                    TestChoice choice = TestChoice::all, const Progress& progress = no_progress);

/// The input's and then the answer's, for each test.
Words hashes_of(const std::vector<Test>& tests);

/// Makes build_tests() give the tests that another machine built, without running a generator.
/// `hashes` are from hashes_of(), and `obtain` must put the file of one on the shelf of tests.
void adopt_tests(Workshop& workshop, const std::string& secret, const Words& hashes,
                 const std::function<void(const Hash&)>& obtain);

/// One test of the set.
Test build_test(Workshop& workshop, const TestSpec& spec, const std::string& secret);

/// See TestSet::version.
std::string version_of(Workshop& workshop, const std::vector<Test>& tests);

/// What the generator is given for that test. It tells nothing of the secret or of other tests.
std::uint64_t seed_of(const Problem& problem, const TestSpec& spec, const std::string& secret);

}  // namespace judge
