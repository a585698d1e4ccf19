#include "judge/toolchain/shortcuts.hpp"

#include <algorithm>
#include <future>

#include "judge/toolchain/headers.hpp"
#include "judge/toolchain/includes.hpp"
#include "judge/toolchain/runtime.hpp"

namespace judge {
namespace {

std::size_t unit_index(const Layout& layout) {
  const fs::path unit = fs::path(layout.units.at(0)).lexically_normal();
  return std::ranges::find_if(layout.entries,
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

Compiled link_plainly(const Compiler& compiler, const File& object, const Hash& key) {
  const Hash program_key = hash_of({key, "dynamic"});
  if (std::optional<Compiled> kept = recall_compiled(compiler.cache(), program_key)) return *kept;
  Compiled linked =
      compiler.run({.arguments = compiler.invocation({"submission.o", "-o", "program"}),
                    .copies = {{"submission.o", object}},
                    .collect = "program"});
  if (linked.succeeded()) remember_compiled(compiler.cache(), program_key, linked);
  return linked;
}

// A static program is a hundred times its object, so it is kept only once it is asked for again.
std::optional<Compiled> link_quickly(const Compiler& compiler, const File& object, const Hash& key,
                                     bool asked_before) {
  const Hash program_key = hash_of({key, "static"});
  if (std::optional<Compiled> kept = recall_compiled(compiler.cache(), program_key)) return kept;
  std::optional<Compiled> linked = PrelinkedRuntime(compiler).link(object);
  if (linked && asked_before) remember_compiled(compiler.cache(), program_key, *linked);
  return linked;
}

}  // namespace

QuicklyCompiled compile_with_shortcuts(const Compiler& compiler, const Layout& layout,
                                       const Hash& key) {
  const Hash object_key = hash_of({key, "object"});
  std::optional<Compiled> object = recall_compiled(compiler.cache(), object_key);
  const bool asked_before = object.has_value();
  if (!asked_before) {
    object = compile_object(compiler, layout);
    if (!object->succeeded()) return {*object};
    remember_compiled(compiler.cache(), object_key, *object);
  }
  const File code = object->files[0].content;
  const std::optional<Compiled> quick = link_quickly(compiler, code, key, asked_before);
  QuicklyCompiled result{quick ? *quick : link_plainly(compiler, code, key)};
  result.compiled.log.insert(0, object->log);
  if (!quick) return result;
  const auto link = [compiler, code, key, quick] {
    const Compiled plain = link_plainly(compiler, code, key);
    return plain.succeeded() ? plain.files : quick->files;
  };
  result.link_as_usual = [once = std::async(std::launch::deferred, link).share()] {
    return std::shared_future(once).get();
  };
  return result;
}

Words leading_headers(const Layout& layout) {
  return LeadingIncludes(layout.entries.at(unit_index(layout)).text).headers();
}

}  // namespace judge
