title: {en: Word Chain, zh: 单词接龙}
aliases: [1117]
chapter: search-order
order: 2
limits: {time: 2s, memory: 256MiB}
constants: {max_words: 20, max_length: 20}
generator: generator.cpp
validator: validator.cpp
# `calls` bounds the search, low enough for programs that compare the words afresh at every step.
tests:
  - {name: one-letter, input: "1\nq\nq\n"}
  - {name: one-word, input: "1\nenvelope\ne\n"}
  - {name: several-overlaps, input: "1\naaa\na\n"}
  - {name: no-links, input: "4\ncat\ncrown\nelephants\ncod\nc\n"}
  - {name: shortest-words, input: "5\na\nab\nb\nbc\ncc\na\n"}
  - {name: unreachable, input: "4\nunderstanding\nsun\nnet\nxylophones\ns\n"}
  - {name: letter-case, input: "5\nanticlockwise\nAxe\nEverything\neB\nbanana\nA\n"}
  - {name: contained, input: "3\naba\nabaca\ncaba\nc\n"}
  - {name: shared-words, input: "5\nab\naab\naaab\nbcd\naaaaab\na\n"}
  - {name: tiny, generate: random words=4 letters=2 length=6 calls=5000, count: 2}
  - {name: longest-overlap, generate: windows words=2 length=max_length step=1}
  - {name: long-overlaps, generate: windows words=9 length=max_length step=4}
  - {name: medium, generate: planted words=10 length=10 loops=50 calls=10000, count: 2}
  - {name: short-words, generate: random words=max_words letters=9 length=4 calls=30000, count: 2}
  - {name: ring, generate: ring words=max_words length=max_length}
  - {name: large, generate: planted words=max_words length=max_length loops=10 calls=20000, count: 3}
  - {name: dense, generate: dense words=5}
explore: [explore words=3 length=5 calls=2000, explore words=7 length=7 calls=2000]
solutions:
  - {file: ../../reference/word-chain/backtracking.cpp, expect: AC, reference: true}
  - {file: ../../reference/word-chain/layers.cpp, expect: AC}
  - {file: ../../reference/word-chain/textbook.cpp, expect: AC}
  - file: ../../reference/word-chain/wrong/largest_overlap.cpp
    expect: WA
    hint:
      en: When two words can overlap in several ways, the smallest overlap gives the longest string.
      zh: 两个单词有多种重合方式时，重合越短，接出的龙越长。
  - file: ../../reference/word-chain/wrong/one_use.cpp
    expect: WA
    hint:
      en: Each word may be used twice.
      zh: 每个单词可以使用两次。
  - file: ../../reference/word-chain/wrong/three_uses.cpp
    expect: WA
    hint:
      en: Each word may be used at most twice; yours can appear three times.
      zh: 每个单词最多使用两次，而你的程序允许使用三次。
  - file: ../../reference/word-chain/wrong/never_follows_itself.cpp
    expect: WA
    hint:
      en: A word may follow itself.
      zh: 单词可以接在它自己后面。
  - file: ../../reference/word-chain/wrong/refuses_contained.cpp
    expect: WA
    hint:
      en: Two words can be joined by a shorter overlap even if one contains the other.
      zh: 即使一个单词包含另一个，只要有更短的重合部分，两者仍然可以相接。
  - file: ../../reference/word-chain/wrong/first_start_only.cpp
    expect: WA
    hint:
      en: Try every word that begins with the starting letter.
      zh: 每个以起始字母开头的单词都要尝试。
  - file: ../../reference/word-chain/wrong/counts_not_restored.cpp
    expect: WA
    hint:
      en: Take back the use of a word when the search backs out of it.
      zh: 回溯时要把单词的使用次数减回去。
  - file: ../../reference/word-chain/wrong/ignores_case.cpp
    expect: WA
    hint:
      en: Capital and small letters are different letters.
      zh: 字母区分大小写。
