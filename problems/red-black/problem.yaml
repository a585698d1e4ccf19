title: {en: Red and Black, zh: 红与黑}
aliases: [1113]
chapter: connectivity
order: 2
limits: {time: 2s, memory: 256MiB}
constants: {max_cases: 100, max_side: 20}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: one-tile, input: "1 1\n@\n0 0\n"}
  - {name: enclosed, input: "5 5\n.....\n.###.\n.#@#.\n.###.\n.....\n0 0\n"}
  - {name: corners, input: "3 3\n.#.\n#@#\n.#.\n0 0\n"}
  - {name: row-ends, input: "4 2\n.#@.\n.#..\n4 2\n..#.\n@.#.\n0 0\n"}
  - {name: smallest-floors, generate: exhaustive}
  - {name: tiny, generate: random cases=20 least=1 most=5 red=30, count: 2}
  - {name: strips, generate: strips length=max_side}
  - {name: serpentine, generate: serpentine side=max_side}
  - {name: all-black, generate: random cases=1 least=max_side most=max_side red=0}
  - {name: all-red, generate: random cases=3 least=max_side most=max_side red=100}
  - {name: small-after-large, generate: shrinking side=max_side}
  - {name: mixed-sizes, generate: random cases=max_cases least=1 most=max_side red=30}
  - {name: large, generate: random cases=max_cases least=max_side most=max_side red=38}
  - {name: large-open, generate: random cases=max_cases least=max_side most=max_side red=8}
explore: [explore side=3, explore side=6]
solutions:
  - {file: ../../reference/red-black/dfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/red-black/spreading.cpp, expect: AC}
  - {file: ../../reference/red-black/textbook.cpp, expect: AC}
  - file: ../../reference/red-black/wrong/sides_swapped.cpp
    expect: WA
    hint:
      en: The width comes first, then the height; there are H rows of W characters.
      zh: 先输入宽度，再输入高度：共 H 行，每行 W 个字符。
  - file: ../../reference/red-black/wrong/start_not_counted.cpp
    expect: WA
    hint:
      en: Each count is one too small. The starting tile counts too.
      zh: 每个答案都少了 1：起点那块瓷砖也要算上。
  - file: ../../reference/red-black/wrong/start_counted_twice.cpp
    expect: WA
    hint:
      en: Mark the starting tile before you leave it, or it is counted again.
      zh: 离开起点之前就要标记它，否则它会被再数一次。
  - file: ../../reference/red-black/wrong/stale_marks.cpp
    expect: WA
    hint:
      en: Clear the visited marks before each case.
      zh: 每组数据开始前都要清空访问标记。
  - file: ../../reference/red-black/wrong/stale_tiles.cpp
    expect: WA
    hint:
      en: Tiles of an earlier, larger floor are still in your array; clear it or check the bounds.
      zh: 数组里还留着之前更大房间的瓷砖，请清空数组或判断边界。
  - file: ../../reference/red-black/wrong/one_case.cpp
    expect: WA
    hint:
      en: There are several cases; keep reading until the line 0 0.
      zh: 输入有多组数据，要一直读到 0 0 为止。
  - file: ../../reference/red-black/wrong/answers_terminator.cpp
    expect: WA
    hint:
      en: The line 0 0 only ends the input; print nothing for it.
      zh: 0 0 只表示输入结束，不要为它输出答案。
  - file: ../../reference/red-black/wrong/diagonal_steps.cpp
    expect: WA
    hint:
      en: Tiles that touch only at a corner are not neighbours.
      zh: 只有一个角相接的瓷砖不算相邻。
  - file: ../../reference/red-black/wrong/undoes_marks.cpp
    expect: TLE
    hint:
      en: Each tile needs one visit; a search that undoes its marks walks every route.
      zh: 每块瓷砖只需访问一次；回溯时撤销标记会枚举所有路线。
