#include "judge/toolchain/compiler.hpp"

#include <algorithm>
#include <format>

namespace judge {
namespace {

using sandbox::Ending;

constexpr sandbox::Limits compile_limits = {.cpu_time = std::chrono::seconds(15),
                                            .wall_time = std::chrono::seconds(20),
                                            .memory = mib(1536),
                                            .output = mib(1),
                                            .scratch = mib(256),
                                            .tasks = 64,
                                            .cap_address_space = false};

// Up to this size a file goes inside its note, which saves waiting for the disk.
constexpr Bytes largest_inline_file = kib(256);

// g++ says so on a line that begins with its own name, unlike a message that quotes the source.
bool lost_a_child_to(const std::string& signal, const sandbox::Outcome& outcome) {
  if (outcome.exited_with(0)) return false;
  const Words lines = split_lines(outcome.errors);
  return std::ranges::any_of(lines, [&](const std::string& line) {
    if (line.starts_with(' ')) return false;
    const std::string rest = line.substr(std::min(line.find(':'), line.size()));
    return rest.starts_with(": fatal error: " + signal + " signal terminated") ||
           rest.starts_with(": internal compiler error: " + signal + " signal terminated");
  });
}

std::string limit_passed_by(const sandbox::Outcome& outcome) {
  // A file can be too long while it is mostly a hole, which takes no scratch space.
  switch (lost_a_child_to("File size limit exceeded", outcome) ? Ending::scratch : outcome.ending) {
    case Ending::cpu_time:
      return "time limit of " + describe(compile_limits.cpu_time);
    case Ending::wall_time:
      return "time limit of " + describe(compile_limits.wall_time);
    case Ending::memory:
      return "memory limit of " + describe(compile_limits.memory);
    case Ending::output:
    case Ending::scratch:
      return "limit of " + describe(compile_limits.scratch) + " on what it writes";
    case Ending::tasks:
      return "limit on processes";
    case Ending::starved:
    case Ending::cancelled:
      throw std::runtime_error("the host is too busy to compile");
    case Ending::exited:
    case Ending::signalled:
      break;
  }
  if (lost_a_child_to("Killed", outcome)) {
    throw std::runtime_error("the compiler was killed from outside; is the host out of memory?");
  }
  return "";
}

}  // namespace

std::optional<Compiled> recall_compiled(const Cache& cache, const Hash& key) {
  const std::optional<Words> note = cache.recall(Shelf::programs, key);
  if (!note) return std::nullopt;
  Compiled compiled{.log = note->at(0)};
  for (std::size_t i = 1; i < note->size(); i += 3) {
    const std::string& name = note->at(i);
    File content;
    if (note->at(i + 1).empty()) {
      content = File::in_memory(note->at(i + 2));
    } else if (const File kept = cache.find_file(Shelf::programs, note->at(i + 1))) {
      content = kept.sealed_copy();
    } else {
      return std::nullopt;
    }
    compiled.files.push_back({name, content});
  }
  return compiled;
}

void remember_compiled(const Cache& cache, const Hash& key, const Compiled& compiled) {
  Words note = {compiled.log};
  for (const auto& [name, content] : compiled.files) {
    if (content.size() <= largest_inline_file) {
      note.insert(note.end(), {name, "", content.read_all()});
    } else {
      const Hash file_key = hash_of({key, name});
      cache.put_file(Shelf::programs, file_key, content);
      note.insert(note.end(), {name, file_key, ""});
    }
  }
  cache.remember(Shelf::programs, key, note);
}

Compiler::Compiler(const Language& language, const Words& command, const std::string& standard,
                   const Cache& cache, sandbox::Slots& slots)
    : language_(language), standard_(standard), cache_(cache), slots_(slots) {
  Words* side = &before_sources_;
  for (const std::string& word : command) {
    if (word == "{sources}") {
      side = &after_sources_;
    } else {
      side->push_back(replace_all(word, "{standard}", standard));
    }
  }
  before_sources_.at(0) = find_program(command.at(0), language, slots.policy());
  Words parts = {join(before_sources_, " "), join(after_sources_, " "), language.keep,
                 join(language.environment, " "), stamp_of(before_sources_[0])};
  for (const std::string& path : expand_patterns(language.installation)) {
    parts.push_back(stamp_of(path));
  }
  identity_ = hash_of(parts);
}

std::string Compiler::description() const {
  const Hash key = hash_of({"version", identity_});
  std::optional<Words> version = cache_.recall(Shelf::notes, key);
  if (!version) {
    version = split_lines(run({.arguments = {before_sources_[0], "--version"}}).log);
    version->resize(1);
    cache_.remember(Shelf::notes, key, *version);
  }
  const Words options(before_sources_.begin() + 1, before_sources_.end());
  return std::string(trim(version->at(0) + " " + join(options, " ")));
}

Words Compiler::invocation(const Words& more) const { return before_sources_ + more; }

Compiled Compiler::compile(const Layout& layout) const {
  return run({.arguments = invocation(layout.units + after_sources_),
              .copies = files_of(layout),
              .collect = language_.keep});
}

Compiled Compiler::run(sandbox::Command command) const {
  command.limits = compile_limits;
  command.may_start_processes = true;
  command.environment = command.environment + language_.environment;
  if (language_.gcc) command.environment.append_range(language_.gcc->environment);
  sandbox::Outcome outcome = slots_.run(command);
  Compiled compiled{.log = outcome.output.read(0, kib(16)) + outcome.errors};
  if (const std::string limit = limit_passed_by(outcome); !limit.empty()) {
    compiled.log = "The compiler passed its " + limit + ".\n" + compiled.log;
    compiled.passed_limit = true;
  }
  if (outcome.exited_with(0)) compiled.files = std::move(outcome.files);
  return compiled;
}

void Compiler::require_working() const {
  const Hash key = hash_of({"works", identity_, language_.probe});
  if (language_.probe.empty() || cache_.recall(Shelf::notes, key)) return;
  const Compiled probe = compile(Layout({.files = {{"probe", language_.probe}}}, language_));
  if (!probe.succeeded()) {
    throw std::runtime_error(std::format("{} cannot compile any program; reinstall {}.\n{}",
                                         before_sources_[0], language_.package, probe.log));
  }
  cache_.remember(Shelf::notes, key, {});
}

std::vector<sandbox::NamedFile> files_of(const Layout& layout) {
  std::vector<sandbox::NamedFile> files;
  files.reserve(layout.entries.size());
  for (const auto& [name, text] : layout.entries) files.push_back(named_text(name, text));
  return files;
}

}  // namespace judge
