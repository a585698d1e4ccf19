title: {en: Magic Board, zh: 魔板}
aliases: [1107]
source: IOI 1996
chapter: state-search
order: 1
limits: {time: 2s, memory: 256MiB}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: no-moves, input: "1 2 3 4 5 6 7 8\n"}
  - {name: only-a, input: "8 7 6 5 4 3 2 1\n"}
  - {name: only-b, input: "4 1 2 3 6 7 8 5\n"}
  - {name: only-c, input: "1 7 2 4 5 3 6 8\n"}
  - {name: short-tie, input: "5 8 7 6 3 2 1 4\n"}
  - {name: near, generate: scrambled moves=7, count: 3}
  - {name: long-tie-1, input: "3 7 2 8 1 5 4 6\n"}
  - {name: long-tie-2, input: "2 4 6 3 7 8 1 5\n"}
  - {name: random, generate: random, count: 6}
  - {name: farthest, input: "4 3 1 2 5 6 7 8\n"}
explore: [explore moves=4, explore moves=12, explore moves=30]
solutions:
  - {file: ../../reference/magic-board/bfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/magic-board/distance_table.cpp, expect: AC}
  - file: ../../reference/magic-board/wrong/bottom_row_forwards.cpp
    expect: WA
    hint:
      en: The target is given clockwise, so its bottom row runs from right to left.
      zh: 目标状态按顺时针给出，下面一行是从右往左读的。
  - file: ../../reference/magic-board/wrong/target_to_start.cpp
    expect: WA
    hint:
      en: The moves must lead from 1 2 3 4 5 6 7 8 to the target; B and C do not undo themselves.
      zh: 操作要把 1 2 3 4 5 6 7 8 变成目标状态，不能反过来；B 和 C 的逆操作不是它们自己。
  - file: ../../reference/magic-board/wrong/ties_from_the_end.cpp
    expect: WA
    hint:
      en: Alphabetical order looks at the first move first; a search back from the target favours the last.
      zh: 字典序先比较第一步操作；从目标倒着搜，优先照顾的却是最后一步。
  - file: ../../reference/magic-board/wrong/b_backwards.cpp
    expect: WA
    hint:
      en: "Move B shifts the columns to the right: 12345678 becomes 41236785."
      zh: 操作 B 让各列向右移：12345678 应变成 41236785。
  - file: ../../reference/magic-board/wrong/c_backwards.cpp
    expect: WA
    hint:
      en: "Move C turns clockwise: 12345678 becomes 17245368."
      zh: 操作 C 是顺时针旋转：12345678 应变成 17245368。
  - file: ../../reference/magic-board/wrong/move_order.cpp
    expect: WA
    hint:
      en: "Of the shortest sequences, print the alphabetically first: try A, then B, then C."
      zh: 最短的序列中要输出字典序最小的：请按 A、B、C 的顺序扩展。
  - file: ../../reference/magic-board/wrong/route_backwards.cpp
    expect: WA
    hint:
      en: Your moves come out last first; reverse them before printing.
      zh: 操作序列的顺序反了，输出前要先翻转。
  - file: ../../reference/magic-board/wrong/no_visited_set.cpp
    expect: [TLE, MLE]
    hint:
      en: There are only 40,320 boards but billions of sequences; queue each board once.
      zh: 状态只有 40,320 种，操作序列却有上百亿个；每个状态只应入队一次。
