// Depth-first search over the layers from the bottom up, cut by bounds on volume and area.
// Volumes and areas leave out the factor pi.
#include <algorithm>
#include <climits>
#include <cmath>
#include <iostream>
#include <vector>

int total_layers;
int best = INT_MAX;
// Of the top u layers together. Layer u from the top has a radius and a height of at least u.
std::vector<int> least_volume = {0};
std::vector<int> least_side_area = {0};

// Adds `layers` more layers, which must hold exactly `volume`, to a cake that shows `area` so far.
void stack(int layers, int volume, int area, int last_radius, int last_height) {
  if (layers == 0) {
    if (volume == 0) best = std::min(best, area);
    return;
  }
  // The best so far: even the smallest layers would add too much.
  if (area + least_side_area[layers] >= best) return;
  // The decisive bound. A layer's side is twice its volume over its radius, and every radius to
  // come is below the last.
  if (area + 2 * volume / last_radius >= best) return;

  // Infeasibility: this layer must leave enough volume for those above it.
  const int room = volume - least_volume[layers - 1];
  if (room < 0) return;
  // Search order: large layers first leave few choices above, and wide ones give good cakes early.
  const int widest = std::min(last_radius - 1, static_cast<int>(std::sqrt(room / layers)));
  for (int radius = widest; radius >= layers; --radius) {
    const int base = radius * radius;
    // Seen from above, all the top faces together make one disc the size of the bottom layer.
    const int top_area = layers == total_layers ? base : 0;
    for (int height = std::min(last_height - 1, room / base); height >= layers; --height) {
      stack(layers - 1, volume - base * height, area + top_area + 2 * radius * height, radius,
            height);
    }
  }
}

int main() {
  int volume = 0;
  std::cin >> volume >> total_layers;
  for (int u = 1; u <= total_layers; ++u) {
    least_volume.push_back(least_volume.back() + u * u * u);
    least_side_area.push_back(least_side_area.back() + 2 * u * u);
  }
  stack(total_layers, volume, 0, INT_MAX, INT_MAX);
  std::cout << (best == INT_MAX ? 0 : best) << '\n';
}
