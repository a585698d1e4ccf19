title: {en: Circuit Repair, zh: 电路维修}
aliases: [175]
chapter: zero-one-bfs
order: 1
limits: {time: 2s, memory: 256MiB}
constants: {max_cases: 5, max_side: 500}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: one-tile-connected, input: "1\n1 1\n\\\n"}
  - {name: one-tile-turned, input: "1\n1 1\n/\n"}
  - {name: two-tiles, input: "2\n1 2\n\\/\n2 1\n\\\n/\n"}
  - {name: same-size, input: "3\n2 2\n\\/\n/\\\n2 2\n//\n//\n2 2\n\\\\\n\\/\n"}
  - {name: late-shortcut, file: tests/late-shortcut.in}
  - {name: backwards, file: tests/backwards.in}
  - {name: tiny, generate: random rows=4 columns=6 live=45, count: 2}
  - {name: patterns, generate: patterns side=21}
  - {name: one-row, generate: random rows=1 columns=499 live=50}
  - {name: one-column, generate: random rows=499 columns=1 live=50}
  - {name: two-rows, generate: random rows=2 columns=max_side live=50}
  - {name: winding, generate: winding rows=41 columns=35 broken=0}
  - {name: winding-broken, generate: winding rows=50 columns=70 broken=3}
  - {name: medium, generate: random rows=90 columns=60 live=40}
  - {name: mixed-sizes, generate: mixed-sizes}
  - {name: large-winding, generate: winding cases=2 rows=max_side columns=max_side broken=1}
  - {name: large-patterns, generate: patterns side=max_side}
  - {name: large-sparse, generate: random rows=max_side columns=max_side live=25}
  - {name: large, generate: random rows=max_side columns=max_side live=50}
explore: [explore cases=2 side=3, explore cases=max_cases side=6, explore cases=3 side=14]
solutions:
  - {file: ../../reference/circuit-repair/zero_one_bfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/circuit-repair/dijkstra.cpp, expect: AC}
  - file: ../../reference/circuit-repair/wrong/final_when_queued.cpp
    expect: WA
    hint:
      en: A point queued by a paid step may yet be reached for free; its distance is final only on removal.
      zh: 花费 1 入队的格点之后可能被花费 0 的边更新；出队时距离才确定。
  - file: ../../reference/circuit-repair/wrong/plain_queue.cpp
    expect: WA
    hint:
      en: Points must leave the queue in order of cost, so a free step goes to the front.
      zh: 格点必须按花费从小到大出队，所以花费为 0 的一步要放到队首。
  - file: ../../reference/circuit-repair/wrong/tile_bounds.cpp
    expect: WA
    hint:
      en: R × C tiles have (R + 1) × (C + 1) corner points, and the lamp is at the last of them.
      zh: R × C 个元件有 (R + 1) × (C + 1) 个格点，灯泡在最后一个格点上。
  - file: ../../reference/circuit-repair/wrong/wrong_tile.cpp
    expect: WA
    hint:
      en: A step crosses the tile at the smaller row and the smaller column of its two ends.
      zh: 一步经过的元件，行号和列号分别是两个端点中较小的那个。
  - file: ../../reference/circuit-repair/wrong/stale_marks.cpp
    expect: WA
    hint:
      en: Reset the marks, and everything else, before each board.
      zh: 处理每块电路板之前，都要重置标记和其他状态。
  - file: ../../reference/circuit-repair/wrong/stale_distances.cpp
    expect: WA
    hint:
      en: Reset the distances, and everything else, before each board.
      zh: 处理每块电路板之前，都要重置距离和其他状态。
  - file: ../../reference/circuit-repair/wrong/never_steps_back.cpp
    expect: WA
    hint:
      en: The best route may climb back up; try all four diagonals.
      zh: 最优路线可能需要往上绕，四个斜向都要尝试。
  - file: ../../reference/circuit-repair/wrong/no_heap.cpp
    expect: TLE
    hint:
      en: Scanning 250,000 points for the nearest, every time, is too slow; use a deque or a heap.
      zh: 每次都扫描 25 万个格点来找最近的太慢了，请用双端队列或堆。
