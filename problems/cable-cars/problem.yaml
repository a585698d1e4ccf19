title: {en: Kittens and Cable Cars, zh: 小猫爬山}
aliases: [165]
source: 算法竞赛进阶指南
chapter: pruning
order: 1
limits: {time: 2s, memory: 256MiB}
constants: {max_kittens: 18, max_capacity: 100000000}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: one-kitten, input: "1 1\n1\n"}
  - {name: exactly-full, input: "2 100000000\n1\n99999999\n"}
  - {name: just-over, input: "2 100000000\n50000001\n50000000\n"}
  - {name: small-1, input: "6 7\n2\n3\n2\n2\n3\n2\n"}
  - {name: small-2, input: "6 12\n4\n7\n4\n7\n7\n4\n"}
  - {name: small-3, input: "9 30\n9\n13\n8\n10\n12\n7\n11\n14\n6\n"}
  - {name: small-4, input: "12 100\n23\n51\n27\n23\n26\n23\n51\n26\n23\n27\n50\n50\n"}
  - {name: medium, generate: random kittens=12 capacity=100 low=10 high=60, count: 2}
  - {name: all-at-capacity, generate: equal kittens=max_kittens capacity=max_capacity weight=max_capacity}
  - {name: over-half, generate: random kittens=max_kittens capacity=max_capacity low=50 high=51}
  # Ahead of the tests on which the time without the cut against the best depends on the seed.
  - {name: one-car, generate: random kittens=max_kittens capacity=max_capacity low=0 high=5}
  - {name: pairs, generate: perfect cars=7 each=2 capacity=1000}
  - {name: perfect, generate: perfect cars=4 each=4 capacity=max_capacity, count: 2}
  - {name: crowded, generate: perfect cars=3 each=6 capacity=100000}
  - {name: large, generate: random kittens=max_kittens capacity=max_capacity low=0 high=55, count: 2}
  - {name: heavy, generate: random kittens=14 capacity=max_capacity low=25 high=100}
  - {name: light, generate: random kittens=max_kittens capacity=max_capacity low=0 high=30, count: 2}
explore: [explore kittens=6 capacity=12, explore kittens=12 capacity=60]
solutions:
  - {file: ../../reference/cable-cars/dfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/cable-cars/subset_dp.cpp, expect: AC}
  - {file: ../../reference/cable-cars/unsorted_dfs.cpp, expect: AC}
  - file: ../../reference/cable-cars/wrong/first_fit.cpp
    expect: WA
    hint:
      en: The first car with room is not always right; try the others too, restoring each load afterwards.
      zh: 第一辆装得下的缆车未必是正确的选择；其他缆车也要尝试，并在回溯时恢复载重。
  - file: ../../reference/cable-cars/wrong/total_weight.cpp
    expect: WA
    hint:
      en: A kitten cannot be split, so the total weight divided by W is only a lower bound.
      zh: 小猫不能拆开，总重量除以 W 只是答案的下界。
  - file: ../../reference/cable-cars/wrong/never_full.cpp
    expect: WA
    hint:
      en: A car may carry exactly W.
      zh: 缆车的载重可以恰好等于 W。
  - file: ../../reference/cable-cars/wrong/load_not_restored.cpp
    expect: WA
    hint:
      en: Take the kitten's weight out of the car again when you backtrack.
      zh: 回溯时要把小猫的重量从缆车里减掉。
  - file: ../../reference/cable-cars/wrong/no_best_cut.cpp
    expect: TLE
    hint:
      en: Leave a branch as soon as it uses as many cars as the best answer so far.
      zh: 缆车数一旦达到当前最优解，就应该剪掉这个分支。
