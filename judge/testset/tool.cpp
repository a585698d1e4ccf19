#include "judge/testset/tool.hpp"

#include <cstring>

#include "judge/base/encoding.hpp"
#include "judge/testset/package_programs.hpp"

namespace judge {
namespace {

std::string describe_failure(const sandbox::Outcome& outcome, const ProblemLimits& limits) {
  using sandbox::Ending;
  switch (outcome.ending) {
    case Ending::exited:
      return "exited with status " + std::to_string(outcome.code);
    case Ending::signalled:
      return std::string("crashed (") + ::strsignal(outcome.code) + ")";
    case Ending::cpu_time:
    case Ending::wall_time:
      return "ran for more than " + describe(limits.time);
    case Ending::memory:
      return "used more than " + describe(limits.memory) + " of memory";
    case Ending::output:
    case Ending::scratch:
      return "wrote too much";
    case Ending::tasks:
      return "started too many threads";
    case Ending::starved:
    case Ending::cancelled:
      break;
  }
  throw std::runtime_error("the host is too busy to run the problem's programs");
}

}  // namespace

Tool::Tool(std::string role, fs::path file, fs::path library, ProblemLimits limits,
           Toolchain& toolchain, const Package* package)
    : role_(std::move(role)),
      file_(std::move(file)),
      library_(std::move(library)),
      limits_(limits),
      toolchain_(toolchain),
      package_(package) {}

ProblemFault Tool::fault(const std::string& what, std::string detail) const {
  return {{{file_}, role_, "the " + role_ + " " + what}, std::move(detail)};
}

const Source& Tool::source() {
  try {
    if (!source_) {
      const Languages& languages = toolchain_.languages();
      source_ = package_ != nullptr ? read_package_program(file_, *package_, languages)
                                    : read_authored_source(file_, library_, languages);
    }
  } catch (const BadInput& error) {
    throw fault(std::string("cannot be used: ") + error.what(), "");
  }
  return *source_;
}

const Hash& Tool::key() {
  const std::lock_guard lock(mutex_);
  if (*this && key_.empty()) {
    Words parts = {source().language};
    for (const SourceFile& file : source().files)
      parts.insert(parts.end(), {file.name, file.bytes});
    key_ = is_scripted(source())
               ? hash_of(parts)
               : Layout(source(), toolchain_.languages().named(source().language)).hash();
  }
  return key_;
}

const Program& Tool::program() {
  const std::lock_guard lock(mutex_);
  if (!build_) {
    build_ = is_scripted(source()) ? build_by_script(source(), toolchain_)
                                   : toolchain_.compile(source(), Purpose::tool);
  }
  if (!build_->program) throw fault("does not compile", build_->log);
  return *build_->program;
}

sandbox::Command Tool::command(const Call& call) {
  sandbox::Command command = program().command(limits_, call.arguments);
  command.input = call.input;
  command.links = call.files;
  command.collect = call.collect;
  if (!call.collect.empty())
    command.limits.scratch = std::max(command.limits.scratch, limits_.output);
  command.may_start_processes = is_scripted(*source_);
  return command;
}

sandbox::Outcome Tool::run_command(sandbox::Command request) {
  sandbox::Outcome outcome = toolchain_.slots().run(request);
  return relink_after(outcome, request) ? toolchain_.slots().run(request) : outcome;
}

bool Tool::relink_after(const sandbox::Outcome& outcome, sandbox::Command& command) {
  if (outcome.ending != sandbox::Ending::signalled || !program().link_as_usual) return false;
  command.executable = program().as_usual().files.at(0).content;
  return true;
}

void Tool::fail(const sandbox::Outcome& outcome, const std::string& occasion) const {
  throw fault(describe_failure(outcome, limits_) + " " + occasion, valid_utf8(outcome.errors));
}

}  // namespace judge
