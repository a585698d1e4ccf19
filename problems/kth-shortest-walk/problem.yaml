title: {en: K-th Shortest Walk, zh: 第K短路}
aliases: [178]
chapter: a-star
order: 1
limits: {time: 2s, memory: 256MiB}
constants: {max_vertices: 1000, max_edges: 10000, max_length: 100, max_k: 1000}
generator: generator.cpp
validator: validator.cpp
tests:
  - {name: no-edges, input: "1 0\n1 1 1\n"}
  - {name: one-loop, input: "1 1\n1 1 100\n1 1 3\n"}
  - {name: no-way-back, input: "2 1\n1 2 1\n1 1 1\n"}
  - {name: long-edge-first, input: "3 3\n1 3 9\n1 2 1\n2 3 2\n1 3 1\n"}
  - {name: one-way-streets, input: "4 6\n1 2 1\n2 4 1\n1 3 2\n3 4 1\n4 3 1\n4 2 50\n1 4 1\n"}
  - {name: equal-lengths, input: "4 5\n1 2 1\n1 3 2\n2 4 2\n3 4 1\n1 4 4\n1 4 2\n"}
  - {name: parallel-edges, input: "3 4\n3 2 4\n3 2 1\n3 2 4\n2 1 7\n3 1 3\n"}
  - {name: close-finish, input: "4 6\n1 4 4\n1 2 1\n2 3 1\n3 4 1\n1 3 3\n2 4 4\n1 4 1\n"}
  - {name: cycle-without-exit, input: "3 3\n1 2 1\n2 1 1\n3 1 1\n1 3 1\n"}
  - {name: dead-end-cycle, input: "3 4\n1 2 5\n1 3 1\n3 3 1\n3 3 2\n1 2 2\n"}
  - {name: tiny, generate: connected vertices=6 edges=14 longest=5 k=20, count: 2}
  - {name: just-enough, generate: stages a=10 b=10 c=10 k=max_k}
  - {name: one-short, generate: stages a=9 b=3 c=37 k=max_k}
  - {name: unreachable, generate: unreachable vertices=60 edges=400 k=500}
  - {name: dense, generate: connected vertices=30 edges=900 k=300}
  - {name: acyclic, generate: acyclic vertices=300 edges=3000 k=700}
  - {name: sparse, generate: connected vertices=max_vertices edges=1100 k=max_k}
  - {name: longest-answer, generate: ring}
  - {name: large-small-k, generate: connected vertices=max_vertices edges=max_edges k=2}
  - {name: large-ties, generate: connected vertices=max_vertices edges=max_edges longest=3 k=max_k}
  - {name: large-round-trip, generate: connected vertices=max_vertices edges=max_edges closed=1 k=max_k}
  - {name: large, generate: connected vertices=max_vertices edges=max_edges k=max_k, count: 2}
explore:
  - explore vertices=3 edges=5 longest=3 k=3
  - explore vertices=6 edges=16 longest=9 k=8
  - explore vertices=10 edges=40 longest=max_length k=30
solutions:
  - {file: ../../reference/kth-shortest-walk/a_star.cpp, expect: AC, reference: true}
  - {file: ../../reference/kth-shortest-walk/textbook.cpp, expect: AC}
  - {file: ../../reference/kth-shortest-walk/merge_lists.cpp, expect: AC}
  - file: ../../reference/kth-shortest-walk/wrong/counts_empty_walk.cpp
    expect: WA
    hint:
      en: A walk has at least one edge, so when S = T, staying put does not count.
      zh: 路径至少要有一条边，所以 S = T 时原地不动不算一条路径。
  - file: ../../reference/kth-shortest-walk/wrong/forward_estimate.cpp
    expect: WA
    hint:
      en: The estimate is the distance to T, so run Dijkstra from T on the reversed graph.
      zh: 估价应是到 T 的距离，要在反图上从 T 出发跑 Dijkstra。
  - file: ../../reference/kth-shortest-walk/wrong/counts_when_queued.cpp
    expect: WA
    hint:
      en: Walks leave the heap in order of length but do not enter it so; count T on removal.
      zh: 路径出堆时才按长度有序，入堆时并非如此；要在 T 出堆时计数。
  - file: ../../reference/kth-shortest-walk/wrong/merges_equal_lengths.cpp
    expect: WA
    hint:
      en: Different walks of the same length each take a place in the list.
      zh: 长度相同的不同路径要分别计数。
  - file: ../../reference/kth-shortest-walk/wrong/merges_parallel_edges.cpp
    expect: WA
    hint:
      en: Parallel edges make different walks; keep every edge.
      zh: 重边会形成不同的路径，每条边都要保留。
  - file: ../../reference/kth-shortest-walk/wrong/stops_at_target.cpp
    expect: WA
    hint:
      en: A walk may pass through T and come back to it.
      zh: 路径可以经过 T 之后再回到 T。
  - file: ../../reference/kth-shortest-walk/wrong/no_cap.cpp
    expect: [TLE, MLE]
    hint:
      en: A cycle that cannot reach T feeds the heap for ever; expand each vertex at most K times.
      zh: 到不了 T 的环会让堆永远不空；每个顶点至多扩展 K 次。
