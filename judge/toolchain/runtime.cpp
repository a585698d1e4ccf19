#include "judge/toolchain/runtime.hpp"

#include <algorithm>

#include "judge/toolchain/program.hpp"
#include "judge/toolchain/symbols.hpp"

namespace judge {
namespace {

// Beside what the probe needs. Scanning has other names from C99 and again from C23.
constexpr const char* common_functions =
    "abs atoi atol atoll atof strtol strtoll strtoul strtoull strtod qsort bsearch rand srand exit "
    "abort calloc malloc realloc free clock time scanf sscanf fscanf __isoc99_scanf "
    "__isoc99_sscanf __isoc99_fscanf __isoc23_scanf __isoc23_sscanf __isoc23_fscanf printf fprintf "
    "sprintf snprintf __printf_chk __fprintf_chk __sprintf_chk __snprintf_chk __memcpy_chk "
    "__memset_chk __strcpy_chk __fdelt_chk __fread_chk puts fputs putchar putc fputc getchar getc "
    "fgetc fgets ungetc fread fwrite fflush freopen fopen fclose feof setvbuf __uflow __overflow "
    "read write memset memcpy memmove memcmp memchr strlen strcmp strncmp strcpy stpcpy strncpy "
    "strcat strchr strrchr strstr strtok isalpha isdigit isalnum isspace isupper islower toupper "
    "tolower __assert_fail sqrt sqrtf sqrtl cbrt pow exp log log2 log10 floor ceil round lround "
    "llround fmod fmax fmin hypot __popcountdi2 __divti3 __modti3 __udivti3 __umodti3";

bool is_mangled(const std::string& name) { return name.starts_with("_Z") || name.contains("."); }

}  // namespace

Hash PrelinkedRuntime::key_of(const char* part) const {
  return hash_of({"runtime", compiler_.identity(), common_functions, part});
}

std::optional<PrelinkedRuntime::Parts> PrelinkedRuntime::find() const {
  const Cache& cache = compiler_.cache();
  std::optional<Words> note = cache.recall(Shelf::notes, key_of("note"));
  if (!note) return std::nullopt;
  Parts parts{cache.find_file(Shelf::headers, key_of("first")),
              cache.find_file(Shelf::headers, key_of("last")), note->at(0), note->at(1),
              std::move(note->at(2))};
  return parts.first && parts.last ? std::optional(std::move(parts)) : std::nullopt;
}

bool PrelinkedRuntime::is_ready() const { return find().has_value(); }

bool PrelinkedRuntime::is_lacking() const {
  return !is_ready() && !compiler_.cache().recall(Shelf::notes, key_of("failed"));
}

std::optional<PrelinkedRuntime::Parts> PrelinkedRuntime::prelink(const File& probe,
                                                                 const fs::path& data) const {
  Words first = split_words(
      "-r -static -o first.o -l:crt1.o -l:crti.o -l:crtbeginT.o "
      "-Wl,-T,runtime.ld,--force-group-allocation,-X,-S");
  for (const std::string& name : split_words(common_functions) + read_symbols(probe).undefined) {
    first.push_back("-Wl,-u," + name);
  }
  first = first + split_words("-Wl,--start-group -lstdc++ -lm -lgcc -lgcc_eh -lc -Wl,--end-group");
  const Compiled head =
      compiler_.run({.arguments = compiler_.invocation(first),
                     .copies = {{"runtime.ld", File::open(data / "runtime.ld").sealed_copy()}},
                     .collect = "first.o"});
  const Compiled tail = compiler_.run(
      {.arguments = compiler_.invocation(split_words("-r -static -o last.o -l:crtend.o -l:crtn.o")),
       .collect = "last.o"});
  if (!head.succeeded() || !tail.succeeded()) return std::nullopt;

  // A path if this GCC has a linker of its own, or else the bare name.
  const std::string linker =
      compiler_.run({.arguments = compiler_.invocation({"-print-prog-name=ld.bfd"})}).log;
  Parts parts{head.files[0].content, tail.files[0].content, fs::path("/usr/bin") / trim(linker),
              File::open(data / "fence.ld").read_all(), " "};
  const Symbols symbols = read_symbols(parts.first);
  for (const std::string& name : symbols.defined + symbols.undefined) {
    if (!is_mangled(name) && name != "main") parts.plain_names += name + " ";
  }
  return fs::exists(parts.linker) ? std::optional(parts) : std::nullopt;
}

void PrelinkedRuntime::build(const fs::path& data, sandbox::Slots& slots) const {
  const Compiled probe = compiler_.run(
      {.arguments = compiler_.invocation({"-std=gnu++17", "-c", "probe.cpp"}),
       .copies = {{"probe.cpp", File::open(data / "runtime_probe.cpp").sealed_copy()}},
       .collect = "probe.o"});
  const std::optional<Parts> parts =
      probe.succeeded() ? prelink(probe.files[0].content, data) : std::nullopt;
  const auto works = [&] {
    const Compiled linked = link(*parts, probe.files[0].content);
    if (!linked.succeeded()) return false;
    sandbox::Command command = Program{&compiler_.language(), {}, linked.files}.command({});
    command.input = File::in_memory("7\n");
    const sandbox::Outcome outcome = slots.run(command);
    return outcome.exited_with(0) && outcome.output.read_all() == "3.5 5 4\n";
  };
  const Cache& cache = compiler_.cache();
  if (!parts || !works()) return cache.remember(Shelf::notes, key_of("failed"), {});
  cache.put_file(Shelf::headers, key_of("first"), parts->first);
  cache.put_file(Shelf::headers, key_of("last"), parts->last);
  cache.remember(Shelf::notes, key_of("note"), {parts->linker, parts->script, parts->plain_names});
}

Compiled PrelinkedRuntime::link(const Parts& parts, const File& object) const {
  return compiler_.run(
      {.arguments = {parts.linker, "-static", "-s", "-T", "fence.ld", "first.o", "own.o", "last.o",
                     "-o", "program"},
       .copies = {named_text("fence.ld", parts.script)},
       .links = {{"first.o", parts.first}, {"own.o", object}, {"last.o", parts.last}},
       .collect = "program"});
}

std::optional<Compiled> PrelinkedRuntime::link(const File& object) const {
  const std::optional<Parts> parts = find();
  if (!parts) return std::nullopt;
  // A global named `index` or `time` would take the library's place in its own calls.
  const Words defined = read_symbols(object).defined;
  if (std::ranges::any_of(defined, [&](const std::string& name) {
        return !is_mangled(name) && parts->plain_names.contains(" " + name + " ");
      })) {
    return std::nullopt;
  }
  Compiled linked = link(*parts, object);
  return linked.succeeded() ? std::optional(std::move(linked)) : std::nullopt;
}

}  // namespace judge
