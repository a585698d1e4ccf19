#include "tests/languages/learner.hpp"

namespace judge::testing {
namespace {

using Java = Learner;
using JavaInSandbox = LearnerInSandbox;
INSTANTIATE_TEST_SUITE_P(Each, JavaInSandbox, each_sandbox);

// One program for many endings, since each compile takes a second.
const SourceFile many_endings{"作业 1.JAVA", R"(import java.util.*;
import java.util.stream.*;
public class Homework {
  static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
  static class SecretIOException extends Exception {}
  public static void main(String[] args) throws Exception {
    List<long[]> hoard = new ArrayList<>();
    switch (new Scanner(System.in).next()) {
      case "index" -> hoard.get(1);
      case "array" -> System.out.print(args[0]);
      case "own" -> throw new SecretIOException();
      case "thread" -> new Thread(null, () -> depth(1 / args.length), "", 1 << 26).start();
      case "deep" -> System.out.print(depth(1000000));
      case "endless" -> depth(-1);
      case "huge" -> hoard.add(new long[1000000000]);
      case "hoard" -> { while (true) hoard.add(new long[1000]); }
      case "large" -> System.out.print(new byte[200 << 20].length >> 20);
      case "garbage" -> { for (int i = 0; i < 1000; i++) hoard = List.of(new long[100000]); }
      default -> System.out.printf("%d 和", IntStream.range(0, 4).parallel().sum() + UUID.randomUUID().version());
    }
  }
})"};

std::string java_main(const std::string& body) {
  return "public static void main(String[] args) { " + body + " }";
}

TEST_P(JavaInSandbox, RunsAndFailsWithTheRightVerdict) {
  EXPECT_EQ(output_of({many_endings}, "library"), "10 和");
  EXPECT_EQ(output_of({many_endings}, "deep"), "1000000");
  EXPECT_EQ(output_of({many_endings}, "large"), "200");
  EXPECT_THAT(ran({many_endings}, "endless").reason, HasSubstr("stack overflow"));
  limits_.memory = mib(32);
  EXPECT_EQ(output_of({many_endings}, "garbage"), "");
  for (const char* input : {"huge", "hoard", "endless"}) {
    EXPECT_EQ(ran({many_endings}, input).verdict, Verdict::memory_limit) << input;
  }
}

TEST_F(Java, AnExceptionIsNamedOnlyFromTheList) {
  EXPECT_EQ(ran({many_endings}, "index").reason, "uncaught IndexOutOfBoundsException");
  EXPECT_EQ(ran({many_endings}, "thread").reason, "uncaught ArithmeticException");
  EXPECT_EQ(ran({many_endings}, "own").reason, "non-zero exit status");
  const Trial trial = ran({many_endings}, "array");
  EXPECT_EQ(trial.reason, "uncaught ArrayIndexOutOfBoundsException");
  EXPECT_THAT(trial.outcome.errors, ::testing::EndsWith("at Homework.main(作业 1.JAVA:10)\n"));
}

TEST_F(Java, TheClassMayHaveAnyNameAndPackage) {
  const std::string text =
      "package week.one;\n// public class Old {}\nclass Helper {}\nclass 解 { " +
      java_main("System.out.print(1);") + " }";
  EXPECT_EQ(output_of({{"Main.java", text}}), "1");
}

TEST_F(Java, AFolderStartsInMain) {
  EXPECT_EQ(output_of({{"src/module-info.java", "module homework {}"},
                       {"src/工具/Util.java", "package util; public class Util { " +
                                                  java_main("System.out.print(args[0]);") + " }"},
                       {"src/Main-2.java", "public class Main { " +
                                               java_main(R"(util.Util.main(new String[] {"7"});)") +
                                               " }"}}),
            "7");
}

TEST_F(Java, WhatCannotStartIsACompileErrorThatSaysWhy) {
  const std::pair<std::string, std::string> cases[] = {
      {"class A {\n int a = b; }", "My Work.java:2: error: cannot find symbol"},
      {"class A { void main(int a) {} }", "No class has a method"},
      {"class A {" + java_main("") + "} class B {" + java_main("") + "}", "any of A, B"}};
  for (const auto& [text, message] : cases) {
    const Trial trial = ran({{"My Work.java", text}});
    EXPECT_EQ(trial.verdict, Verdict::compile_error) << text;
    EXPECT_THAT(trial.outcome.errors, HasSubstr(message));
  }
}

}  // namespace
}  // namespace judge::testing
