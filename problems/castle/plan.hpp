// What the generator and the validator both need to know about a floor plan.
#pragma once

#include <vector>

using Plan = std::vector<std::vector<int>>;

inline constexpr int west = 1;
inline constexpr int north = 2;
inline constexpr int east = 4;
inline constexpr int south = 8;

/// The area of a cell's room, which is wiped from the plan. The outer wall must be whole.
inline int wipe_room(Plan& plan, int row, int column) {
  constexpr int wiped = -1;
  const int walls = plan[row][column];
  if (walls == wiped) return 0;
  plan[row][column] = wiped;
  int area = 1;
  if ((walls & west) == 0) area += wipe_room(plan, row, column - 1);
  if ((walls & north) == 0) area += wipe_room(plan, row - 1, column);
  if ((walls & east) == 0) area += wipe_room(plan, row, column + 1);
  if ((walls & south) == 0) area += wipe_room(plan, row + 1, column);
  return area;
}

inline bool is_one_room(Plan plan) {
  const int cells = static_cast<int>(plan.size() * plan[0].size());
  return wipe_room(plan, 0, 0) == cells;
}
