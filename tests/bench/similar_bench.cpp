// `judge similar` on solutions to one problem that are put together from random choices of style,
// with disguised copies planted among them. Usage: bench-similar [PROGRAMS]
#include <algorithm>
#include <format>
#include <print>
#include <random>

#include "judge/service/json.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/disguise.hpp"
#include "tests/support/installation.hpp"

namespace judge::testing {
namespace {

// Counts ponds by flood fill. Each «a@b@c» is one choice.
constexpr std::string_view pond_styles = R"(#include <bits/stdc++.h>
using namespace std;
«const int N = 1010; char g[N][N];@char g[1005][1005];@vector<string> g(1001);@string g[1002];»
«int n, m;@int n; int m;@int m = 0, n = 0;»
«bool seen[1010][1010];@int seen[1005][1005] = {};@bitset<1024> seen[1024];»
«int dx[8] = {-1,-1,-1,0,0,1,1,1}, dy[8] = {-1,0,1,-1,1,-1,0,1};@int dx[] = {1,1,0,-1,-1,-1,0,1};
int dy[] = {0,1,1,1,0,-1,-1,-1};@const int dx[8] = {0,0,1,-1,1,1,-1,-1}, dy[8] = {1,-1,0,0,1,-1,1,-1};»
bool wet(int x, int y) {
  «if (x < 0 || x >= n || y < 0 || y >= m) return false;@if (x < 0 || y < 0) return 0;
  if (x > n - 1 || y > m - 1) return 0;@if (!(0 <= x && x < n && 0 <= y && y < m)) return false;@
  if (min(x, y) < 0 || x == n || y == m) return false;»
  «return g[x][y] == 'W' && !seen[x][y];@return !seen[x][y] && g[x][y] != '.';@
  if (seen[x][y]) return false; return g[x][y] == 'W';»
}
void fill(int sx, int sy) {
  «queue<pair<int, int>> q;@stack<pair<int, int>> s; queue<pair<int, int>> q{};@
  typedef pair<int, int> P; queue<P> q;»
  «q.push({sx, sy}); seen[sx][sy] = true;@seen[sx][sy] = 1; q.emplace(sx, sy);@
  q.push(make_pair(sx, sy)), seen[sx][sy] = 1;»
  while («!q.empty()@q.size()@q.size() > 0») {
    «auto [x, y] = q.front();@int x = q.front().first, y = q.front().second;@
    auto t = q.front(); int x = t.first; int y = t.second;@int x, y; tie(x, y) = q.front();»
    q.pop();
    for («int i = 0; i < 8; i++@int i = 0; i <= 7; ++i@int i = 7; i >= 0; i--@int i = 0; i != 8; ++i») {
      «int a = x + dx[i], b = y + dy[i];@int a = dx[i] + x; int b = dy[i] + y;@
      int a = x, b = y; a += dx[i]; b += dy[i];»
      «if (!wet(a, b)) continue; seen[a][b] = true; q.push({a, b});@
      if (wet(a, b)) { q.emplace(a, b); seen[a][b] = 1; }@
      if (wet(a, b) == true) seen[a][b] = true, q.push(make_pair(a, b));»
    }
  }
}
int main() {
  «@ios::sync_with_stdio(false);@cin.tie(0);@ios_base::sync_with_stdio(0); cin.tie(nullptr);»
  «cin >> n >> m;@cin >> n; cin >> m;@if (!(cin >> n >> m)) return 0;»
  «for (int i = 0; i < n; i++) cin >> g[i];@for (int i = 1; i <= n; ++i) cin >> g[i - 1];@
  int r = 0; while (r < n) cin >> g[r++];»
  «int count = 0;@long long count = 0;@unsigned count{};»
  «for (int i = 0; i < n; i++) for (int j = 0; j < m; j++)@
  for (int j = 0; j < m; ++j) for (int i = 0; i < n; ++i)@
  for (int i = n - 1; i >= 0; i--) for (int j = m - 1; j >= 0; j--)» {
    «if (wet(i, j)) { fill(i, j); count++; }@if (!wet(i, j)) continue; ++count; fill(i, j);@
    if (wet(i, j)) count += 1, fill(i, j);»
  }
  «cout << count << endl;@printf("%d\n", (int)count);@cout << count << '\n';@cout << count;»
  «@return 0;»
}
)";

std::string styled_solution(std::mt19937& random) {
  const Words pieces = split(replace_all(replace_all(pond_styles, "«", "$"), "»", "$"), '$');
  std::string text;
  for (const std::string& piece : pieces) {
    const Words choices = split(piece, '@');
    text += choices[random() % choices.size()];
  }
  return text;
}

int run_similar_bench(int count) {
  constexpr int planted = 20;
  Installation here;
  std::mt19937 random(1);
  for (int i = 0; i < count - planted; ++i) {
    const std::string text = styled_solution(random);
    here.files.write(std::format("class/s{}/main.cpp", i), text);
    if (i < planted)
      here.files.write(std::format("class/s{}-copy/main.cpp", i), disguised(text, i));
  }
  Ended ended;
  const Milliseconds time = time_of([&] {
    ended = here.run({"similar", "class", "--problem", "pond-count", "--out", "s.html", "--json"});
  });
  if (ended.status != 0) throw std::runtime_error(ended.errors);
  const Json pairs = Json::parse(ended.output);
  const auto is_planted = [](const Json& pair) {
    return pair["students"][1] == pair["students"][0].get<std::string>() + "-copy";
  };
  const auto first_other = std::ranges::find_if_not(pairs, is_planted);
  std::print("{} programs: {:.2f} s, {}\n", count, time / 1000, describe(ended.peak_memory));
  std::print("{} of {} planted copies come before the first other pair, which shares {}%\n",
             first_other - pairs.begin(), planted,
             first_other == pairs.end() ? 0 : first_other->at("percent").get<int>());
  return first_other - pairs.begin() == planted ? 0 : 1;
}

}  // namespace
}  // namespace judge::testing

int main(int argc, char** argv) {
  return judge::testing::run_similar_bench(argc > 1 ? std::stoi(argv[1]) : 2000);
}
