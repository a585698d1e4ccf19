title: {en: Counting Knight's Tours, zh: 马走日}
aliases: [1116]
chapter: search-order
order: 1
limits: {time: 2s, memory: 256MiB}
constants: {max_cases: 9, max_side: 9, max_cells: 28}
generator: generator.cpp
validator: validator.cpp
# Plain backtracking is slow on the largest boards, so no test has more than two of 25 cells or more.
tests:
  - {name: one-cell, input: "1\n1 1 0 0\n"}
  - {name: single-lines, input: "6\n1 2 0 0\n2 1 1 0\n1 3 0 1\n1 9 0 8\n9 1 4 0\n1 1 0 0\n"}
  - {name: no-tours, input: "9\n2 2 0 0\n2 3 0 0\n3 3 0 0\n3 3 1 1\n2 9 1 8\n9 2 0 0\n4 4 0 0\n3 5 0 0\n6 3 5 2\n"}
  - {name: small-boards, input: "9\n3 4 0 0\n3 4 1 0\n3 4 0 1\n3 4 1 3\n3 4 2 3\n4 3 0 1\n4 3 1 0\n4 3 3 2\n4 3 3 1\n"}
  - {name: repeated-case, input: "4\n4 5 0 1\n4 5 0 1\n1 1 0 0\n4 5 3 2\n"}
  - {name: small, generate: random cases=max_cases cells=21, count: 2}
  - {name: narrow, generate: starts cases=max_cases rows=3 columns=7}
  - {name: medium, generate: starts cases=max_cases rows=4 columns=5}
  - {name: long, generate: starts cases=5 rows=3 columns=8}
  - {name: wide, input: "3\n4 6 0 2\n6 4 4 3\n4 6 2 1\n"}
  - {name: square, input: "2\n5 5 0 0\n5 5 2 2\n"}
  - {name: longest, input: "2\n3 9 2 8\n9 3 7 1\n"}
  - {name: largest-1, input: "2\n4 7 0 0\n4 7 1 3\n"}
  - {name: largest-2, input: "1\n7 4 4 3\n"}
explore: [explore cells=12, explore cells=21]
solutions:
  - {file: ../../reference/knight-tours/backtracking.cpp, expect: AC, reference: true}
  - {file: ../../reference/knight-tours/layers.cpp, expect: AC}
  - {file: ../../reference/knight-tours/textbook.cpp, expect: AC}
  - file: ../../reference/knight-tours/wrong/marks_not_undone.cpp
    expect: WA
    hint:
      en: Nearly every tour is missed. Check the eight jumps, and that each mark is undone on the way back.
      zh: 几乎所有遍历都漏掉了。请检查八个方向，以及回溯时是否撤销了标记。
  - file: ../../reference/knight-tours/wrong/start_not_marked.cpp
    expect: WA
    hint:
      en: Mark the starting cell too, or the knight can visit it a second time.
      zh: 起点也要标记，否则马会再次跳回起点。
  - file: ../../reference/knight-tours/wrong/start_not_counted.cpp
    expect: WA
    hint:
      en: You always print 0. Check the depth; a tour has n × m cells, start included, but one jump fewer.
      zh: 输出总是 0。请检查深度：一次遍历连同起点共 n × m 个格子，跳跃次数比它少 1。
  - file: ../../reference/knight-tours/wrong/stops_one_short.cpp
    expect: WA
    hint:
      en: You count paths that are one cell short of covering the board.
      zh: 统计的路径还差一个格子才走遍棋盘。
  - file: ../../reference/knight-tours/wrong/total_not_reset.cpp
    expect: WA
    hint:
      en: Set the count back to 0 before each case.
      zh: 每组数据开始前都要把计数清零。
  - file: ../../reference/knight-tours/wrong/sides_swapped.cpp
    expect: WA
    hint:
      en: The coordinate x runs from 0 to n - 1, and y from 0 to m - 1.
      zh: x 的范围是 0 到 n - 1，y 的范围是 0 到 m - 1。
  - file: ../../reference/knight-tours/wrong/first_tour_only.cpp
    expect: WA
    hint:
      en: Count all the tours, not only whether there is one.
      zh: 要统计所有遍历，而不只是判断是否存在。
