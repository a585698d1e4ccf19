title: {en: Counting Ponds, zh: 池塘计数}
aliases: [1097]
source: USACO November 2004
chapter: flood-fill
order: 1
limits: {time: 2s, memory: 256MiB}
constants: {max_side: 1000}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: one-dry, input: "1 1\n.\n"}
  - {name: one-wet, input: "1 1\nW\n"}
  - {name: row-ends, input: "3 4\n...W\nW...\n..W.\n"}
  - {name: each-direction, generate: directions}
  - {name: tiny, generate: random rows=4 columns=6 wet=35, count: 3}
  - {name: chessboard, generate: chessboard side=9}
  - {name: dry, generate: random rows=40 columns=30 wet=0}
  - {name: one-row, generate: random rows=1 columns=max_side wet=50}
  - {name: one-column, generate: random rows=max_side columns=1 wet=50}
  - {name: medium, generate: random rows=150 columns=120 wet=35}
  - {name: isolated, generate: isolated side=max_side}
  - {name: spiral, generate: spiral side=max_side}
  - {name: all-wet, generate: random rows=max_side columns=max_side wet=100}
  - {name: large, generate: random rows=max_side columns=max_side wet=40}
explore: [explore side=3, explore side=8]
solutions:
  - {file: ../../reference/pond-count/bfs.cpp, expect: AC, reference: true}
  - {file: ../../reference/pond-count/union_find.cpp, expect: AC}
  - {file: ../../reference/pond-count/recursive_fill.cpp, expect: AC}
  - file: ../../reference/pond-count/wrong/four_neighbours.cpp
    expect: WA
    hint:
      en: Cells that touch at a corner belong to the same pond.
      zh: 只有一个角相接的格子也属于同一个池塘。
  - file: ../../reference/pond-count/wrong/sides_swapped.cpp
    expect: WA
    hint:
      en: The first number is the count of rows, the second the count of columns.
      zh: 第一个数是行数，第二个数是列数。
  - file: ../../reference/pond-count/wrong/short_queue.cpp
    expect: [WA, RE]
    hint:
      en: One pond can put every cell in the queue, so it needs N × M entries.
      zh: 一个池塘可能让所有格子入队，队列需要 N × M 个位置。
  - file: ../../reference/pond-count/wrong/small_arrays.cpp
    expect: [WA, RE]
    hint:
      en: The field can be much larger than 100 × 100; size the arrays from the constraints.
      zh: 田地可能远大于 100 × 100，请按数据范围开数组。
  - file: ../../reference/pond-count/wrong/marks_on_removal.cpp
    expect: [TLE, MLE]
    hint:
      en: Mark a cell when it enters the queue, or it is queued again and again.
      zh: 格子入队时就要标记，否则它会被反复加入队列。
  - file: ../../reference/pond-count/wrong/clears_marks.cpp
    expect: TLE
    hint:
      en: Clearing a whole table for each pond costs N × M every time; keep one set of marks.
      zh: 每个池塘都清空整张表，每次要花 N × M 的时间；标记只需一份。
