# The chapters in teaching order. A problem names its chapter in its own spec.
chapters:
  - {id: flood-fill, title: {en: Flood fill, zh: 洪水填充}}
  - {id: shortest-paths, title: {en: Shortest paths by BFS, zh: BFS 最短路}}
  - {id: many-sources, title: {en: BFS from many sources, zh: 多源 BFS}}
  - {id: state-search, title: {en: BFS over states, zh: 最小步数模型}}
  - {id: zero-one-bfs, title: {en: 0-1 BFS, zh: 双端队列 BFS}}
  - {id: bidirectional-bfs, title: {en: Bidirectional BFS, zh: 双向 BFS}}
  - {id: a-star, title: {en: A* search, zh: A* 搜索}}
  - {id: connectivity, title: {en: DFS and connectivity, zh: DFS 连通性}}
  - {id: search-order, title: {en: DFS and search order, zh: DFS 搜索顺序}}
  - {id: pruning, title: {en: DFS and pruning, zh: DFS 剪枝}}
  - {id: iterative-deepening, title: {en: Iterative deepening, zh: 迭代加深}}
  - {id: meet-in-the-middle, title: {en: Meet in the middle, zh: 双向 DFS}}
  - {id: ida-star, title: {en: IDA* search, zh: IDA* 搜索}}
