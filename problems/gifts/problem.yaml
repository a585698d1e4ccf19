title: {en: Carrying Gifts, zh: 送礼物}
aliases: [171]
source: 算法竞赛进阶指南
chapter: meet-in-the-middle
order: 1
limits: {time: 4s, memory: 256MiB}
constants: {max_gifts: 46, max_weight: 2147483647}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: nothing-fits, input: "1 3\n2\n5\n3\n"}
  - {name: everything-fits, input: "200 7\n4\n64\n1\n16\n2\n32\n8\n"}
  - {name: exact-fit, input: "23 6\n10\n19\n3\n17\n20\n7\n"}
  - {name: heaviest-alone, input: "30 4\n8\n30\n9\n11\n"}
  - {name: light-ones-only, input: "12 6\n50\n5\n11\n3\n10\n4\n"}
  - {name: one-too-much, input: "20 6\n21\n12\n9\n14\n7\n10\n"}
  - {name: not-the-heaviest, input: "100 7\n33\n70\n31\n45\n34\n62\n51\n"}
  - {name: one-gift, input: "1 1\n1\n"}
  - {name: two-gifts, input: "10 2\n4\n7\n"}
  - {name: small, generate: spread gifts=11 capacity=1000 light=20 heavy=2, count: 2}
  - {name: largest-values, input: "2147483647 4\n2147483647\n2147483647\n2147483647\n2147483647\n"}
  - name: large-sums
    input: "2147483647 6\n2000000000\n1100000000\n1900000000\n1200000000\n1800000000\n100000000\n"
  # Three of the heavy gifts wrap round to a positive 32-bit total that looks better than the best.
  - name: larger-sums
    input: "2147483647 6\n2100000000\n2100000001\n140000000\n2100000002\n2100000003\n2100000004\n"
  - {name: medium, generate: spread gifts=21 capacity=max_weight light=50 heavy=3, count: 2}
  - {name: medium-needle, generate: needle gifts=29 light=50 heavy=6, count: 2}
  - {name: equal, generate: equal gifts=max_gifts}
  - {name: heavy, generate: spread gifts=max_gifts capacity=max_weight light=10 heavy=1}
  - {name: half-fit, generate: spread gifts=38 capacity=max_weight light=100 heavy=10}
  - {name: large-needle, generate: needle gifts=45 light=20 heavy=5}
  - {name: largest-needle, generate: needle gifts=max_gifts light=16 heavy=5}
  - {name: largest, generate: spread gifts=max_gifts capacity=max_weight light=60 heavy=5}
explore:
  - explore gifts=4 scale=10
  - explore gifts=9 scale=200
  - explore gifts=12 scale=max_weight
solutions:
  - {file: ../../reference/gifts/meet_in_the_middle.cpp, expect: AC, reference: true}
  - {file: ../../reference/gifts/merged_lists.cpp, expect: AC}
  - {file: ../../reference/gifts/textbook.cpp, expect: AC}
  - {file: ../../reference/gifts/brute_force.cpp, expect: AC, small_only: true}
  - file: ../../reference/gifts/wrong/int_overflow.cpp
    expect: [WA, RE]
    hint:
      en: Two weights can add up to more than an int holds; add them in 64 bits.
      zh: 两个重量之和可能超出 int 的范围，请用 64 位整数相加。
  - file: ../../reference/gifts/wrong/greedy.cpp
    expect: WA
    hint:
      en: Taking the heaviest gift that fits can shut out a better set of lighter ones.
      zh: 每次拿放得下的最重礼物，可能错过由较轻礼物组成的更优方案。
  - file: ../../reference/gifts/wrong/count_first.cpp
    expect: [WA, RE]
    hint:
      en: The first line gives the capacity W first, then the count N.
      zh: 第一行先是承重 W，再是个数 N。
  - file: ../../reference/gifts/wrong/no_empty_subset.cpp
    expect: WA
    hint:
      en: The best choice may take nothing from one half, so keep the total 0.
      zh: 最优方案可能在某一半里一件也不选，所以要保留总和 0。
  - file: ../../reference/gifts/wrong/split_beyond_end.cpp
    expect: [RE, MLE]
    hint:
      en: Check N = 1 and N = 2; a split point such as N / 2 + 2 lies beyond the last gift.
      zh: 请检查 N = 1 和 N = 2：N / 2 + 2 这样的分界点会越过最后一件礼物。
  - file: ../../reference/gifts/wrong/all_subsets.cpp
    expect: TLE
    hint:
      en: There are too many subsets for one search; search each half and match the totals.
      zh: 子集太多，一次搜索不完；请分别搜索两半，再把总和配对。
  - file: ../../reference/gifts/wrong/table_by_weight.cpp
    expect: [MLE, TLE]
    hint:
      en: W can exceed two billion, far too much for a table indexed by weight.
      zh: W 可能超过二十亿，无法按重量开表。
