#include <algorithm>
#include <iostream>
#include <unordered_map>
using namespace std;

unordered_map<int, int> memo;

int best(int start, int goal) {
  if (goal <= start) return start - goal;
  if (goal == 1) return 1;
  if (memo.count(goal)) return memo[goal];
  int result = goal - start;
  result = min(result, best(start, goal / 2) + 1 + goal % 2);
  result = min(result, best(start, (goal + 1) / 2) + 1 + goal % 2);
  return memo[goal] = result;
}

int main() {
  int n, k;
  cin >> n >> k;
  cout << best(n, k) << endl;
}
