title: {en: Catch That Cow, zh: 抓住那头牛}
aliases: [1100]
source: USACO Open 2007
chapter: shortest-paths
order: 3
limits: {time: 2s, memory: 256MiB}
constants: {max_position: 100000}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: both-at-zero, input: "0 0\n"}
  - {name: from-zero, input: "0 1\n"}
  - {name: to-zero, input: "3 0\n"}
  - {name: same-place, input: "7 7\n"}
  - {name: overshoot, input: "1 15\n"}
  - {name: step-back-first, input: "10 32\n"}
  - {name: walk-only, input: "21 24\n"}
  - {name: small, generate: ahead farmer=10 cow=100, count: 2}
  - {name: medium, generate: ahead farmer=100 cow=5000}
  - {name: same-far-place, input: "100000 100000\n"}
  - {name: far-overshoot, input: "50000 99999\n"}
  - {name: long-run-up, input: "75001 99998\n"}
  - {name: whole-line-forwards, input: "0 100000\n"}
  - {name: whole-line-backwards, input: "100000 0\n"}
  - {name: cow-behind, generate: behind}
  - {name: many-doublings, generate: ahead farmer=50 cow=max_position, count: 2}
  - {name: large, generate: ahead farmer=30000 cow=max_position}
explore: [explore most=12, explore most=200, explore most=max_position]
solutions:
  - {file: ../../reference/catch-cow/bfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/catch-cow/halving.cpp, expect: AC}
  - file: ../../reference/catch-cow/wrong/never_overshoots.cpp
    expect: WA
    hint:
      en: It can pay to double past the cow and then step back.
      zh: 先翻倍越过牛再往回走，有时反而更快。
  - file: ../../reference/catch-cow/wrong/greedy_doubling.cpp
    expect: WA
    hint:
      en: A few steps before a doubling can save many after it; search instead of choosing greedily.
      zh: 翻倍之前先走几步，可能省下之后的很多步；请用搜索，不要贪心。
  - file: ../../reference/catch-cow/wrong/indexes_before_check.cpp
    expect: RE
    hint:
      en: Check that X − 1 and 2X are in range before using them as indices.
      zh: 先检查 X − 1 和 2X 是否在范围内，再把它们用作下标。
  - file: ../../reference/catch-cow/wrong/doubles_past_table.cpp
    expect: [WA, RE]
    hint:
      en: A move can land beyond the end of your table; 2X reaches 200,000.
      zh: 移动后的位置可能超出数组末尾；2X 最大可达 200,000。
  - file: ../../reference/catch-cow/wrong/excludes_zero.cpp
    expect: WA
    hint:
      en: Position 0 is on the line too, and the cow may stand there.
      zh: 位置 0 也在数轴上，牛可能就在那里。
  - file: ../../reference/catch-cow/wrong/excludes_last.cpp
    expect: WA
    hint:
      en: Position 100,000 is allowed, both as the goal and on the way.
      zh: 位置 100,000 是合法的，既可以是终点，也可以途经。
  - file: ../../reference/catch-cow/wrong/always_moves.cpp
    expect: WA
    hint:
      en: When the farmer starts where the cow is, the answer is 0.
      zh: 农夫一开始就和牛在同一位置时，答案是 0。
  - file: ../../reference/catch-cow/wrong/no_marks.cpp
    expect: [TLE, MLE]
    hint:
      en: Queue each position only once, or the queue nearly triples with every minute.
      zh: 每个位置只应入队一次，否则每过一分钟队列就会扩大到近三倍。
