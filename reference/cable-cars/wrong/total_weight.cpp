// WRONG: divides the total weight by the capacity, as if kittens could be split.
#include <iostream>
using namespace std;

int main() {
  long long n, capacity, total = 0;
  cin >> n >> capacity;
  for (int i = 0; i < n; i++) {
    int weight;
    cin >> weight;
    total += weight;
  }
  cout << (total + capacity - 1) / capacity << endl;
}
