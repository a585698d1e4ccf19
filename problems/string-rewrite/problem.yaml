title: {en: String Rewriting, zh: 字串变换}
aliases: [190]
source: NOIP 2002, senior division
chapter: bidirectional-bfs
order: 1
limits: {time: 2s, memory: 256MiB}
constants: {max_rules: 6, max_length: 20, max_steps: 10}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: one-step, input: "a b\na b\n"}
  - {name: no-rule-applies, input: "abc Abd\nAbd abc\nC d\n"}
  - {name: equal-strings, input: "ab ab\na b\n"}
  - name: longest-strings
    input: "abcdefghij0123456789 ABCDEFGHIJ9876543210\nabcdefghij0123456789 (A+B)\n(A+B) ABCDEFGHIJ9876543210\n"
  - {name: overlaps, input: "aaaxccc abxcdd\naa b\ncc dd\n"}
  - {name: middle-occurrence, input: "cbababa cbacaba\nb c\na d\n"}
  - {name: shared-strings, input: "aab cdd\na c\na d\nb d\nb e\n"}
  - {name: cyclic-rules, input: "abc abd\na b\nb c\nc a\nd d\n"}
  - {name: ten-steps, input: "abbbbbbbbbb bbbbbbbbbba\nab ba\n"}
  - {name: eleven-steps, input: "abbbbbbbbbbb bbbbbbbbbbba\nab ba\n"}
  - {name: ever-growing, input: "a b\na aa\nb bb\n"}
  - {name: ever-growing-both-ends, input: "a b\na aa\nbb b\n"}
  - {name: two-routes-1, input: "bbb ccc\nbb aa\na c\nb c\n"}
  - {name: two-routes-2, input: "ac accb\nb a\nbb bb\nc a\nb c\nc a\na cb\n"}
  - {name: small, generate: planted letters=3 length=8 rules=4 least=4}
  - {name: six-rules, generate: planted letters=4 length=max_length rules=max_rules least=8, count: 3}
  - {name: long-walk, generate: planted letters=4 length=14 rules=5 least=0}
  - {name: swaps, input: "abababababababab bbbababaabababaa\nab ba\nba ab\n"}
  - {name: wide-1, generate: lopsided mirrored=0}
  - {name: wide-2, generate: lopsided mirrored=1}
  - {name: many-swaps, input: "abcabcabcabcabcabcab bacbacbacbacbacbcbaa\nab ba\nba ab\nbc cb\ncb bc\nac ca\nca ac\n"}
explore: [explore length=3 rules=3, explore length=7 rules=max_rules]
solutions:
  - {file: ../../reference/string-rewrite/bidirectional_bfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/string-rewrite/textbook.cpp, expect: AC}
  - {file: ../../reference/string-rewrite/taking_turns.cpp, expect: AC}
  - {file: ../../reference/string-rewrite/brute_force.cpp, expect: AC, small_only: true}
  - file: ../../reference/string-rewrite/wrong/first_occurrence.cpp
    expect: WA
    hint:
      en: A rule can be applied at any of its occurrences, not just the first.
      zh: 规则可以用在左串出现的任何一处，不只是第一处。
  - file: ../../reference/string-rewrite/wrong/all_occurrences.cpp
    expect: WA
    hint:
      en: One step replaces one occurrence, not all of them.
      zh: 一步只替换一处，不是全部替换。
  - file: ../../reference/string-rewrite/wrong/skips_overlaps.cpp
    expect: WA
    hint:
      en: "Occurrences can overlap: aa occurs twice in aaa."
      zh: 左串的各处出现可能重叠：aa 在 aaa 中出现了两次。
  - file: ../../reference/string-rewrite/wrong/rules_not_reversed.cpp
    expect: WA
    hint:
      en: The search from B goes back in time, so it must use each rule from right to left.
      zh: 从 B 出发是倒着搜，每条规则都要从右到左使用。
  - file: ../../reference/string-rewrite/wrong/one_rule_per_left.cpp
    expect: WA
    hint:
      en: Several rules may share a left string; keep them all.
      zh: 多条规则的左串可能相同，每一条都要保留。
  - file: ../../reference/string-rewrite/wrong/single_state.cpp
    expect: WA
    hint:
      en: The first meeting is the shortest only if each turn expands a whole layer.
      zh: 只有每次扩展完整的一层，第一次相遇才一定是最短的。
  - file: ../../reference/string-rewrite/wrong/nine_steps.cpp
    expect: WA
    hint:
      en: Exactly 10 steps still counts as an answer.
      zh: 恰好 10 步也算有解。
  - file: ../../reference/string-rewrite/wrong/eleven_steps.cpp
    expect: WA
    hint:
      en: If 11 steps are needed, the output is NO ANSWER!
      zh: 需要 11 步时应输出 NO ANSWER!
  - file: ../../reference/string-rewrite/wrong/equal_strings.cpp
    expect: WA
    hint:
      en: When A equals B, the answer is 0.
      zh: A 和 B 相同时，答案是 0。
  - file: ../../reference/string-rewrite/wrong/no_cut_off.cpp
    expect: [TLE, MLE]
    hint:
      en: Rules such as a → aa make new strings for ever; stop after 10 layers in all.
      zh: a → aa 这样的规则会不断产生新串；两端合计扩展 10 层后就要停止。
  - file: ../../reference/string-rewrite/wrong/one_way.cpp
    expect: [TLE, MLE]
    hint:
      en: Ten layers from one end can hold millions of strings; search from both ends.
      zh: 只从一端搜 10 层可能有数百万个字符串，请从两端同时搜索。
