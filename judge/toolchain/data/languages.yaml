# docs/languages.md describes the keys.
cpp:
  name: C++
  package: g++
  extensions: [.cpp, .cc, .cxx, .c++]
  headers: [.h, .hpp, .hh, .hxx, .inc]
  standards: [gnu++17, gnu++98, gnu++03, gnu++11, gnu++14, gnu++20, gnu++23, gnu++26,
              c++98, c++03, c++11, c++14, c++17, c++20, c++23, c++26]
  compile: g++ -O2 -std={standard} -pipe -iquote . {sources} -o program
  # Without -no-pie, older GCCs' sanitizers fail at random where addresses are more randomised.
  diagnose: >-
    g++ -O0 -g1 -w -std={standard} -pipe -iquote . -no-pie -D_GLIBCXX_ASSERTIONS
    -fsanitize=address,undefined,bounds-strict -fno-sanitize=vptr,alignment,pointer-overflow
    -fno-sanitize-recover=bounds,bounds-strict,null {sources} -o program
  probe: "#include <cstdio>\nint main() {}\n"
  gcc: true
  installation: [/usr/lib/*/libc.a, /usr/bin/as, /usr/bin/ld, /usr/include/stdio.h]
  common_headers:
    - bits/stdc++.h
    - iostream
    - algorithm iostream
    - algorithm cstring iostream
    - algorithm cstring iostream queue
    - algorithm cstdio cstring iostream
    - iostream queue
    - iostream vector

c:
  name: C
  package: gcc
  extensions: [.c]
  headers: [.h, .inc]
  standards: [gnu17, gnu89, gnu99, gnu11, gnu23, c89, c99, c11, c17, c23]
  compile: gcc -O2 -std={standard} -pipe -iquote . {sources} -o program -lm
  # Without -fgnu89-inline, a function that is only `inline` would not link unoptimised.
  diagnose: >-
    gcc -O0 -g1 -w -fgnu89-inline -std={standard} -pipe -iquote . -no-pie
    -fsanitize=address,undefined,bounds-strict -fno-sanitize=alignment,pointer-overflow
    -fno-sanitize-recover=bounds,bounds-strict,null {sources} -o program -lm
  probe: "#include <stdio.h>\nint main(void) { return 0; }\n"
  gcc: true
  installation: [/usr/lib/*/libc.a, /usr/bin/as, /usr/bin/ld, /usr/include/stdio.h]

python:
  name: Python 3
  package: python3
  extensions: [.py]
  files: [python/check.py, python/launch.py]
  # With a fixed seed, a set of strings has the same order in every run.
  environment: [LC_ALL=C.UTF-8, PYTHONHASHSEED=0]
  compile: python3 -S -B -X utf8 .judge/check.py {sources}
  keep: "*"
  run: python3 -S -B -X utf8 .judge/launch.py
  probe: "import collections\n"
  allowance: {time_factor: 10, memory: 256MiB}
  out_of_memory: [MemoryError]
  exceptions: [AssertionError, AttributeError, EOFError, FileNotFoundError, ImportError, IndexError,
               KeyError, ModuleNotFoundError, NameError, OverflowError, PermissionError,
               RecursionError, RuntimeError, StopIteration, TypeError, UnboundLocalError,
               ValueError, ZeroDivisionError]

java:
  name: Java
  package: default-jdk-headless
  extensions: [.java]
  files: [java/Compile.java, java/Launch.java]
  environment: [LC_ALL=C.UTF-8]
  compile: >-
    java -XX:+UseSerialGC -XX:-UsePerfData -XX:ActiveProcessorCount=1 -XX:TieredStopAtLevel=1
    -Xms256m -Xmx1g -Xss64m .judge/Compile.java {sources}
  keep: program.*
  # One processor keeps the number of threads the same on every host. A small young generation
  # leaves most of the heap for one large array. Without traps, compiled code is never thrown
  # away, which costs seconds when it has a million frames on the stack.
  run: >-
    java -XX:+UseSerialGC -XX:-UsePerfData -XX:ActiveProcessorCount=1 -XX:NewRatio=7
    -XX:PerMethodTrapLimit=0 -XX:PerBytecodeTrapLimit=0 -XX:StackReservedPages=0
    -Xms{memory_mib}m -Xmx{memory_mib}m -Xss{stack_mib}m -XX:MaxJavaStackTraceDepth=30
    -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -Xlog:disable
    -cp program.jar judge.Launch
  probe: "class Probe { public static void main(String[] arguments) {} }\n"
  readable: [/etc/java-*-openjdk]
  reserves_memory: true
  allowance: {time_factor: 3, time: 1s, memory: 128MiB}
  out_of_memory: [OutOfMemoryError]
  stack_overflow: [StackOverflowError]
  exceptions: [ArithmeticException, ArrayIndexOutOfBoundsException, AssertionError,
               ClassCastException, ConcurrentModificationException, EmptyStackException,
               FileNotFoundException, IllegalArgumentException, IllegalStateException,
               IndexOutOfBoundsException, InputMismatchException, IOException,
               NegativeArraySizeException, NoSuchElementException, NullPointerException,
               NumberFormatException, RuntimeException, StringIndexOutOfBoundsException,
               UnsupportedOperationException]
