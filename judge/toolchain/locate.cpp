#include "judge/toolchain/locate.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <format>
#include <ranges>

#include "sandbox/process.hpp"

namespace judge {
namespace {

std::vector<fs::path> programs_named(const std::string& name) {
  const char* search_path = std::getenv("PATH");
  const Words folders = name.contains('/')
                            ? Words{"/"}
                            : split(search_path != nullptr ? search_path : "/usr/bin", ':');
  std::vector<fs::path> found;
  for (const fs::path folder : folders) {
    const fs::path path = folder / name;
    if (!path.is_absolute() || ::access(path.c_str(), X_OK) < 0) continue;
    // ccache stands in for compilers under their names, and needs a home to write to.
    if (fs::canonical(path).filename() != "ccache") found.push_back(path);
  }
  return found;
}

// Asked of GCC itself, since the program on PATH may be a script. It is given no user's input.
fs::path libgcc_of(const fs::path& driver, const Cache& cache) {
  const Hash key = hash_of({"libgcc", stamp_of(driver)});
  const std::optional<Words> known = cache.recall(Shelf::notes, key);
  if (known && fs::exists(known->at(0))) return known->at(0);
  const File output = File::in_memory();
  process::child(process::exe = driver.string(), process::args = Words{"-print-libgcc-file-name"},
                 process::posix::fd.bind(STDOUT_FILENO, output.descriptor()))
      .wait();
  fs::path path = fs::path(trim(output.read_all())).lexically_normal();
  cache.remember(Shelf::notes, key, {path});
  return path;
}

void locate_gcc(Language& language, const Cache& cache) {
  const std::vector<fs::path> drivers = programs_named(language.compile.at(0));
  if (drivers.empty()) return;
  // It is PREFIX/lib/gcc/TARGET/VERSION/libgcc.a.
  const fs::path libgcc = libgcc_of(drivers[0], cache);
  if (!libgcc.is_absolute()) return;
  const fs::path target = libgcc.parent_path().parent_path();
  const fs::path prefix = target.parent_path().parent_path().parent_path();
  const fs::path tools = prefix / target.filename();

  // GCC finds its parts beside its own path, which a link from another folder would hide.
  const bool at_home = fs::canonical(drivers[0].parent_path()) == prefix / "bin";
  Gcc& gcc = *language.gcc;
  gcc.driver = at_home ? drivers[0] : fs::canonical(drivers[0]);
  gcc.major_version = split(libgcc.parent_path().filename().string(), '.')[0];
  language.installation.append_range(
      Words{libgcc, prefix / "lib*/gcc/*/*/cc1*", tools / "bin/as", tools / "bin/ld"});
  language.readable.append_range(Words{prefix / "bin", prefix / "include", prefix / "lib",
                                       prefix / "lib64", prefix / "libexec", tools, gcc.driver});
  // A script may hand over to one further along PATH.
  language.readable.append_range(drivers | std::views::drop(1));
  if (prefix == "/usr") return;
  // Its linker learns from these where the system's libraries are.
  language.readable.append_range(Words{"/etc/ld.so.conf", "/etc/ld.so.conf.d"});
  // The system's libstdc++ may be too old for what this GCC compiles.
  gcc.environment.push_back(std::format("LD_RUN_PATH={0}/lib64:{0}/lib", prefix.string()));
}

// By name alone. Each path of a policy costs every slot a mount.
bool is_within_readable(const sandbox::Policy& policy, const std::string& path) {
  return std::ranges::any_of(policy.readable, [&](const std::string& root) {
    return (path + "/").starts_with(root + "/");
  });
}

}  // namespace

std::string find_program(const std::string& name, const Language& language,
                         const sandbox::Policy& policy) {
  if (language.gcc && !language.gcc->driver.empty() && name == language.compile.at(0))
    return language.gcc->driver;
  const std::vector<fs::path> found = programs_named(name);
  for (const fs::path& path : found) {
    if (has(policy.readable, path.string())) return path;
    if (policy.exposes(path.parent_path()) && policy.exposes(path)) return path;
  }
  const std::string absence = found.empty() ? "is not installed"
                                            : "the sandbox cannot read at " + found[0].string() +
                                                  "; see `readable` in docs/languages.md";
  throw NotInstalled(std::format(
      "{} needs {}, which {}{}", language.name, name, absence,
      language.package.empty() ? ""
                               : ". Install it with: sudo apt-get install " + language.package));
}

Languages with_gcc_located(Languages languages, const Cache& cache) {
  for (Language& language : languages.all()) {
    if (language.gcc) locate_gcc(language, cache);
  }
  return languages;
}

sandbox::Policy policy_for(const Languages& languages) {
  sandbox::Policy policy;
  for (const Language& language : languages.all()) {
    for (const std::string& path : expand_patterns(language.readable)) {
      if (!is_within_readable(policy, path)) policy.readable.push_back(path);
    }
    // For the build scripts of other judges' packages.
    const std::string folder = fs::path(language.gcc.value_or({}).driver).parent_path();
    if (!folder.empty() && !has(split(policy.search_path, ':'), folder)) {
      policy.search_path.insert(0, folder + ":");
    }
  }
  return policy;
}

}  // namespace judge
