// Uses what learners' programs commonly use. The library code that it needs becomes the prelinked
// runtime, and its output then shows that the runtime works.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

struct Shape {
  virtual ~Shape() = default;
  virtual int sides() const = 0;
};

struct Square : Shape {
  int sides() const override { return 4; }
};

int use_containers(int size) {
  static const std::vector<int> numbers(size, 1);
  std::map<std::string, int> ordered = {{std::to_string(size), 1}};
  std::unordered_map<int, int> hashed = {{size, 1}};
  const std::list<int> list(numbers.begin(), numbers.end());
  const std::deque<int> deque(numbers.begin(), numbers.end());
  const std::unique_ptr<int[]> array(new int[size]{1});
  const std::function<int()> function = [&] { return array[0]; };
  return ordered.begin()->second + hashed.at(size) + list.front() + deque.at(0) + function();
}

}  // namespace

int main(int count, char** /*arguments*/) {
  std::ios::sync_with_stdio(false);
  int given = 0;
  std::cin >> std::ws >> given;
  std::cin.ignore();
  std::stringstream text;
  text << std::fixed << std::setprecision(1) << std::setw(3) << given / 2.0;
  std::string line;
  std::getline(text, line);
  std::mt19937 random(std::random_device{}() +
                      std::chrono::steady_clock::now().time_since_epoch().count());
  std::shuffle(line.begin(), line.begin() + count, random);
  const std::shared_ptr<Shape> shape = std::make_shared<Square>();
  try {
    throw std::runtime_error(line);
  } catch (const std::exception& error) {
    std::printf("%s %d ", error.what(), use_containers(count));
    std::fflush(stdout);
  }
  // No flush: that is for the library to do at exit.
  std::cout << dynamic_cast<Square&>(*shape).sides() << '\n';
}
