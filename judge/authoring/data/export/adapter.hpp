// Makes the program below keep the conventions of an ICPC package. It needs the GNU C library,
// which gives a constructor the arguments of `main`.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <string>

#if !defined(ADAPT_kit_checker) && !defined(ADAPT_kit_interactor)
static void translate_testlib_status(int status, void* /*unused*/) {
  fflush(nullptr);
  const bool is_wrong = status == 1 || status == 2 || status == 4 || status == 8;
  _exit(status == 0 ? 42 : is_wrong ? 43 : 1);
}
#endif

__attribute__((constructor(101))) static void adapt_to_icpc(int argc, char** argv) {
#if !defined(ADAPT_kit_checker) && !defined(ADAPT_kit_interactor)
  on_exit(translate_testlib_status, nullptr);
#endif
  if (argc < 4) return;
  const std::string feedback = std::string(argv[3]) + "/judgemessage.txt";
  if (freopen(feedback.c_str(), "w", stderr) == nullptr) _exit(1);
#if defined(ADAPT_testlib_checker) || defined(ADAPT_testlib_interactor)
  argv[3] = argv[2];
#ifdef ADAPT_testlib_checker
  argv[2] = const_cast<char*>("/dev/stdin");
#else
  argv[2] = const_cast<char*>("/dev/null");
#endif
#endif
}
