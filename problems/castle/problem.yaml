title: {en: The Castle, zh: 城堡问题}
aliases: [1098]
source: IOI 1994
chapter: flood-fill
order: 2
limits: {time: 2s, memory: 256MiB}
constants: {max_side: 50, all_walls: 15}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: side-by-side, input: "1 2\n15 15\n"}
  - {name: one-above-another, input: "2 1\n15\n15\n"}
  - {name: largest-first, input: "2 3\n3 6 15\n9 12 15\n"}
  - {name: each-direction, input: "3 3\n11 6 7\n7 13 5\n9 10 12\n"}
  - {name: room-in-a-room, input: "3 3\n3 10 6\n5 15 5\n9 10 12\n"}
  - {name: inner-walls, generate: serpentine side=4}
  - {name: tiny, generate: random rows=4 columns=6 walls=50, count: 2}
  - {name: one-row, generate: random rows=1 columns=max_side walls=25}
  - {name: one-column, generate: random rows=max_side columns=1 walls=25}
  - {name: medium, generate: random rows=35 columns=20 walls=50}
  - {name: all-walls, generate: random rows=max_side columns=max_side walls=100}
  - {name: largest-last, generate: largest-last side=max_side}
  - {name: great-hall, generate: random rows=max_side columns=max_side walls=0}
  - {name: serpentine, generate: serpentine side=max_side}
  - {name: few-walls, generate: random rows=max_side columns=max_side walls=25}
  - {name: large, generate: random rows=max_side columns=max_side walls=52, count: 2}
explore: [explore side=3, explore side=7]
solutions:
  - {file: ../../reference/castle/bfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/castle/union_find.cpp, expect: AC}
  - file: ../../reference/castle/wrong/bits_mismatched.cpp
    expect: WA
    hint:
      en: Pair each bit with its own step; 1 is west, 2 north, 4 east and 8 south.
      zh: 每个二进制位要对应正确的方向：1 是西，2 是北，4 是东，8 是南。
  - file: ../../reference/castle/wrong/sides_swapped.cpp
    expect: WA
    hint:
      en: The first number is the count of rows, the second the count of columns.
      zh: 第一个数是行数，第二个数是列数。
  - file: ../../reference/castle/wrong/start_unmarked.cpp
    expect: WA
    hint:
      en: Mark the starting cell of a fill too, or it is reached and counted a second time.
      zh: 填充的起点也要标记，否则它会被再次访问、重复计数。
  - file: ../../reference/castle/wrong/start_counted_twice.cpp
    expect: WA
    hint:
      en: The area is one too large; count the starting cell only once.
      zh: 面积多了 1；起点只能计一次。
  - file: ../../reference/castle/wrong/start_not_counted.cpp
    expect: WA
    hint:
      en: The area is one too small; the starting cell is part of the room.
      zh: 面积少了 1；起点也是房间的一部分。
  - file: ../../reference/castle/wrong/area_not_reset.cpp
    expect: WA
    hint:
      en: Start the area afresh for each room.
      zh: 每个房间的面积都要重新从零开始统计。
  - file: ../../reference/castle/wrong/results_swapped.cpp
    expect: WA
    hint:
      en: Print the number of rooms first and the largest area second.
      zh: 先输出房间个数，再输出最大面积。
