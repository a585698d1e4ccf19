title: {en: Distance to the Nearest One, zh: 矩阵距离}
aliases: [173]
source: 算法竞赛进阶指南
chapter: many-sources
order: 1
limits: {time: 2s, memory: 256MiB}
constants: {max_side: 1000}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: one-cell, input: "1 1\n1\n"}
  - {name: each-direction, input: "3 3\n000\n010\n000\n"}
  - {name: two-corners, input: "4 3\n100\n000\n000\n001\n"}
  - {name: row-ends, input: "4 5\n00001\n00000\n00000\n10000\n"}
  - {name: tiny, generate: random rows=5 columns=7 ones=4, count: 2}
  - {name: one-row, generate: random rows=1 columns=max_side ones=8}
  - {name: one-column, generate: random rows=max_side columns=1 ones=8}
  - {name: long-strip, generate: corner rows=2 columns=300}
  - {name: medium, generate: random rows=90 columns=70 ones=300}
  - {name: sparse, generate: random rows=max_side columns=max_side ones=12}
  - {name: lone-corner, generate: corner rows=max_side columns=max_side}
  - {name: all-ones, generate: band side=max_side percent=100}
  - {name: half-ones, generate: band side=max_side percent=50}
  - {name: dense, generate: random rows=max_side columns=max_side ones=100000}
explore:
  - explore rows=3 columns=3 ones=6
  - explore rows=8 columns=8 ones=12
  - explore rows=2 columns=600 ones=2
solutions:
  - {file: ../../reference/matrix-distance/bfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/matrix-distance/two_sweeps.cpp, expect: AC}
  - file: ../../reference/matrix-distance/wrong/reads_integers.cpp
    expect: WA
    hint:
      en: The digits of a row have no spaces between them; read them as a string or as characters.
      zh: 一行里的数字之间没有空格；请按字符串或逐个字符读入。
  - file: ../../reference/matrix-distance/wrong/diagonal_steps.cpp
    expect: WA
    hint:
      en: A diagonal neighbour is at Manhattan distance 2; step only up, down, left and right.
      zh: 斜向相邻的格子曼哈顿距离是 2；只能向上下左右扩展。
  - file: ../../reference/matrix-distance/wrong/one_source.cpp
    expect: WA
    hint:
      en: Put every 1 in the queue before the search starts.
      zh: 搜索开始前，要把所有的 1 都放进队列。
  - file: ../../reference/matrix-distance/wrong/byte_distances.cpp
    expect: WA
    hint:
      en: Distances go up to 1998, which does not fit in a byte.
      zh: 距离最大可达 1998，一个字节存不下。
  - file: ../../reference/matrix-distance/wrong/sides_swapped.cpp
    expect: WA
    hint:
      en: The first number is the count of rows, the second the count of columns.
      zh: 第一个数是行数，第二个数是列数。
  - file: ../../reference/matrix-distance/wrong/search_per_source.cpp
    expect: TLE
    hint:
      en: One search per 1 is too slow; a single search can start from all of them together.
      zh: 对每个 1 各搜索一次太慢；可以让所有的 1 同时出发，只搜索一次。
  - file: ../../reference/matrix-distance/wrong/compares_all_pairs.cpp
    expect: TLE
    hint:
      en: Do not search for the nearest 1 cell by cell; spread outwards from all the ones at once.
      zh: 不要逐格寻找最近的 1；应当从所有的 1 同时向外扩展。
