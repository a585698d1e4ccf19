#include "judge/toolchain/toolchain.hpp"

#include <algorithm>
#include <utility>

#include "judge/toolchain/headers.hpp"
#include "judge/toolchain/runtime.hpp"
#include "judge/toolchain/shortcuts.hpp"

namespace judge {
namespace {

bool has_shortcuts(const Language& language, const Layout& layout) {
  return !language.common_headers.empty() && layout.units.size() == 1;
}

Compiled compile_plainly(const Compiler& compiler, const Layout& layout, const Hash& key) {
  if (std::optional<Compiled> kept = recall_compiled(compiler.cache(), key)) return *kept;
  Compiled compiled = compiler.compile(layout);
  if (compiled.succeeded()) remember_compiled(compiler.cache(), key, compiled);
  return compiled;
}

}  // namespace

Toolchain::Toolchain(const Languages& languages, const Cache& cache, sandbox::Slots& slots,
                     ToolchainFiles files)
    : languages_(languages), cache_(cache), slots_(slots), files_(std::move(files)) {}

Compiler Toolchain::compiler_for(const Source& source, Purpose purpose) const {
  const Language& language = languages_.named(source.language);
  const bool checked = purpose == Purpose::diagnosis && !language.diagnose.empty();
  return {language, checked ? language.diagnose : language.compile, source.standard, cache_,
          slots_};
}

Build Toolchain::compile(const Source& source, Purpose purpose) {
  const Compiler compiler = compiler_for(source, purpose);
  const Language& language = compiler.language();
  const Layout layout(source, language);
  const Hash key = hash_of({compiler.identity(), layout.hash()});
  const bool quick = purpose != Purpose::diagnosis && has_shortcuts(language, layout);
  auto [compiled, link_as_usual] = quick ? compile_with_shortcuts(compiler, layout, key)
                                         : QuicklyCompiled{compile_plainly(compiler, layout, key)};
  if (quick && purpose == Purpose::submission) wish_for(compiler, layout);

  Build build{.log = layout.translate(compiled.log), .toolchain = compiler.description()};
  if (!compiled.succeeded()) {
    compiler.require_working();
    return build;
  }
  Words run = language.run;
  if (!run.empty()) run[0] = find_program(run[0], language, slots_.policy());
  build.program = {&language,
                   std::move(run),
                   std::move(compiled.files),
                   language.reserves_memory || purpose == Purpose::diagnosis,
                   layout.own_names,
                   std::move(link_as_usual)};
  return build;
}

void Toolchain::wish_for(const Compiler& compiler, const Layout& layout) {
  const Words headers = leading_headers(layout);
  if (!PrecompiledHeaders(compiler).lacks(headers) && !PrelinkedRuntime(compiler).is_lacking()) {
    return;
  }
  const std::lock_guard lock(mutex_);
  wishes_.insert(compiler.language().id + ":" + compiler.standard() + ":" + join(headers, " "));
}

Words Toolchain::take_wishes() {
  const std::lock_guard lock(mutex_);
  const std::set<std::string> taken = std::exchange(wishes_, {});
  return {taken.begin(), taken.end()};
}

void Toolchain::prepare_set(const Compiler& compiler, const Words& headers) {
  const PrelinkedRuntime runtime(compiler);
  const PrecompiledHeaders precompiled(compiler);
  if (!runtime.is_lacking() && !precompiled.lacks(headers)) return;
  const FileLock one_builder(cache_.folder() / "prepare.lock");
  if (runtime.is_lacking()) runtime.build(files_.data, slots_);
  if (precompiled.lacks(headers)) precompiled.build(headers, files_.plugin);
}

void Toolchain::prepare(const Words& wishes) {
  for (const std::string& wish : wishes) {
    const Words parts = split(wish, ':');
    if (parts.size() != 3) throw BadInput("`" + wish + "` is not LANGUAGE:STANDARD:HEADERS");
    const Words& standards = languages_.named(parts[0]).standards;
    if (!has(standards, parts[1])) {
      throw BadInput("the standard in `" + wish + "` must be one of " + join(standards, ", "));
    }
    prepare_set(compiler_for({parts[0], parts[1]}), split_words(parts[2]));
  }
  for (const Language& language : languages_.all()) {
    for (Words headers : language.common_headers) {
      std::ranges::sort(headers);
      const std::string standard = language.default_standard();
      prepare_set(compiler_for({language.id, standard}), headers);
    }
  }
}

void Toolchain::prepare_for(const Source& source) {
  const Compiler compiler = compiler_for(source);
  const Layout layout(source, compiler.language());
  if (has_shortcuts(compiler.language(), layout)) prepare_set(compiler, leading_headers(layout));
}

}  // namespace judge
