title: {en: Sudoku, zh: 数独}
aliases: [166]
source: POJ 3074
chapter: pruning
order: 2
limits: {time: 2s, memory: 256MiB}
constants: {max_puzzles: 100}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: full-grid, generate: random puzzles=1 tries=0}
  - {name: one-blank, generate: random puzzles=1 tries=1}
  - {name: each-blank, generate: each-blank}
  - {name: only-first-row, generate: random puzzles=3 top=9 tries=9}
  - {name: easy, generate: random puzzles=max_puzzles tries=40}
  - {name: one-puzzle, generate: random puzzles=1, count: 2}
  - {name: medium, generate: random puzzles=30 tries=60}
  # Ahead of the tests on which the time for reading order depends on the seed.
  - {name: sparse-top, generate: sparse-top}
  - {name: empty-first-row, generate: random puzzles=10 top=9}
  - {name: hard, generate: random puzzles=10}
  - {name: many, generate: random puzzles=max_puzzles}
  - {name: seventeen-clues, generate: seventeen-clues}
explore: [explore puzzles=2 tries=12, explore puzzles=3 tries=81]
solutions:
  - {file: ../../reference/sudoku/fewest_candidates.cpp, expect: AC, reference: true}
  - {file: ../../reference/sudoku/exact_cover.cpp, expect: AC}
  - {file: ../../reference/sudoku/plain_arrays.cpp, expect: AC}
  - file: ../../reference/sudoku/wrong/ignores_boxes.cpp
    expect: [WA, TLE]
    hint:
      en: Each 3 × 3 box must also hold every digit once.
      zh: 每个 3 × 3 的宫里也必须恰好包含每个数字一次。
  - file: ../../reference/sudoku/wrong/sets_not_reset.cpp
    expect: WA
    hint:
      en: Reset the digits of every row, column and box before each puzzle.
      zh: 每道题开始前，都要重置各行、各列、各宫的数字集合。
  - file: ../../reference/sudoku/wrong/undoes_answer.cpp
    expect: WA
    hint:
      en: The grid comes out unchanged; stop at the first solution, or backtracking rubs it out.
      zh: 输出的盘面和输入一样；找到解后要立即停止，否则回溯会把它擦掉。
  - file: ../../reference/sudoku/wrong/forced_cells_only.cpp
    expect: WA
    hint:
      en: Some puzzles reach a point where no cell is forced; try a candidate and backtrack.
      zh: 有些题会遇到没有任何格子能唯一确定的局面，这时需要试填并回溯。
  - file: ../../reference/sudoku/wrong/end_as_puzzle.cpp
    expect: [WA, RE]
    hint:
      en: The line `end` closes the input, and nothing is printed for it.
      zh: 最后的 `end` 表示输入结束，不要为它输出任何内容。
  - file: ../../reference/sudoku/wrong/reading_order.cpp
    expect: TLE
    hint:
      en: Branch on the blank with the fewest candidates, not on the next one in reading order.
      zh: 每次选候选数字最少的空格分支，不要按从上到下、从左到右的顺序填。
