title: {en: Sticks, zh: 木棒}
aliases: [167]
source: ICPC Central Europe 1995
chapter: pruning
order: 3
limits: {time: 2s, memory: 256MiB}
constants: {max_cases: 300, max_pieces: 64, max_length: 50}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: one-piece, input: "1\n50\n0\n"}
  - {name: prime-total, input: "4\n2 7 3 5\n0\n"}
  - {name: longest-piece, input: "5\n1 50 25 49 25\n0\n"}
  - name: small
    input: "6\n2 3 2 2 3 2\n3\n2 2 2\n4\n3 3 3 1\n5\n4 4 4 3 3\n9\n15 3 2 11 4 1 8 8 8\n0\n"
  - {name: every-tiny-case, generate: exhaustive pieces=5 high=5}
  - {name: ones, generate: equal low=1 high=1}
  - {name: all-equal, generate: equal low=2 high=max_length}
  - {name: short-pieces, generate: random cases=max_cases pieces=9 low=2 high=9}
  - {name: few-rods, generate: cut cases=max_cases rods=3 parts=3 high=20}
  # Ahead of the tests on which the time without one of the rules depends on the seed.
  - {name: decoys, generate: decoy cases=max_cases}
  - {name: medium, generate: random cases=max_cases pieces=18 low=1 high=max_length}
  - {name: medium-rods, generate: cut cases=200 rods=6 parts=4 high=max_length}
  - {name: many-short, generate: random cases=40 pieces=max_pieces low=1 high=10}
  - {name: many-rods, generate: cut cases=40 rods=16 parts=4 high=max_length}
  - {name: many-long, generate: random cases=40 pieces=max_pieces low=30 high=max_length}
  - {name: large, generate: random cases=60 pieces=max_pieces low=1 high=max_length}
explore: [explore pieces=6 high=8, explore pieces=12 high=max_length]
solutions:
  - {file: ../../reference/sticks/dfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/sticks/by_counts.cpp, expect: AC}
  - {file: ../../reference/sticks/textbook.cpp, expect: AC}
  - {file: ../../reference/sticks/piece_by_piece.cpp, expect: AC}
  - {file: ../../reference/sticks/subset_dp.cpp, expect: AC, small_only: true}
  - file: ../../reference/sticks/wrong/greedy.cpp
    expect: WA
    hint:
      en: The longest piece that fits is not always right; be ready to take a piece back.
      zh: 能放下的最长小段未必是正确的选择，需要回溯。
  - file: ../../reference/sticks/wrong/total_not_tried.cpp
    expect: WA
    hint:
      en: There may have been just one rod, so try the total length too.
      zh: 原来可能只有一根木棒，总长度本身也要尝试。
  - file: ../../reference/sticks/wrong/any_divisor.cpp
    expect: WA
    hint:
      en: A length that divides the total may still be impossible to build from the pieces.
      zh: 能整除总长度的长度，未必真能用这些小段拼出来。
  - file: ../../reference/sticks/wrong/marks_not_cleared.cpp
    expect: WA
    hint:
      en: Clear the used marks before each case; a search that succeeds leaves them set.
      zh: 每组数据开始前要清空使用标记，搜索成功时它们不会被撤销。
  - file: ../../reference/sticks/wrong/no_first_piece_rule.cpp
    expect: TLE
    hint:
      en: Prune harder; for one thing, if a rod's first piece fails, the whole branch fails.
      zh: 剪枝还不够，例如一根木棒的第一段失败时，整个分支都不可能成功。
  - file: ../../reference/sticks/wrong/no_exact_fit_rule.cpp
    expect: TLE
    hint:
      en: Prune harder; for one thing, if a piece that completes a rod fails, the whole branch fails.
      zh: 剪枝还不够，例如恰好拼满一根木棒的那一段失败时，整个分支都不可能成功。
