# docs/languages.md describes the keys.
cpp:
  name: C++
  package: g++
  extensions: [.cpp, .cc, .cxx, .c++]
  headers: [.h, .hpp, .hh, .hxx, .inc]
  standards: [gnu++17, gnu++98, gnu++03, gnu++11, gnu++14, gnu++20, gnu++23,
              c++98, c++03, c++11, c++14, c++17, c++20, c++23]
  compile: g++ -O2 -std={standard} -pipe -iquote . {sources} -o program
  probe: "#include <cstdio>\nint main() {}\n"
  installation: [/usr/lib*/gcc/*/*/cc1plus, /usr/lib/gcc/*/*/libstdc++.a, /usr/lib/*/libc.a,
                 /usr/bin/as, /usr/bin/ld, /usr/include/stdio.h, /usr/include/c++/*/vector]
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
  standards: [gnu17, gnu89, gnu99, gnu11, gnu2x, c89, c99, c11, c17, c2x]
  compile: gcc -O2 -std={standard} -pipe -iquote . {sources} -o program -lm
  probe: "#include <stdio.h>\nint main(void) { return 0; }\n"
  installation: [/usr/lib*/gcc/*/*/cc1, /usr/lib/*/libc.a, /usr/bin/as, /usr/bin/ld,
                 /usr/include/stdio.h]
