title: {en: Peaks and Valleys, zh: 山峰和山谷}
aliases: [1106]
source: POI 2007
chapter: flood-fill
order: 3
limits: {time: 2s, memory: 256MiB}
constants: {max_side: 1000, max_height: 1000000000}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: one-cell, input: "1\n0\n"}
  - {name: flat, input: "3\n7 7 7\n7 7 7\n7 7 7\n"}
  - {name: extreme-heights, input: "2\n1000000000 999999999\n1 0\n"}
  - {name: corners, input: "3\n9 5 1\n5 5 5\n2 5 8\n"}
  - {name: row-ends, input: "4\n1 1 1 2\n2 1 1 1\n1 1 1 0\n0 1 1 1\n"}
  - {name: long-slope, input: "4\n1 2 1 1\n1 0 1 1\n1 1 1 1\n1 1 1 1\n"}
  - {name: tiny, generate: random side=6 highest=3, count: 3}
  - {name: chessboard, generate: chessboard side=9}
  - {name: small, generate: random side=40 highest=4}
  - {name: medium, generate: random side=200 highest=max_height}
  - {name: each-direction, generate: directions}
  - {name: serpentine, generate: serpentine side=max_side}
  - {name: large, generate: random side=max_side highest=2}
  - {name: all-distinct, generate: distinct side=max_side}
  - {name: plateau, generate: plateau side=max_side}
explore: [explore side=3, explore side=8]
solutions:
  - {file: ../../reference/peaks-valleys/bfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/peaks-valleys/union_find.cpp, expect: AC}
  - {file: ../../reference/peaks-valleys/recursive_fill.cpp, expect: AC}
  - file: ../../reference/peaks-valleys/wrong/peak_or_valley.cpp
    expect: WA
    hint:
      en: A flat map is both a peak and a valley; test the two conditions separately.
      zh: 完全平坦的地图既是山峰也是山谷；两个条件要分别判断。
  - file: ../../reference/peaks-valleys/wrong/skips_seen.cpp
    expect: WA
    hint:
      en: A neighbour that has been visited can still be higher or lower; compare before you skip it.
      zh: 访问过的邻居也可能更高或更低；先比较高度，再判断是否跳过。
  - file: ../../reference/peaks-valleys/wrong/four_neighbours.cpp
    expect: WA
    hint:
      en: Cells that touch at a corner are neighbours too.
      zh: 只有一个角相接的格子也算相邻。
  - file: ../../reference/peaks-valleys/wrong/outside_is_zero.cpp
    expect: WA
    hint:
      en: Cells outside the map are not neighbours; do not treat them as low ground.
      zh: 地图之外的格子不算邻居，不能把它们当作低地。
  - file: ../../reference/peaks-valleys/wrong/abandons_fill.cpp
    expect: WA
    hint:
      en: Always finish a fill, or the rest of the region is later taken for a new one.
      zh: 填充必须做完，否则区域剩下的部分之后会被当成新的区域。
  - file: ../../reference/peaks-valleys/wrong/fills_from_every_cell.cpp
    expect: TLE
    hint:
      en: Fill each region once, and keep its marks so that its other cells start no new fill.
      zh: 每个区域只填充一次；保留标记，区域里的其他格子就不必再填充。
