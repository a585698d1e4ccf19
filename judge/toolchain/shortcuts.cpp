#include "judge/toolchain/shortcuts.hpp"

#include <algorithm>

#include "judge/toolchain/headers.hpp"
#include "judge/toolchain/includes.hpp"
#include "judge/toolchain/runtime.hpp"

namespace judge {
namespace {

std::size_t unit_index(const Layout& layout) {
  const fs::path unit = fs::path(layout.units.at(0)).lexically_normal();
  return std::find_if(layout.entries.begin(), layout.entries.end(),
                      [&](const Layout::Entry& entry) { return entry.name == unit; }) -
         layout.entries.begin();
}

Compiled compile_object(const Compiler& compiler, const Layout& layout) {
  const sandbox::Command plain{
      .arguments = compiler.invocation({"-c", layout.units[0], "-o", "submission.o"}),
      .copies = files_of(layout),
      .collect = "submission.o"};
  const std::size_t unit = unit_index(layout);
  const LeadingIncludes includes(layout.entries.at(unit).text);
  if (const auto header = PrecompiledHeaders(compiler).best_for(includes.headers())) {
    sandbox::Command quick = plain;
    quick.copies[unit].content = File::in_memory(includes.without(header->set));
    header->add_to(quick);
    Compiled object = compiler.run(quick);
    if (object.succeeded() || object.passed_limit) return object;
  }
  return compiler.run(plain);
}

Compiled link_object(const Compiler& compiler, const File& object) {
  if (std::optional<Compiled> linked = PrelinkedRuntime(compiler).link(object)) return *linked;
  return compiler.run({.arguments = compiler.invocation({"submission.o", "-o", "program"}),
                       .copies = {{"submission.o", object}},
                       .collect = "program"});
}

}  // namespace

Compiled compile_with_shortcuts(const Compiler& compiler, const Layout& layout, const Hash& key) {
  const Cache& cache = compiler.cache();
  // A static program is a hundred times its object, so it is kept only once it is asked for again.
  const Hash object_key = hash_of({key, "object"});
  const auto program_key = [&] {
    return hash_of({key, PrelinkedRuntime(compiler).is_ready() ? "static" : "dynamic"});
  };
  std::optional<Compiled> object = recall_compiled(cache, object_key);
  const bool seen_before = object.has_value();
  if (seen_before) {
    if (std::optional<Compiled> program = recall_compiled(cache, program_key())) return *program;
  } else {
    object = compile_object(compiler, layout);
    if (!object->succeeded()) return *object;
    remember_compiled(cache, object_key, *object);
  }
  Compiled program = link_object(compiler, object->files[0].content);
  program.log = object->log + program.log;
  if (seen_before && program.succeeded()) remember_compiled(cache, program_key(), program);
  return program;
}

Words leading_headers(const Layout& layout) {
  return LeadingIncludes(layout.entries.at(unit_index(layout)).text).headers();
}

}  // namespace judge
