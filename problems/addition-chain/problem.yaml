title: {en: Addition Chains, zh: 加成序列}
aliases: [170]
chapter: iterative-deepening
order: 1
limits: {time: 2s, memory: 256MiB}
constants: {max_n: 100, max_cases: 100}
generator: generator.cpp
validator: validator.cpp
checker: checker.cpp
tests:
  - {name: one, input: "1\n0\n"}
  - {name: two, input: "2\n0\n"}
  - {name: powers-of-two, input: "4\n8\n16\n32\n64\n0\n"}
  - {name: repeats, input: "6\n6\n1\n3\n1\n6\n0\n"}
  - {name: small, generate: range low=1 high=14}
  - {name: shortcuts, input: "15\n23\n0\n"}
  - {name: medium, generate: random cases=12 high=50}
  - {name: largest, input: "100\n0\n"}
  - {name: longest, input: "71\n79\n87\n89\n91\n93\n94\n95\n0\n"}
  - {name: large, generate: random cases=30 high=max_n}
  - {name: in-order, generate: range low=1 high=max_n}
  - {name: shuffled, generate: range low=1 high=max_n shuffled=1}
explore: [explore cases=2 high=16, explore cases=3 high=max_n]
solutions:
  - {file: ../../reference/addition-chain/deepening.cpp, expect: AC, reference: true}
  - {file: ../../reference/addition-chain/star_chains_bfs.cpp, expect: AC}
  - {file: ../../reference/addition-chain/textbook.cpp, expect: AC}
  - file: ../../reference/addition-chain/wrong/binary_method.cpp
    expect: WA
    hint:
      en: Doubling and adding 1 is not always shortest; 15 needs only six terms.
      zh: 只用翻倍和加 1 不一定最短，15 只需要六项。
  - file: ../../reference/addition-chain/wrong/never_doubles.cpp
    expect: WA
    hint:
      en: The two earlier terms may be the same one, so a term can be doubled.
      zh: 相加的两项可以是同一项，也就是可以翻倍。
  - file: ../../reference/addition-chain/wrong/always_two_terms.cpp
    expect: WA
    hint:
      en: The chain for n = 1 is a single 1.
      zh: n = 1 时，序列只有一个 1。
  - file: ../../reference/addition-chain/wrong/prints_length.cpp
    expect: WA
    hint:
      en: Print only the terms, not how many there are.
      zh: 只输出各项，不要输出项数。
  - file: ../../reference/addition-chain/wrong/first_found.cpp
    expect: WA
    hint:
      en: Taking the largest sum each time gives a chain, but not always a shortest; limit the depth.
      zh: 每次取最大的和能得到一个序列，但不一定最短；请限制搜索深度。
  - file: ../../reference/addition-chain/wrong/every_chain.cpp
    expect: TLE
    hint:
      en: Chains can run to 100 terms, but no answer has more than 10; raise a depth limit step by step.
      zh: 序列可以长达 100 项，答案却不超过 10 项；请逐步放宽深度限制。
