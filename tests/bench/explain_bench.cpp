// How often explanations are found and right, and how long they take; see docs/explanations.md.
//
//   bench-explain LOG [SEED [MUTANTS [PROBLEM...]]]
//
// Adds a line to LOG for each program, passing over those that it holds, and sums the whole up.
#include <algorithm>
#include <format>
#include <fstream>
#include <print>
#include <random>

#include "judge/authoring/mutations.hpp"
#include "judge/base/lexer.hpp"
#include "judge/explain/explain.hpp"
#include "judge/explain/hints.hpp"
#include "judge/grading/grade.hpp"
#include "tests/bench/baseline.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/installation.hpp"

namespace judge::testing {
namespace {

const std::string bench_secret = "bench";
const Words fixed_size_puzzles = {"eight-puzzle", "magic-board", "rotation-game", "sudoku"};
const Words columns = split_words(
    "problem group name verdict kind bytes sound missed line true_line hint stray_hint wait");

using Row = std::map<std::string, std::string>;

struct Entrant {
  std::string group;  // right, wrong, mutant or overrun
  std::string name;
  std::string text;
  int true_line = 0;
};

// Each pushes one index out of range, so the line at fault is known beforehand.
std::vector<Entrant> overruns_of(const std::string& name, const std::string& text) {
  std::vector<Entrant> overruns;
  const std::vector<Token> tokens = tokenize(text);
  for (std::size_t at = 2; at + 1 < tokens.size(); ++at) {
    const bool is_use =
        std::string_view("( = ; { ) ! + < && || == != >= <=").contains(tokens[at - 2].text);
    if (tokens[at].text != "[" || tokens[at - 1].kind != Token::Kind::word || !is_use) continue;
    for (const char* shift : {"3000", "50000000", "-50000000"}) {
      const std::size_t offset = tokens[at].text.data() + 1 - text.data();
      overruns.push_back({"overrun", std::format("{}@{}:{}", name, offset, shift),
                          std::string(text).insert(offset, shift + std::string(" + ")),
                          tokens[at].line});
    }
  }
  return overruns;
}

std::vector<Entrant> entrants_of(const Problem& problem, const std::string& seed, int samples) {
  std::vector<Entrant> entrants;
  std::vector<Entrant> mutants;
  std::vector<Entrant> overruns;
  for (const Solution& solution : problem.solutions) {
    const std::string name = solution.file.stem();
    const std::string text = content_of(solution.file);
    entrants.push_back({solution.is_right() ? "right" : "wrong", name, text});
    if (!solution.is_right() || solution.is_reference || solution.small_only) continue;
    for (const Mutant& mutant : mutants_of(text)) {
      mutants.push_back(
          {"mutant", std::format("{}:{}:{}", name, mutant.line, mutant.after), mutant.source});
    }
    for (const Entrant& overrun : overruns_of(name, text)) overruns.push_back(overrun);
  }
  std::mt19937_64 random(derive_number(seed, {problem.slug}));
  for (const auto* pool : {&mutants, &overruns}) {
    std::sample(pool->begin(), pool->end(), std::back_inserter(entrants),
                pool == &mutants ? samples : (samples + 1) / 2, random);
  }
  return entrants;
}

bool holds_up(const Program& program, const std::string& input, Workshop& workshop) {
  const File file = File::in_memory(input);
  return workshop.validate(file, "").valid &&
         try_program(program, {file, workshop.answer(file, "")}, workshop,
                     workshop.problem().limits, "")
                 .verdict != Verdict::accepted;
}

// On a hidden test of up to 100 bytes, or in a longer search with seeds that explain() never uses.
bool is_wrong_on_some_small_input(const Program& program, Workshop& workshop) {
  for (const Test& test : build_tests(workshop, bench_secret).tests) {
    const File input = test.open(workshop.toolchain().cache()).input;
    if (input.size() <= Bytes{100} && holds_up(program, input.read_all(), workshop)) return true;
  }
  Effort effort(workshop, {});
  FreshInputs inputs(effort);
  Subject subject(program, effort);
  const Budget budget(effort, std::chrono::hours(1));
  for (int round = FreshInputs::rounds; round < 3 * FreshInputs::rounds; ++round) {
    const std::vector<Specimen>& specimens = inputs.round(round).specimens;
    if (budget.find_first(specimens.size(), [&](std::size_t at) {
          const Behaviour behaviour = subject.probe(specimens[at]);
          return behaviour.failed() && !is_for_cost(behaviour.verdict);
        })) {
      return true;
    }
  }
  return false;
}

// The hint that it would get if the problem did not know this mistake.
std::string stray_hint(Judge& judge, Problem problem, const Entrant& entrant,
                       const Program& program, const Result& result, bool fails_small) {
  for (Solution& solution : problem.solutions) {
    if (solution.file.stem() == entrant.name) solution.expected.clear();
  }
  const auto workshop = judge.open(problem);
  Effort effort(*workshop, {});
  FreshInputs inputs(effort);
  Subject subject(program, effort);
  const TestSet tests = build_tests(*workshop, bench_secret);
  const Solution* match =
      fails_small ? likely_mistake(subject, inputs)
                  : likely_mistake(subject, tests, tests.tests.at(result.tests.size() - 1));
  return match != nullptr ? match->file.stem().string() : "";
}

Row measure(Installation& here, Workshop& workshop, const Entrant& entrant, Milliseconds plain) {
  // The comment keeps its builds out of the cache of an earlier run.
  const Source source = here.source(entrant.text + "// " + random_secret() + "\n");
  const Build build = workshop.toolchain().compile(source);
  Row row = {{"verdict", "CE"}, {"true_line", std::to_string(entrant.true_line)}};
  if (!build.program) return row;
  // A right program has no verdict to explain, so it is given one.
  Result result{.verdict = Verdict::time_limit,
                .tests = {{workshop.problem().tests.at(0).name, true, Verdict::time_limit}}};
  if (entrant.group != "right")
    result = grade(build, build_tests(workshop, bench_secret), workshop);
  row["verdict"] = code_of(result.verdict);
  if (entrant.group == "overrun" && result.verdict != Verdict::runtime_error) return row;
  std::optional<Explanation> found;
  const Milliseconds wait =
      time_of([&] { found = explain(source, result, workshop, bench_secret); });
  if (!found) return row;
  row.insert({{"kind", found->kind},
              {"line", std::to_string(found->line)},
              {"hint", found->mistake},
              {"wait", std::format("{:.2f}", wait / plain)}});
  if (const std::optional<Evidence>& example = found->example) {
    row["bytes"] = std::to_string(example->input.bytes.size());
    row["sound"] = holds_up(*build.program, example->input.bytes, workshop) ? "yes" : "no";
  } else if (!is_for_cost(result.verdict) && entrant.group != "overrun") {
    row["missed"] = is_wrong_on_some_small_input(*build.program, workshop) ? "yes" : "no";
  }
  if (entrant.group == "wrong" && result.verdict == Verdict::wrong_answer) {
    row["stray_hint"] = stray_hint(here.judge(), workshop.problem(), entrant, *build.program,
                                   result, found->example.has_value());
  }
  return row;
}

std::vector<Row> read_rows(const fs::path& log) {
  std::vector<Row> rows;
  for (const std::string& line : split_lines(fs::exists(log) ? content_of(log) : "")) {
    const Words cells = split(line, '\t');
    Row& row = rows.emplace_back();
    for (std::size_t at = 0; at < columns.size(); ++at) row[columns[at]] = cells.at(at);
  }
  return rows;
}

void measure_problem(Installation& here, const Problem& problem, const fs::path& log,
                     std::vector<Entrant> entrants) {
  for (Row& row : read_rows(log)) {
    std::erase_if(entrants, [&](const Entrant& entrant) {
      return row["problem"] == problem.slug && row["name"] == entrant.name;
    });
  }
  if (entrants.empty()) return;
  const auto workshop = here.judge().open(problem);
  const fs::path empty = here.files.write("empty.cpp", "#include <bits/stdc++.h>\nint main() {}\n");
  const Milliseconds plain = time_of([&] { compile_plainly(empty, here.files.path() / "empty"); });
  for (const Entrant& entrant : entrants) {
    Row row = measure(here, *workshop, entrant, plain);
    row.insert({{"problem", problem.slug}, {"group", entrant.group}, {"name", entrant.name}});
    Words cells;
    for (const std::string& column : columns) cells.push_back(row[column]);
    std::ofstream(log, std::ios::app) << join(cells, "\t") << "\n";
  }
}

void sum_up(const std::string& group, std::vector<Row> rows) {
  std::erase_if(rows, [&](Row& row) { return row["group"] != group || row["kind"].empty(); });
  const auto count = [&](auto test) { return std::ranges::count_if(rows, test); };
  const auto is_wrong = [](Row& row) { return row["verdict"] == "WA" || row["verdict"] == "RE"; };
  std::print("{}: {} explained\n", group, rows.size());
  if (group == "right") {
    return std::print("  given a failing input: {}\n",
                      count([](Row& r) { return !r["bytes"].empty(); }));
  }
  if (group == "overrun") {
    return std::print("  right line: {}\n",
                      count([](Row& r) { return r["line"] == r["true_line"]; }));
  }
  std::vector<double> sizes;
  std::vector<double> waits;
  for (Row& row : rows) {
    waits.push_back(std::stod(row["wait"]));
    if (row["bytes"].empty() || has(fixed_size_puzzles, row["problem"])) continue;
    sizes.push_back(std::stod(row["bytes"]));
  }
  if (sizes.empty()) return;
  const auto found = count([&](Row& r) { return is_wrong(r) && !r["bytes"].empty(); });
  std::print("  WA or RE: {}; wrong on some small input: {}; given one: {}\n", count(is_wrong),
             found + count([](Row& r) { return r["missed"] == "yes"; }), found);
  std::print("  inputs that are invalid or do not fail again: {}\n",
             count([](Row& r) { return r["sound"] == "no"; }));
  std::print("  input bytes: median {}, 90th percentile {}\n", median(sizes), quantile(sizes, 0.9));
  std::print("  wait in plain compiles: median {}, 90th percentile {}\n", median(waits),
             quantile(waits, 0.9));
  std::print("  RE: {}; given a line: {}\n", count([](Row& r) { return r["verdict"] == "RE"; }),
             count([](Row& r) { return r["verdict"] == "RE" && r["line"] != "0"; }));
  std::print("  given a hint: {}\n", count([](Row& r) { return !r["hint"].empty(); }));
  if (group != "wrong") return;
  std::print("  another's hint: {}; with its own left out: {}\n",
             count([](Row& r) { return !r["hint"].empty() && r["hint"] != r["name"]; }),
             count([](Row& r) { return !r["stray_hint"].empty(); }));
}

int run_bench(const Words& arguments) {
  if (arguments.empty()) {
    std::print(stderr, "usage: bench-explain LOG [SEED [MUTANTS [PROBLEM...]]]\n");
    return 2;
  }
  Installation here;
  const std::string seed = arguments.size() > 1 ? arguments[1] : "1";
  const int samples = arguments.size() > 2 ? std::stoi(arguments[2]) : 6;
  for (const Problem& problem : here.judge().course().problems()) {
    if (arguments.size() > 3 && !has(arguments, problem.slug)) continue;
    measure_problem(here, problem, arguments[0], entrants_of(problem, seed, samples));
  }
  for (const char* group : {"wrong", "mutant", "overrun", "right"}) {
    sum_up(group, read_rows(arguments[0]));
  }
  return 0;
}

}  // namespace
}  // namespace judge::testing

int main(int count, char** words) { return judge::testing::run_bench({words + 1, words + count}); }
