// WRONG: doubles whenever that brings the farmer closer, and walks otherwise.
#include <cstdio>
#include <cstdlib>

int main() {
  int x, cow;
  scanf("%d %d", &x, &cow);
  int minutes = 0;
  while (x != cow) {
    if (abs(x * 2 - cow) < abs(x - cow)) {
      x *= 2;
    } else {
      x += x < cow ? 1 : -1;
    }
    minutes++;
  }
  printf("%d\n", minutes);
}
