#include "judge/classroom/similarity.hpp"

#include "tests/support/checks.hpp"
#include "tests/support/disguise.hpp"
#include "tests/support/places.hpp"

namespace judge::testing {
namespace {

Source lone(const std::string& text, const std::string& name = "a.cpp") {
  return {.files = {{name, text}}};
}

std::vector<Source> separate_solutions(const std::string& problem) {
  std::vector<Source> programs;
  for (const std::string& file :
       expand_patterns({source_folder() / "tests/bench/programs" / problem / "*.cpp",
                        source_folder() / "reference" / problem / "*.cpp"})) {
    programs.push_back(lone(content_of(file)));
  }
  return programs;
}

std::multiset<std::uint64_t> hashes_of(const Source& source) {
  std::multiset<std::uint64_t> hashes;
  for (const Fingerprint& print : fingerprints_of(source)) hashes.insert(print.hash);
  return hashes;
}

TEST(Similarities, ADisguisedCopyOfAnySolutionComesFirstAndFarAhead) {
  for (const char* problem : {"catch-cow", "pond-count"}) {
    const std::vector<Source> solutions = separate_solutions(problem);
    ASSERT_GE(solutions.size(), 8);
    for (unsigned original = 0; original < solutions.size(); ++original) {
      std::vector<Source> programs = solutions;
      programs.push_back(lone(disguised(solutions[original].files[0].bytes, original)));
      const std::vector<SimilarPair> pairs = Similarity(programs, {}).closest(2);
      ASSERT_FALSE(pairs.empty());
      EXPECT_EQ(pairs[0].first, original);
      EXPECT_EQ(pairs[0].second, solutions.size());
      EXPECT_GT(pairs[0].share, 0.75);
      EXPECT_LT(pairs.size() > 1 ? pairs[1].share : 0, 0.5);
    }
  }
}

TEST(Similarities, StarterCodeAndWhatMostShareDoNotCount) {
  std::vector<Source> programs = separate_solutions("catch-cow");
  const Source given = separate_solutions("pond-count")[0];
  const auto closest_share = [&](const std::vector<Source>& starters) {
    const std::vector<SimilarPair> pairs = Similarity(programs, starters).closest(1);
    return pairs.empty() ? 0 : pairs[0].share;
  };
  const double alone = closest_share({});
  for (int i = 0; i < 2; ++i) programs[i].files.push_back(given.files[0]);
  EXPECT_GT(closest_share({}), 0.5);
  EXPECT_NEAR(closest_share({given}), alone, 0.1);
  for (int i = 2; i < 8; ++i) programs[i].files.push_back(given.files[0]);
  EXPECT_NEAR(closest_share({}), alone, 0.1);
}

TEST(Similarities, PythonJavaAndEncodingsAreSeenThroughToo) {
  EXPECT_EQ(
      hashes_of(lone("def f(a):\n  return a + 1\ndef g(b):\n  return b * b\nprint(f(2))", "a.py")),
      hashes_of(lone("# mine\ndef h(x): return x*x\n\ndef k(y): return y+1\nprint(k(2))", "b.py")));
  EXPECT_EQ(hashes_of(lone("class A { int f() { return 1; } void g(int x) { x++; } }", "A.java")),
            hashes_of(lone("class B { void h(int y) { y++; } int k() { return 1; } }", "B.java")));
  EXPECT_EQ(hashes_of(lone("a=1;")), hashes_of(lone({"\xff\xfe"
                                                     "a\0=\0"
                                                     "1\0;\0",
                                                     10})));
  EXPECT_NE(hashes_of(lone("a = a + b;")), hashes_of(lone("a = b + b;")));
}

}  // namespace
}  // namespace judge::testing
