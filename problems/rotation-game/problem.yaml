title: {en: The Rotation Game, zh: 回转游戏}
aliases: [181]
chapter: ida-star
order: 2
limits: {time: 8s, memory: 256MiB}
constants: {max_boards: 30, max_moves: 11}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: one-board, generate: scrambled boards=1 moves=2}
  - {name: solved, generate: solved}
  - {name: single-moves, generate: single-moves}
  - {name: shallow, generate: scrambled boards=max_boards moves=4}
  # Equally short solutions end on different values. Each board comes in all six labellings.
  - {name: ties, file: tests/ties.in}
  # The value that starts commonest in the centre is not the quickest to gather.
  - {name: underdog, file: tests/underdog.in}
  # The answers hold all 48 pairs of moves that can follow one another, and each move three times in a row.
  - {name: move-pairs, file: tests/move-pairs.in}
  - {name: medium, generate: shuffled boards=max_boards moves=8, count: 2}
  - {name: sandwich, generate: sandwich moves=10}
  # Eleven moves each, none starting with A to D, so over half of the last round is searched.
  - {name: deepest, file: tests/deepest.in}
  - {name: large, generate: shuffled boards=max_boards moves=max_moves}
explore:
  - explore boards=2 fewest=0 most=3
  - explore boards=3 fewest=3 most=6
  - explore boards=8 fewest=6 most=7
solutions:
  - {file: ../../reference/rotation-game/ida_star.cpp, expect: AC, reference: true}
  - {file: ../../reference/rotation-game/distance_table.cpp, expect: AC}
  - {file: ../../reference/rotation-game/textbook.cpp, expect: AC}
  - file: ../../reference/rotation-game/wrong/rows_reversed.cpp
    expect: WA
    hint:
      en: A line moves towards its letter, so C and D shift right, and G and H shift left.
      zh: 每条线朝字母所在的方向移动：C、D 向右，G、H 向左。
  - file: ../../reference/rotation-game/wrong/no_value_when_solved.cpp
    expect: WA
    hint:
      en: Print the central value after "No moves needed" too.
      zh: 输出 "No moves needed" 之后，也要输出中央的数字。
  - file: ../../reference/rotation-game/wrong/centre_after_undo.cpp
    expect: WA
    hint:
      en: Print the value in the centre after the moves, not before them or after undoing them.
      zh: 要输出操作完成后中央的数字，而不是操作前或撤销后的。
  - file: ../../reference/rotation-game/wrong/commonest_only.cpp
    expect: WA
    hint:
      en: Any of the three values may be the quickest to gather, not only the commonest at the start.
      zh: 三个数字都可能最快聚到中央，不一定是开始时最多的那个。
  - file: ../../reference/rotation-game/wrong/value_by_value.cpp
    expect: WA
    hint:
      en: Of the shortest sequences for all three values, print the first in alphabetical order.
      zh: 要在三个数字的所有最短方案中，输出字典序最小的一个。
  - file: ../../reference/rotation-game/wrong/line_by_line.cpp
    expect: WA
    hint:
      en: Try the moves from A to H, so that the first sequence found is first in alphabetical order.
      zh: 按 A 到 H 的顺序尝试，最先找到的方案才是字典序最小的。
  - file: ../../reference/rotation-game/wrong/no_estimate.cpp
    expect: TLE
    hint:
      en: A move brings one new value into the centre; give up when too few moves are left.
      zh: 一次操作只能给中央换入一个数字；剩余步数不够时就应剪枝。
