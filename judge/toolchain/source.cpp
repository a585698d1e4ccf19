#include "judge/toolchain/source.hpp"

#include <algorithm>

#include "judge/base/encoding.hpp"

namespace judge {
namespace {

constexpr std::size_t most_folder_entries = 20000;

const Language& choose_language(const std::vector<SourceFile>& files, const Languages& languages) {
  const Language* chosen = nullptr;
  for (const SourceFile& file : files) {
    const Language* language = languages.of_file(file.name);
    if (chosen != nullptr && language != nullptr && language != chosen) {
      throw BadInput("the files are in both " + chosen->name + " and " + language->name +
                     "; choose one with --language");
    }
    if (language != nullptr) chosen = language;
  }
  if (chosen != nullptr) return *chosen;
  Words known;
  for (const Language& language : languages.all()) known.push_back(language.extensions.front());
  throw BadInput("cannot tell the language of " + files.front().name + "; end its name in one of " +
                 join(known, " ") + ", or give --language");
}

std::string choose_standard(const Language& language, const std::string& wanted) {
  if (wanted.empty()) return language.default_standard();
  if (has(language.standards, wanted)) return wanted;
  throw BadInput(language.name + " has no standard `" + wanted + "`" +
                 (language.standards.empty() ? "" : "; use " + join(language.standards, ", ")));
}

void require_usable(const std::vector<SourceFile>& files) {
  if (files.size() > most_source_files) {
    throw BadInput("a submission may have at most " + count_of(most_source_files, "file"));
  }
  Bytes total;
  Words names;
  for (const SourceFile& file : files) {
    const fs::path path = file.name;
    if (path.filename().empty() || path.is_absolute() || path != path.lexically_normal() ||
        file.name.starts_with("../") || file.name.size() > 255 || has(names, file.name) ||
        file.name.contains(std::string_view("\0", 1))) {
      throw BadInput("a source file cannot be named `" + file.name + "`");
    }
    names.push_back(file.name);
    if ((total += Bytes{static_cast<std::int64_t>(file.bytes.size())}) > largest_source) {
      throw BadInput("the source is larger than the limit of " + describe(largest_source));
    }
  }
  bool has_text = false;
  for (const SourceFile& file : files) has_text = !trim(file.text()).empty() || has_text;
  if (!has_text) throw BadInput((names.size() == 1 ? names[0] : "the source") + " is empty");
}

void require_distinct_places(const std::vector<SourceFile>& files, const Language& language) {
  Words places = {std::string(support_folder)};
  for (const SourceFile& file : files) {
    const std::string place = name_in_sandbox(file.name, language) + "/";
    for (const std::string& taken : places) {
      if (!place.starts_with(taken) && !taken.starts_with(place)) continue;
      throw BadInput("the name `" + file.name + "` clashes with `" +
                     taken.substr(0, taken.size() - 1) + "`; rename the file");
    }
    places.push_back(place);
  }
}

// A link could lead to someone else's work; the rest hold sources that tools have made.
bool is_left_out(const fs::directory_entry& entry) {
  const std::string name = entry.path().filename();
  return name.starts_with('.') || name == "__MACOSX" || name == "CMakeFiles" ||
         entry.is_symlink() || (entry.is_directory() && fs::exists(entry.path() / "pyvenv.cfg"));
}

std::vector<SourceFile> read_source_folder(const fs::path& folder, const Languages& languages) {
  const auto is_source = [&](const fs::path& file) {
    return std::ranges::any_of(languages.all(), [&](const Language& known) {
      return known.compiles(file) || known.has_header(file);
    });
  };
  std::vector<SourceFile> files;
  std::size_t seen = 0;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    if (++seen > most_folder_entries || files.size() > most_source_files) {
      throw BadInput(folder.string() + " holds too many files to be one program");
    }
    if (is_left_out(*entry)) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file() && is_source(entry->path())) {
      files.push_back(
          {entry->path().lexically_relative(folder), read_bytes(entry->path(), largest_source)});
    }
  }
  if (files.empty()) throw BadInput(folder.string() + " holds no source files");
  std::ranges::sort(files, [](auto& a, auto& b) { return a.name < b.name; });
  return files;
}

}  // namespace

Words quoted_includes(std::string_view text) {
  Words names;
  for (const std::string& line : split_lines(text)) {
    const std::size_t open = line.find('"');
    if (!trim(line).starts_with("#include") || open == std::string::npos) continue;
    names.push_back(line.substr(open + 1, line.find('"', open + 1) - open - 1));
  }
  return names;
}

std::string SourceFile::text() const {
  std::optional<std::string> decoded = decode_text(bytes);
  if (!decoded) throw BadInput(name + " is a binary file, not source code");
  return std::move(*decoded);
}

std::string name_in_sandbox(const std::string& name, const Language& language) {
  fs::path path = valid_utf8(name);
  if (language.compiles(path)) path.replace_extension(lower_case(path.extension().string()));
  return path;
}

Source make_source(std::vector<SourceFile> files, const Languages& languages,
                   const Dialect& dialect) {
  require_usable(files);
  const Language& language = dialect.language.empty() ? choose_language(files, languages)
                                                      : languages.named(dialect.language);
  if (files.size() > 1) {
    std::erase_if(files, [&](const SourceFile& file) {
      return !language.compiles(file.name) && !language.has_header(file.name);
    });
    if (files.empty()) throw BadInput("none of the files is in " + language.name);
    require_distinct_places(files, language);
  }
  return {language.id, choose_standard(language, dialect.standard), std::move(files)};
}

Source read_source(const fs::path& path, const Languages& languages, const Dialect& dialect) {
  std::error_code error;
  if (fs::is_directory(path, error)) {
    return make_source(read_source_folder(path, languages), languages, dialect);
  }
  return make_source({{path.filename(), read_bytes(path, largest_source)}}, languages, dialect);
}

Source read_authored_source(const fs::path& file, const fs::path& library,
                            const Languages& languages) {
  std::vector<SourceFile> files = {{file.filename(), read_bytes(file, largest_source)}};
  Words names = {files[0].name};
  for (std::size_t next = 0; next < files.size() && files.size() <= most_source_files; ++next) {
    const fs::path includer = fs::path(files[next].name).parent_path();
    for (const std::string& included : quoted_includes(files[next].text())) {
      const std::string beside = (includer / included).lexically_normal();
      const std::string on_top = fs::path(included).lexically_normal();
      const std::pair<std::string, fs::path> places[] = {{beside, file.parent_path() / beside},
                                                         {on_top, file.parent_path() / on_top},
                                                         {on_top, library / on_top}};
      // One that is nowhere is left for the compiler to report.
      for (const auto& [name, path] : places) {
        if (!fs::is_regular_file(path)) continue;
        if (!has(names, name)) files.push_back({name, read_bytes(path, largest_source)});
        names.push_back(name);
        break;
      }
    }
  }
  require_usable(files);
  const std::vector first(1, files[0]);
  const Language& language = choose_language(first, languages);
  return {language.id, choose_standard(language, ""), std::move(files)};
}

}  // namespace judge
