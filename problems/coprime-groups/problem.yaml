title: {en: Coprime Groups, zh: 分成互质组}
aliases: [1118]
chapter: search-order
order: 3
limits: {time: 2s, memory: 256MiB}
constants: {max_count: 10, max_value: 10000}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: one-number, input: "1\n10000\n"}
  - {name: coprime-pair, input: "2\n1 9\n"}
  - {name: shared-factor, input: "2\n6 10\n"}
  - {name: not-adjacent, input: "3\n2 3 4\n"}
  - {name: greedy-trap-1, input: "4\n3 7 6 14\n"}
  - {name: odd-cycle, input: "5\n6 15 35 77 22\n"}
  - {name: small, generate: planted count=7 groups=3, count: 2}
  - {name: all-ones, input: "10\n1 1 1 1 1 1 1 1 1 1\n"}
  - {name: all-primes, input: "10\n9973 2 9967 3 9949 5 9941 7 9931 9929\n"}
  - {name: large-product, input: "10\n9973 9967 9949 9941 9931 9929 9923 9907 9901 9973\n"}
  - {name: large-factors, input: "10\n9409 8633 7921 4999 9998 9797 101 1 9999 10000\n"}
  # These defeat first fit in the given order, reversed, by value either way, and by number of clashes.
  - {name: greedy-trap-2, input: "10\n377 247 23 7 341 2035 14 2139 2465 19\n"}
  - {name: greedy-trap-3, input: "10\n161 8211 55 6882 494 299 1235 1309 2046 145\n"}
  - {name: greedy-trap-4, input: "10\n42 1131 5957 1265 715 391 9842 442 4785 17\n"}
  - {name: greedy-trap-5, input: "10\n323 5313 805 95 663 1495 8151 1914 1258 3059\n"}
  - {name: random, generate: random count=max_count, count: 2}
  - {name: few-groups, generate: planted count=max_count groups=3, count: 2}
  - {name: more-groups, generate: planted count=max_count groups=5, count: 2}
  - {name: all-equal, input: "10\n2 2 2 2 2 2 2 2 2 2\n"}
explore: [explore count=4, explore count=8]
solutions:
  - {file: ../../reference/coprime-groups/group_by_group.cpp, expect: AC, reference: true}
  - {file: ../../reference/coprime-groups/subsets.cpp, expect: AC}
  - {file: ../../reference/coprime-groups/textbook.cpp, expect: AC}
  - {file: ../../reference/coprime-groups/number_by_number.cpp, expect: AC}
  - file: ../../reference/coprime-groups/wrong/first_fit.cpp
    expect: WA
    hint:
      en: The first group that fits is not always the best choice; try the others too.
      zh: 第一个放得下的组不一定是最优选择，其他放法也要尝试。
  - file: ../../reference/coprime-groups/wrong/first_fit_ascending.cpp
    expect: WA
    hint:
      en: Sorting does not make the greedy choice right; search the other placements too.
      zh: 排序之后贪心仍然不对，其他放法也要搜索。
  - file: ../../reference/coprime-groups/wrong/first_fit_descending.cpp
    expect: WA
    hint:
      en: Taking the largest number first does not make the greedy choice right; search the other placements too.
      zh: 从大到小贪心仍然不对，其他放法也要搜索。
  - file: ../../reference/coprime-groups/wrong/last_member_only.cpp
    expect: WA
    hint:
      en: A number must be coprime with every member of its group, not only the last.
      zh: 新加入的数要与组内每个数都互质，而不只是最后一个。
  - file: ../../reference/coprime-groups/wrong/tests_divisibility.cpp
    expect: WA
    hint:
      en: Two numbers can share a factor though neither divides the other, as 6 and 10 do.
      zh: 两个数互不整除时也可能有公因数，例如 6 和 10。
  - file: ../../reference/coprime-groups/wrong/removes_duplicates.cpp
    expect: WA
    hint:
      en: Keep repeated values; equal numbers above 1 need separate groups.
      zh: 重复的数不能去掉：大于 1 的相同的数必须分在不同的组。
  - file: ../../reference/coprime-groups/wrong/product_overflows.cpp
    expect: WA
    hint:
      en: The product of a group can overflow even 64 bits; compare with its members one by one.
      zh: 一组数的乘积连 64 位整数也可能存不下，请逐个比较组内的数。
  - file: ../../reference/coprime-groups/wrong/all_assignments.cpp
    expect: TLE
    hint:
      en: Check each number as you place it, and treat all the empty groups as one choice.
      zh: 每放一个数就检查是否互质，并且所有空组只需尝试一个。
