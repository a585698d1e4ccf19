// Breadth-first search over the chains in which each sum uses the latest term. Such a chain is
// known to be among the shortest for every n below 12,509. One search serves all the cases.
#include <cstdio>
#include <vector>

constexpr int max_n = 100;

struct Node {
  int term;
  int parent;
};

std::vector<Node> nodes = {{1, -1}};

void print_chain(int node) {
  if (nodes[node].parent >= 0) print_chain(nodes[node].parent);
  std::printf("%d ", nodes[node].term);
}

int main() {
  std::vector<int> first_node(max_n + 1, -1);
  first_node[1] = 0;
  int head = 0;
  for (int n = 0; std::scanf("%d", &n) == 1 && n != 0;) {
    for (; first_node[n] < 0; ++head) {
      for (int earlier = head; earlier >= 0; earlier = nodes[earlier].parent) {
        const int sum = nodes[head].term + nodes[earlier].term;
        if (sum > max_n) continue;
        if (first_node[sum] < 0) first_node[sum] = static_cast<int>(nodes.size());
        nodes.push_back({sum, head});
      }
    }
    print_chain(first_node[n]);
    std::printf("\n");
  }
}
