title: {en: Shortest Maze Route, zh: 迷宫问题}
aliases: [1076]
chapter: shortest-paths
order: 1
limits: {time: 2s, memory: 256MiB}
constants: {max_side: 1000}
generator: generator.cpp
validator: validator.cpp
checker: checker.cpp
tests:
  - {name: one-cell, input: "1\n0\n"}
  - {name: two-routes, input: "2\n0 0\n0 0\n"}
  - {name: top-and-right, input: "3\n0 0 0\n1 1 0\n0 1 0\n"}
  - {name: left-and-bottom, input: "3\n0 1 0\n0 1 1\n0 0 0\n"}
  - {name: long-way-down, input: "5\n0 0 0 0 0\n0 1 1 1 0\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n"}
  - {name: long-way-right, input: "5\n0 0 0 0 0\n0 1 1 1 0\n0 1 0 0 0\n0 1 0 1 1\n0 0 0 0 0\n"}
  - {name: must-go-left, generate: serpentine side=5 upright=0}
  - {name: must-go-up, generate: serpentine side=5 upright=1}
  - {name: tiny, generate: random side=6 walls=25, count: 2}
  - {name: small-open, generate: random side=12 walls=0}
  - {name: small-corridors, generate: corridors side=20 gaps=5, count: 2}
  - {name: medium, generate: random side=120 walls=30}
  - {name: medium-corridors, generate: corridors side=300 gaps=0}
  - {name: serpentine, generate: serpentine side=max_side upright=0}
  - {name: large-open, generate: random side=max_side walls=0}
  - {name: large-corridors, generate: corridors side=max_side gaps=1}
  - {name: large, generate: random side=max_side walls=38}
explore: [explore side=4, explore side=8, explore side=14]
solutions:
  - {file: ../../reference/maze-route/bfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/maze-route/textbook.cpp, expect: AC}
  - {file: ../../reference/maze-route/dijkstra.cpp, expect: AC}
  - file: ../../reference/maze-route/wrong/depth_first.cpp
    expect: WA
    hint:
      en: The route is legal but not the shortest; search breadth-first, so that nearer cells are reached first.
      zh: 路线合法，但不是最短的；请用广度优先搜索，先到达较近的格子。
  - file: ../../reference/maze-route/wrong/reversed.cpp
    expect: WA
    hint:
      en: Print the route from (0, 0) onwards; following predecessors gives it backwards.
      zh: 路线要从 (0, 0) 开始输出；沿前驱回溯得到的顺序是反的。
  - file: ../../reference/maze-route/wrong/missing_start.cpp
    expect: WA
    hint:
      en: The output must include both end points of the route.
      zh: 输出必须包含路线的起点和终点。
  - file: ../../reference/maze-route/wrong/column_first.cpp
    expect: WA
    hint:
      en: Print each cell's row first and its column second.
      zh: 每个格子先输出行号，再输出列号。
  - file: ../../reference/maze-route/wrong/right_and_down.cpp
    expect: WA
    hint:
      en: The route may have to go up or left as well.
      zh: 路线也可能需要向上或向左走。
  - file: ../../reference/maze-route/wrong/copies_routes.cpp
    expect: [TLE, MLE]
    hint:
      en: A route can have 500,000 cells; store one predecessor per cell instead of copying routes.
      zh: 路线可能长达 500,000 格；每个格子只记一个前驱，不要复制整条路线。
  - file: ../../reference/maze-route/wrong/all_routes.cpp
    expect: TLE
    hint:
      en: An open maze has exponentially many routes; BFS needs only one visit to each cell.
      zh: 空旷迷宫里的路线数是指数级的；BFS 对每个格子只需访问一次。
