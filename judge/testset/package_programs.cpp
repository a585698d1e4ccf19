#include "judge/testset/package_programs.hpp"

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/problem/package_files.hpp"

namespace judge {
namespace {

const SourceFile* file_named(const std::vector<SourceFile>& files, std::string_view name) {
  const auto found =
      std::ranges::find_if(files, [&](const SourceFile& file) { return file.name == name; });
  return found == files.end() ? nullptr : &*found;
}

std::string first_line_of(std::string_view text) {
  return std::string(text.substr(0, text.find('\n')));
}

// The ICPC format has two extensions of its own.
std::string usual_name(fs::path name) {
  if (name.extension() == ".C") return name.replace_extension(".cpp");
  return name.extension() == ".py3" ? name.replace_extension(".py") : name;
}

SourceFile read_program_file(const fs::path& path, const std::string& name,
                             const Package& package) {
  package.require_inside(path);
  const std::string text = package.substitute(read_text(path, largest_source));
  if (text.starts_with("#!") && first_line_of(text).contains("python2")) {
    throw BadInput(name + " is in Python 2, which is not supported");
  }
  return {usual_name(name), replace_all(text, "<testlib.h>", "\"testlib.h\"")};
}

std::vector<SourceFile> read_program_folder(const fs::path& folder, const Package& package,
                                            const Languages& languages) {
  const bool has_script = fs::exists(folder / "build") || fs::exists(folder / "run");
  std::vector<SourceFile> files;
  for (const auto& [name, path] : files_under(folder, package)) {
    const auto is_part = [name = usual_name(name)](const Language& language) {
      return language.compiles(name) || language.has_header(name);
    };
    if (std::ranges::any_of(languages.all(), is_part)) {
      files.push_back(read_program_file(path, name, package));
    } else if (const auto text = has_script ? decode_text(open_given(path).read(0, largest_source))
                                            : std::nullopt) {
      files.push_back({name, package.substitute(*text)});
    }
  }
  if (files.empty()) throw BadInput(folder.filename().string() + " is in no supported language");
  return files;
}

// Headers are put where the `#include` says, beside the file or in the package's library.
void add_headers(std::vector<SourceFile>& files, const fs::path& folder, const Package& package) {
  for (std::size_t next = 0; next < files.size() && next < most_source_files; ++next) {
    const fs::path includer = fs::path(files[next].name).parent_path();
    for (const std::string& included : quoted_includes(files[next].bytes)) {
      const std::string name = (includer / included).lexically_normal();
      if (file_named(files, name) != nullptr) continue;
      const fs::path beside = folder / name;
      const fs::path path =
          fs::exists(fs::symlink_status(beside)) ? beside : package.library / name;
      if (fs::exists(fs::symlink_status(path))) {
        files.push_back(read_program_file(path, name, package));
      } else if (included == "testlib.h") {
        throw BadInput("the package does not bring testlib.h; put it beside " + files[0].name);
      }
    }
  }
}

Build script_failure(const std::string& log) { return {.log = valid_utf8(log)}; }

}  // namespace

Source read_package_program(const fs::path& path, const Package& package,
                            const Languages& languages) {
  package.require_inside(path);
  if (fs::is_directory(path)) {
    std::vector<SourceFile> files = read_program_folder(path, package, languages);
    if (file_named(files, "build") != nullptr || file_named(files, "run") != nullptr) {
      return {.files = std::move(files)};
    }
    add_headers(files, path, package);
    return make_source(std::move(files), languages);
  }
  const Language* language = languages.of_file(usual_name(path));
  if (language == nullptr)
    throw BadInput(path.filename().string() + " is in no supported language");
  std::vector<SourceFile> files = {read_program_file(path, path.filename(), package)};
  add_headers(files, path.parent_path(), package);
  return make_source(std::move(files), languages, {language->id});
}

bool is_scripted(const Source& source) { return source.language.empty(); }

Build build_by_script(const Source& source, Toolchain& toolchain) {
  // Nothing in the sandbox can be made executable, so `run` is started from outside.
  sandbox::Command command{
      .arguments = {"/bin/sh", "-c", "chmod() { :; }; if [ -f build ]; then . ./build; fi"},
      .collect = "*"};
  for (const auto& [name, bytes] : source.files) {
    command.copies.push_back({name, File::in_memory(bytes)});
  }
  const Compiled built = toolchain.compiler_for({"c"}).run(std::move(command));
  Program program{.language = &toolchain.languages().named("c"), .files = built.files};
  const auto is_binary = [](const sandbox::NamedFile& file) {
    return file.content.read(0, {4}) == "\177ELF";
  };
  const auto run = std::ranges::find_if(
      built.files, [](const sandbox::NamedFile& file) { return file.name == "run"; });
  if (run == built.files.end()) return script_failure(built.log + "`build` left no `run`.\n");
  if (is_binary(*run)) {
    program.files = {*run};
  } else if (std::ranges::any_of(built.files, is_binary)) {
    return script_failure(
        "A `run` script that starts a compiled program is not supported. "
        "Have `build` name that program `run`.\n");
  } else {
    const std::string line = first_line_of(run->content.read(0, {256}));
    program.run =
        (line.starts_with("#!") ? split_words(line.substr(2)) : Words{"/bin/sh"}) + Words{"./run"};
  }
  return {.program = std::move(program), .log = valid_utf8(built.log)};
}

std::string objection_to(const Source& source, const Package& package) {
  if (package.languages && !has(*package.languages, source.language)) {
    return "This problem takes only these languages: " + join(*package.languages, ", ") + ".\n";
  }
  Bytes size;
  for (const SourceFile& file : source.files) size += Bytes{std::ssize(file.bytes)};
  if (size <= package.largest_source.value_or(size)) return "";
  return "This problem takes at most " + describe(*package.largest_source) + " of source.\n";
}

Source with_included_files(Source source, const Package& package) {
  auto included = package.included.find(source.language);
  if (included == package.included.end()) included = package.included.find("");
  if (included == package.included.end()) return source;
  for (const auto& [name, path] : included->second) {
    std::erase_if(source.files, [&, &name = name](auto& file) { return file.name == name; });
    source.files.push_back({name, package.substitute(read_text(path, largest_source))});
  }
  return source;
}

}  // namespace judge
