// WRONG: refuses two different words if one occurs inside the other.
#include <algorithm>
#include <iostream>
#include <string>

int n, best;
std::string words[25];
int overlap[25][25], uses[25];

void dfs(const std::string& chain, int last) {
  best = std::max(best, static_cast<int>(chain.size()));
  uses[last]++;
  for (int i = 0; i < n; i++) {
    if (overlap[last][i] > 0 && uses[i] < 2) dfs(chain + words[i].substr(overlap[last][i]), i);
  }
  uses[last]--;
}

int main() {
  std::cin >> n;
  for (int i = 0; i < n; i++) std::cin >> words[i];
  char start;
  std::cin >> start;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      const std::string &a = words[i], &b = words[j];
      if (i != j && (a.find(b) != std::string::npos || b.find(a) != std::string::npos)) continue;
      int shorter = std::min(a.size(), b.size());
      for (int k = 1; k < shorter; k++) {
        if (a.substr(a.size() - k) == b.substr(0, k)) {
          overlap[i][j] = k;
          break;
        }
      }
    }
  }
  for (int i = 0; i < n; i++) {
    if (words[i][0] == start) dfs(words[i], i);
  }
  std::cout << best << std::endl;
}
