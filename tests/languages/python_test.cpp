#include "tests/languages/learner.hpp"

namespace judge::testing {
namespace {

using Python = Learner;
using PythonInSandbox = LearnerInSandbox;
INSTANTIATE_TEST_SUITE_P(Each, PythonInSandbox, each_sandbox);

TEST_P(PythonInSandbox, HasTheStandardLibrary) {
  EXPECT_EQ(output_of({{"a.py", R"(
import array, bisect, collections, copy, dataclasses, datetime, decimal, fractions, functools
import heapq, itertools, json, math, queue, random, re, statistics, string, typing
if __name__ == "__main__":
    print(sum(map(int, open(0).read().split())), "和")
    exit()
)"}},
                      "1 2\n"),
            "3 和\n");
}

TEST_P(PythonInSandbox, RecursesAMillionDeep) {
  EXPECT_EQ(output_of({{"a.py", "def f(n): return n and f(n - 1) + 1\nprint(f(10**6))"}}),
            "1000000\n");
}

TEST_P(PythonInSandbox, RunningOutOfMemoryIsMleInEveryForm) {
  limits_.memory = mib(16);
  for (const char* text : {"a = [0] * 10**12", "a = [0] * 10**8", "def f(): f()\nf()"}) {
    EXPECT_EQ(ran({{"a.py", text}}).verdict, Verdict::memory_limit) << text;
  }
}

TEST_F(Python, ASyntaxErrorIsACompileErrorInTheLearnersFile) {
  for (const char* text : {"a = 1\nprint 1", "a = 1\n  b = 2", "a = 1\nreturn"}) {
    const Trial trial = ran({{"我的 解.PY", text}});
    EXPECT_EQ(trial.verdict, Verdict::compile_error) << text;
    EXPECT_THAT(trial.outcome.errors, HasSubstr("File \"我的 解.PY\", line 2"));
    EXPECT_THAT(trial.outcome.errors, Not(HasSubstr(".judge")));
  }
}

TEST_F(Python, ATracebackShowsOnlyTheLearnersFile) {
  const Trial trial = ran({{"池塘.py", "a = []\nprint(a[1])"}});
  EXPECT_EQ(trial.verdict, Verdict::runtime_error);
  EXPECT_EQ(trial.reason, "uncaught IndexError");
  EXPECT_THAT(trial.outcome.errors, HasSubstr("\"池塘.py\", line 2, in <module>\n    print(a[1])"));
  EXPECT_THAT(trial.outcome.errors, Not(HasSubstr(".judge")));
}

TEST_F(Python, AnExceptionIsNamedOnlyFromTheList) {
  EXPECT_EQ(ran({{"a.py", "raise type(input(), (Exception,), {})"}}, "S42KeyError").reason,
            "non-zero exit status");
  EXPECT_EQ(ran({{"a.py", "int(input())"}}, "S42").reason, "uncaught ValueError");
  EXPECT_EQ(ran({{"a.py", "try: raise MemoryError\nexcept MemoryError: 1 / 0"}}).reason,
            "uncaught ZeroDivisionError");
}

TEST_F(Python, AnExceptionInAThreadFailsTheProgram) {
  const std::string start = "import sys, threading\nthreading.Thread(target=lambda: ";
  EXPECT_EQ(ran({{"a.py", start + "{}[1]).start()"}}).reason, "uncaught KeyError");
  EXPECT_EQ(output_of({{"a.py", start + "sys.exit(print(1))).start()"}}), "1\n");
}

TEST_F(Python, ALoneFileMayHaveAModulesName) {
  EXPECT_EQ(output_of({{"queue.py", "import queue\nprint(queue.Queue().qsize())"}}), "0\n");
}

TEST_F(Python, AFolderStartsInMainOrInTheFileThatNoneImports) {
  const SourceFile helper{"lib/helper.py", "value = 7"};
  const std::string text = "from lib.helper import value\nprint(value)";
  EXPECT_EQ(output_of({helper, {"solve.py", text}}), "7\n");
  EXPECT_EQ(output_of({helper, {"draft.py", "print(0)"}, {"main.py", text}}), "7\n");
  const Trial unclear = ran({helper, {"draft.py", "print(0)"}, {"solve.py", text}});
  EXPECT_EQ(unclear.verdict, Verdict::compile_error);
  EXPECT_THAT(unclear.outcome.errors, HasSubstr("any of draft.py, solve.py"));
}

}  // namespace
}  // namespace judge::testing
