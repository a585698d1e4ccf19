title: {en: The Knightly Cow, zh: 武士风度的牛}
aliases: [188]
chapter: shortest-paths
order: 2
limits: {time: 2s, memory: 256MiB}
constants: {min_side: 2, max_side: 150}  # With a single row or column, no jump is possible.
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: jump-down-1-right-2, input: "3 2\nK..\n..H\n"}
  - {name: jump-down-2-right-1, input: "2 3\nK.\n..\n.H\n"}
  - {name: jump-down-2-left-1, input: "2 3\n.K\n..\nH.\n"}
  - {name: jump-down-1-left-2, input: "3 2\n..K\nH..\n"}
  - {name: jump-up-1-left-2, input: "3 2\nH..\n..K\n"}
  - {name: jump-up-2-left-1, input: "2 3\nH.\n..\n.K\n"}
  - {name: jump-up-2-right-1, input: "2 3\n.H\n..\nK.\n"}
  - {name: jump-up-1-right-2, input: "3 2\n..H\nK..\n"}
  - {name: round-the-edge, input: "3 3\nK..\n...\n..H\n"}
  - {name: ringed, input: "5 5\n.H...\n.***.\n.*K*.\n.***.\n.....\n"}
  - {name: detour, input: "3 3\nK.H\n...\n.*.\n"}
  - {name: tiny, generate: random rows=5 columns=7 obstacles=30, count: 2}
  - {name: small-labyrinth, generate: labyrinth side=20}
  - {name: widest-strip, generate: random rows=min_side columns=max_side obstacles=0}
  - {name: tallest-strip, generate: random rows=max_side columns=min_side obstacles=0}
  - {name: opposite-corners, generate: corners rows=max_side columns=max_side}
  - {name: medium, generate: random rows=60 columns=90 obstacles=50}
  - {name: labyrinth, generate: labyrinth side=max_side}
  - {name: large, generate: random rows=max_side columns=max_side obstacles=60, count: 2}
explore: [explore side=4, explore side=7, explore side=10]
solutions:
  - {file: ../../reference/knight-cow/bfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/knight-cow/bit_rows.cpp, expect: AC}
  - file: ../../reference/knight-cow/wrong/rows_first.cpp
    expect: WA
    hint:
      en: The first number is the count of columns, the second the count of rows.
      zh: 第一个数是列数，第二个数是行数。
  - file: ../../reference/knight-cow/wrong/offset_typo.cpp
    expect: WA
    hint:
      en: Check your table of offsets; it needs all eight jumps, each with the right signs.
      zh: 检查偏移量数组：八种跳法缺一不可，正负号也不能写错。
  - file: ../../reference/knight-cow/wrong/lands_on_dots.cpp
    expect: WA
    hint:
      en: The cow may land on any cell but an obstacle, and that includes the hay.
      zh: 除障碍以外的格子都可以落脚，干草所在的格子也不例外。
  - file: ../../reference/knight-cow/wrong/blocked_leg.cpp
    expect: WA
    hint:
      en: The cow jumps over obstacles; only the cell that she lands on matters.
      zh: 牛可以越过障碍，没有“蹩马腿”的规则；只需检查落点。
  - file: ../../reference/knight-cow/wrong/ignores_obstacles.cpp
    expect: WA
    hint:
      en: The cow may jump over an obstacle, but not land on one.
      zh: 牛可以越过障碍，但不能落在障碍上。
  - file: ../../reference/knight-cow/wrong/all_routes.cpp
    expect: TLE
    hint:
      en: There are exponentially many routes; BFS needs only one visit to each cell.
      zh: 路线的数量是指数级的；BFS 对每个格子只需访问一次。
