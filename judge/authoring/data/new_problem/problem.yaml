# A working problem to change into your own. `judge verify .` checks it; docs/setters.md explains.
title: Best Run
limits: {time: 1s, memory: 256MiB}
constants: {max_count: 200000, max_value: 1000000000}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: lowest, input: "1\n-1000000000\n"}
  - {name: best-first, input: "3\n4 -5 1\n"}
  - {name: best-last, input: "3\n-1 2 3\n"}
  - {name: tiny, generate: random count=6 low=-9 high=9, count: 3}
  - {name: highest, generate: random count=max_count low=max_value high=max_value}
  - {name: large, generate: random count=max_count low=-1000 high=1000}
explore: [explore count=3, explore count=10]
solutions:
  - {file: solutions/reference.cpp, expect: AC, reference: true}
  - {file: solutions/brute_force.cpp, expect: AC, small_only: true}
  - {file: solutions/empty_run.cpp, expect: WA, hint: The run must hold at least one number.}
