title: {en: Maze Reachability, zh: 迷宫}
aliases: [1112]
chapter: connectivity
order: 1
limits: {time: 2s, memory: 256MiB}
constants: {max_cases: 50, max_side: 100}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: one-open, input: "1\n1\n.\n0 0 0 0\n"}
  - {name: one-blocked, input: "1\n1\n#\n0 0 0 0\n"}
  - {name: row-then-column, input: "1\n3\n...\n###\n.#.\n0 0 0 2\n"}
  - {name: repeated-maze, input: "2\n3\n...\n##.\n...\n0 0 2 0\n3\n...\n##.\n...\n0 0 2 0\n"}
  - {name: ends, generate: ends}
  - {name: tiny, generate: random cases=max_cases least=2 most=5 walls=35, count: 2}
  - {name: small-serpentine, generate: serpentine side=7}
  - {name: walled-in, generate: walled-in cases=4 side=16}
  - {name: divided, generate: divided}
  - {name: medium, generate: random cases=max_cases least=6 most=30 walls=36}
  - {name: small-after-large, generate: open side=max_side}
  - {name: serpentine, generate: serpentine side=max_side}
  - {name: mixed-sizes, generate: random cases=max_cases least=1 most=max_side walls=33}
  - {name: large, generate: random cases=max_cases least=max_side most=max_side walls=37}
  - {name: large-walled-in, generate: walled-in cases=max_cases side=max_side}
explore: [explore side=3, explore side=6]
solutions:
  - {file: ../../reference/maze-reach/dfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/maze-reach/union_find.cpp, expect: AC}
  - {file: ../../reference/maze-reach/textbook.cpp, expect: AC}
  - file: ../../reference/maze-reach/wrong/start_unchecked.cpp
    expect: WA
    hint:
      en: If A is a wall the answer is NO, even when a route leads away from it.
      zh: A 是墙时答案是 NO，即使它旁边有路通向 B。
  - file: ../../reference/maze-reach/wrong/goal_unchecked.cpp
    expect: WA
    hint:
      en: If B is a wall the answer is NO, even when you can stand next to it.
      zh: B 是墙时答案是 NO，即使能走到它旁边。
  - file: ../../reference/maze-reach/wrong/same_cell_always_yes.cpp
    expect: WA
    hint:
      en: When A and B are the same cell, that cell must still be open.
      zh: A 和 B 是同一个格子时，这个格子也必须是空地。
  - file: ../../reference/maze-reach/wrong/stale_marks.cpp
    expect: WA
    hint:
      en: Clear the visited marks before each case.
      zh: 每组数据开始前都要清空访问标记。
  - file: ../../reference/maze-reach/wrong/coordinates_swapped.cpp
    expect: WA
    hint:
      en: Each of A and B is given as its row, then its column.
      zh: A 和 B 的坐标都是先行号、后列号。
  - file: ../../reference/maze-reach/wrong/counts_from_one.cpp
    expect: WA
    hint:
      en: Rows and columns in the input are counted from 0.
      zh: 输入的行号和列号都从 0 开始。
  - file: ../../reference/maze-reach/wrong/diagonal_steps.cpp
    expect: WA
    hint:
      en: You may step only up, down, left or right, never diagonally.
      zh: 只能向上、下、左、右走，不能斜着走。
  - file: ../../reference/maze-reach/wrong/undoes_marks.cpp
    expect: TLE
    hint:
      en: Each cell needs one visit; a search that undoes its marks tries every route.
      zh: 每个格子只需访问一次；回溯时撤销标记会枚举所有路线。
