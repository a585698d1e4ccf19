title: {en: Eight Puzzle, zh: 八数码}
aliases: [179]
chapter: a-star
order: 2
limits: {time: 2s, memory: 256MiB}
generator: generator.cpp
validator: validator.cpp
checker: checker.cpp
tests:
  - {name: solved, input: "1 2 3 4 5 6 7 8 x\n"}
  - {name: one-move-across, input: "1 2 3 4 5 6 7 x 8\n"}
  - {name: one-move-down, input: "1 2 3 4 5 x 7 8 6\n"}
  - {name: row-end, input: "1 2 3 4 5 6 x 7 8\n"}
  - {name: first-two-exchanged, input: "2 1 3 4 5 6 7 8 x\n"}
  - {name: last-two-exchanged, input: "1 2 3 4 5 6 8 7 x\n"}
  - {name: across-rows, input: "1 2 x 3 4 5 6 7 8\n"}
  - {name: detour-1, input: "4 1 2 6 8 x 7 3 5\n"}
  - {name: detour-2, input: "3 4 8 1 2 5 7 6 x\n"}
  - {name: detour-3, input: "4 3 5 x 8 2 7 1 6\n"}
  - {name: detour-4, input: "2 3 x 1 6 8 4 7 5\n"}
  - {name: detour-5, input: "x 8 2 1 4 3 7 6 5\n"}
  - {name: detour-6, input: "6 1 7 2 3 4 8 x 5\n"}
  - {name: mixed-1, generate: random gap=0 solvable=1}
  - {name: mixed-2, generate: random gap=1 solvable=1}
  - {name: mixed-3, generate: random gap=3 solvable=0}
  - {name: mixed-4, generate: random gap=3 solvable=1}
  - {name: mixed-5, generate: random gap=4 solvable=1}
  - {name: mixed-6, generate: random gap=0 solvable=0}
  - {name: farthest-1, input: "8 6 7 2 5 4 3 x 1\n"}
  - {name: farthest-2, input: "6 4 7 8 5 x 3 2 1\n"}
explore: [explore moves=5, explore moves=18, explore moves=60]
solutions:
  - {file: ../../reference/eight-puzzle/a_star.cpp, expect: AC, reference: true}
  - {file: ../../reference/eight-puzzle/textbook.cpp, expect: AC}
  - {file: ../../reference/eight-puzzle/bfs.cpp, expect: AC}
  - file: ../../reference/eight-puzzle/wrong/names_tile_direction.cpp
    expect: WA
    hint:
      en: A move is named for where the gap goes, not the tile.
      zh: 每一步按空位移动的方向命名，而不是方块的方向。
  - file: ../../reference/eight-puzzle/wrong/gap_in_parity.cpp
    expect: WA
    hint:
      en: Count inversions among the eight digits only, leaving the gap out.
      zh: 只统计八个数字之间的逆序对，不要把空位算进去。
  - file: ../../reference/eight-puzzle/wrong/gap_in_estimate.cpp
    expect: WA
    hint:
      en: Your route is legal but not the shortest; an estimate that counts the gap can overstate.
      zh: 你的方案合法但不是最短的；把空位算进估价就可能高估。
  - file: ../../reference/eight-puzzle/wrong/wraps_rows.cpp
    expect: WA
    hint:
      en: The gap cannot move left from the first column, or right from the last.
      zh: 空位在第一列时不能左移，在最后一列时不能右移。
  - file: ../../reference/eight-puzzle/wrong/route_backwards.cpp
    expect: WA
    hint:
      en: Your moves come out last first; reverse them before printing.
      zh: 移动序列的顺序反了，输出前要先翻转。
  - file: ../../reference/eight-puzzle/wrong/greedy.cpp
    expect: WA
    hint:
      en: Your route is legal but not the shortest; order the heap by moves made plus the estimate.
      zh: 你的方案合法但不是最短的；堆要按已走步数加估价排序。
  - file: ../../reference/eight-puzzle/wrong/never_requeues.cpp
    expect: WA
    hint:
      en: Your route is legal but not the shortest; in A*, a queued board can still be reached sooner.
      zh: 你的方案合法但不是最短的；在 A* 中，已入堆的局面仍可能找到更短的走法。
  - file: ../../reference/eight-puzzle/wrong/deepening_without_parity.cpp
    expect: TLE
    hint:
      en: Half of all boards cannot be solved; test the parity of the inversions before searching.
      zh: 一半的局面无解；搜索之前先判断逆序对个数的奇偶性。
