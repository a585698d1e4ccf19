title: {en: Book Sorting, zh: 排书}
aliases: [180]
chapter: ida-star
order: 1
limits: {time: 2s, memory: 256MiB}
constants: {max_cases: 10, max_books: 15, short_shelf: 11, max_long_shelves: 3}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: one-book, input: "1\n1\n1\n"}
  - {name: tiny-a, generate: listed skip=0 cases=9}
  - {name: tiny-b, generate: listed skip=9 cases=8}
  - {name: tiny-c, generate: listed skip=17 cases=8}
  - {name: tiny-d, generate: listed skip=25 cases=8}
  - {name: reversed, generate: reversed cases=max_cases}
  - {name: small, generate: shuffled books=7 cases=max_cases}
  - {name: medium, generate: shuffled books=9 cases=max_cases, count: 2}
  - {name: medium-moved, generate: moved books=short_shelf moves=4 cases=max_cases}
  - {name: few-runs, generate: runs books=max_books runs=1 cases=3}
  - name: at-the-ends
    input: |
      3
      15
      15 1 2 3 4 5 6 7 8 9 10 11 12 13 14
      15
      2 3 4 5 6 7 8 9 10 11 12 13 14 15 1
      15
      2 1 3 4 5 6 7 8 9 10 11 12 13 15 14
  # Every move must mend three breaks: 6 in two moves, 9 in three and 12 in four.
  - name: no-slack
    input: |
      3
      15
      1 4 5 2 3 6 7 8 12 13 14 9 10 11 15
      15
      1 3 2 4 7 8 5 6 9 10 13 14 11 12 15
      15
      1 3 2 4 7 5 6 8 10 9 11 14 12 13 15
  - {name: large-shuffled, generate: shuffled books=max_books cases=3}
  - {name: large-a, generate: moved books=max_books moves=3 cases=3}
  - {name: large-b, generate: moved books=max_books moves=4 cases=3, count: 2}
  - {name: large-c, generate: moved books=max_books moves=5 cases=3, count: 2}
  - {name: large-d, generate: moved books=max_books moves=6 cases=3}
  - {name: more-runs, generate: runs books=max_books runs=4 cases=3}
  - {name: many-runs, generate: runs books=max_books runs=7 cases=3}
explore: [explore cases=2 fewest=1 most=5, explore cases=2 fewest=6 most=10]
solutions:
  - {file: ../../reference/book-sort/ida_star.cpp, expect: AC, reference: true}
  - {file: ../../reference/book-sort/two_way_bfs.cpp, expect: AC}
  - {file: ../../reference/book-sort/textbook.cpp, expect: AC}
  - file: ../../reference/book-sort/wrong/single_books.cpp
    expect: WA
    hint:
      en: A move can carry a whole run of books, not just one.
      zh: 一次可以移动连续的一段书，而不只是一本。
  - file: ../../reference/book-sort/wrong/undivided_estimate.cpp
    expect: WA
    hint:
      en: One move can mend three breaks, so divide their number by 3, rounding up.
      zh: 一次操作最多能修复三个断点，估价应是断点数除以 3 再向上取整。
  - file: ../../reference/book-sort/wrong/prints_estimate.cpp
    expect: WA
    hint:
      en: The estimate is only a lower bound; the true count has to be searched for.
      zh: 估价只是下界，真正的步数还要靠搜索得到。
  - file: ../../reference/book-sort/wrong/stops_at_three.cpp
    expect: WA
    hint:
      en: Four moves still count, so search to depth 4 before giving up.
      zh: 四次操作也要输出次数，搜完深度 4 才能放弃。
  - file: ../../reference/book-sort/wrong/prints_five.cpp
    expect: WA
    hint:
      en: When four moves are not enough, print the words "5 or more".
      zh: 四次操作不够时，要输出 "5 or more"。
  - file: ../../reference/book-sort/wrong/not_restored.cpp
    expect: WA
    hint:
      en: Put the books back after a move fails, before trying the next one.
      zh: 一种操作失败后，要先把书放回原处，再尝试下一种。
  - file: ../../reference/book-sort/wrong/no_estimate.cpp
    expect: TLE
    hint:
      en: Four levels of 560 moves are too many; give up when the moves left cannot mend the breaks.
      zh: 每层 560 种操作，四层太多了；剩余步数修复不了所有断点时就应剪枝。
