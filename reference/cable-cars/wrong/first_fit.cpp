// WRONG: puts each kitten, heaviest first, in the first car with room, and never goes back.
#include <algorithm>
#include <iostream>
using namespace std;

int n, capacity, cars;
int weight[20], load[20];

int main() {
  cin >> n >> capacity;
  for (int i = 0; i < n; i++) cin >> weight[i];
  sort(weight, weight + n);
  reverse(weight, weight + n);
  for (int i = 0; i < n; i++) {
    int car = 0;
    while (load[car] + weight[i] > capacity) car++;
    load[car] += weight[i];
    cars = max(cars, car + 1);
  }
  cout << cars << endl;
}
