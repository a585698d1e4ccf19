title: {en: Birthday Cake, zh: 生日蛋糕}
aliases: [168]
source: NOI 1999
chapter: pruning
order: 4
# The intended search takes milliseconds. Without its main bound it takes 2 to 3 seconds at worst,
# so a longer limit would let that pass.
limits: {time: 1s, memory: 256MiB}
constants: {max_volume: 10000, max_layers: 20}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: smallest, input: "1\n1\n"}
  - {name: tiny-1, input: "8\n2\n"}
  - {name: tiny-2, input: "9\n2\n"}
  - {name: tiny-3, input: "10\n2\n"}
  - {name: narrow-win, input: "361\n4\n"}  # Lost by a bound on the area that is one too high.
  - {name: small, generate: random low=100 high=500 layers=3}
  - {name: medium, generate: random low=1000 high=3000 layers=5}
  - {name: one-layer-1, input: "9973\n1\n"}
  - {name: one-layer-2, input: "9409\n1\n"}
  - {name: one-layer-3, input: "10000\n1\n"}
  - {name: two-layers, generate: random low=5000 high=max_volume layers=2}
  - {name: many-layers-1, input: "8281\n13\n"}
  - {name: many-layers-2, input: "10000\n14\n"}
  - {name: many-layers-3, input: "10000\n20\n"}
  - {name: many-layers-4, generate: random low=8000 high=max_volume layers=10}
  - {name: large-1, input: "9993\n7\n"}
  - {name: large-2, input: "9876\n6\n"}
  - {name: large-3, input: "10000\n8\n"}
explore: [explore volume=40 layers=2, explore volume=400 layers=4, explore volume=2500 layers=7]
solutions:
  - {file: ../../reference/birthday-cake/dfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/birthday-cake/knapsack.cpp, expect: AC}
  - {file: ../../reference/birthday-cake/textbook.cpp, expect: AC}
  - file: ../../reference/birthday-cake/wrong/equal_radii.cpp
    expect: WA
    hint:
      en: Each layer must be strictly narrower than the one below.
      zh: 每一层的半径都必须严格小于下面一层。
  - file: ../../reference/birthday-cake/wrong/equal_heights.cpp
    expect: WA
    hint:
      en: Each layer must be strictly shorter than the one below.
      zh: 每一层的高度都必须严格小于下面一层。
  - file: ../../reference/birthday-cake/wrong/no_top_faces.cpp
    expect: WA
    hint:
      en: The top faces are exposed too, and together they equal the base of the bottom layer.
      zh: 朝上的面也露在外面，它们加起来等于最底层的底面积。
  - file: ../../reference/birthday-cake/wrong/top_per_layer.cpp
    expect: WA
    hint:
      en: Layers hide part of the top faces, so add the square of the bottom radius only.
      zh: 各层的顶面会被上一层遮住一部分，只需加上最底层半径的平方。
  - file: ../../reference/birthday-cake/wrong/volume_below.cpp
    expect: WA
    hint:
      en: The volume must be exactly N.
      zh: 体积必须恰好等于 N。
  - file: ../../reference/birthday-cake/wrong/prints_infinity.cpp
    expect: WA
    hint:
      en: Print 0 when no cake exists, not the value that the best area started from.
      zh: 无解时应输出 0，而不是最优解的初始值。
  - file: ../../reference/birthday-cake/wrong/prints_minus_one.cpp
    expect: WA
    hint:
      en: Print 0 when no cake exists, not -1.
      zh: 无解时应输出 0，而不是 -1。
  - file: ../../reference/birthday-cake/wrong/radius_cap.cpp
    expect: WA
    hint:
      en: The bottom radius can be as large as the square root of N.
      zh: 最底层的半径最大可达 N 的平方根。
  - file: ../../reference/birthday-cake/wrong/height_cap.cpp
    expect: WA
    hint:
      en: The bottom layer can be as tall as N.
      zh: 最底层的高度最大可达 N。
  - file: ../../reference/birthday-cake/wrong/no_volume_bound.cpp
    expect: TLE
    hint:
      en: Try large layers first, and prune with the side area of 2V / r that a remaining volume V needs.
      zh: 先试大的层，并利用剩余体积 V 至少需要 2V / r 的侧面积来剪枝。
