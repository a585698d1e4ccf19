#include "judge/toolchain/headers.hpp"

#include <algorithm>

namespace judge {
namespace {

std::string header_text(const Words& set) {
  std::string text;
  for (const std::string& header : set) text += "#include <" + header + ">\n";
  return text;
}

Compiled precompile(const Compiler& compiler, const Words& set, const fs::path& plugin) {
  const Words arguments = {"-x", "c++-header", "prepared.h", "-o", "prepared.h.gch"};
  if (fs::exists(plugin)) {
    Compiled instantiated = compiler.run(
        {.arguments = compiler.invocation(Words{"-fplugin=./instantiate.so"} + arguments),
         .copies = {named_text("prepared.h", header_text(set) + "#pragma judge instantiate\n")},
         .links = {{"instantiate.so", File::open(plugin).sealed_copy()}},
         .collect = "*.gch"});
    if (instantiated.succeeded() && instantiated.log.empty()) return instantiated;
  }
  return compiler.run({.arguments = compiler.invocation(arguments),
                       .copies = {named_text("prepared.h", header_text(set))},
                       .collect = "*.gch"});
}

}  // namespace

void PrecompiledHeaders::Header::add_to(sandbox::Command& command) const {
  command.arguments.insert(command.arguments.end(), {"-include", "prepared.h"});
  // Should g++ turn the precompiled form down, it reads the text.
  command.copies.push_back(named_text("prepared.h", header_text(set)));
  command.links.push_back({"prepared.h.gch", file});
}

Hash PrecompiledHeaders::key_of(const Words& set) const {
  return hash_of({"headers", compiler_.identity(), join(set, " ")});
}

// The list is kept under the key of the empty set.
Words PrecompiledHeaders::known_sets() const {
  return compiler_.cache().recall(Shelf::notes, key_of({})).value_or(Words());
}

std::optional<PrecompiledHeaders::Header> PrecompiledHeaders::best_for(const Words& wanted) const {
  if (wanted.empty()) return std::nullopt;
  if (File exact = compiler_.cache().find_file(Shelf::headers, key_of(wanted))) {
    return Header{wanted, std::move(exact)};
  }
  std::optional<Header> best;
  for (const std::string& known : known_sets()) {
    const Words set = split_words(known);
    if (!std::includes(wanted.begin(), wanted.end(), set.begin(), set.end())) continue;
    const File file = compiler_.cache().find_file(Shelf::headers, key_of(set));
    if (file && (!best || file.size() > best->file.size())) best = {set, file};
  }
  return best;
}

bool PrecompiledHeaders::lacks(const Words& set) const {
  const Cache& cache = compiler_.cache();
  return !set.empty() && !cache.has_file(Shelf::headers, key_of(set)) &&
         !cache.recall(Shelf::notes, key_of(set));
}

void PrecompiledHeaders::build(const Words& set, const fs::path& plugin) const {
  const Cache& cache = compiler_.cache();
  const Compiled header = precompile(compiler_, set, plugin);
  // A warning would be missing from the logs of those who used it. The note stops further tries.
  if (!header.succeeded() || !header.log.empty()) {
    return cache.remember(Shelf::notes, key_of(set), {header.log});
  }
  cache.put_file(Shelf::headers, key_of(set), header.files[0].content);
  Words known = known_sets();
  std::erase_if(known, [&](const std::string& old) {
    return old == join(set, " ") || !cache.has_file(Shelf::headers, key_of(split_words(old)));
  });
  cache.remember(Shelf::notes, key_of({}), known + Words{join(set, " ")});
}

}  // namespace judge
