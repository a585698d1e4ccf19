#include "judge/classroom/assembly.hpp"

#include <algorithm>
#include <functional>

namespace judge {
namespace {

fs::path common_folder(const fs::path& first, const fs::path& second) {
  fs::path common;
  for (auto a = first.begin(), b = second.begin();
       a != first.end() && b != second.end() && *a == *b; ++a, ++b) {
    common /= *a;
  }
  return common;
}

// A class or a module must have its own name back. A C++ file's name does not matter.
fs::path usable_name(const CodeFile& file, bool imported) {
  const bool matters = imported || lower_case(file.path.extension().string()) == ".java";
  return matters ? file.path.parent_path() / name_before_renaming(file.path.filename()) : file.path;
}

class Assembler {
 public:
  Assembler(const CodeFile& start, const std::vector<CodeFile>& all) : start_(start), all_(all) {
    parts_.push_back({&start, usable_name(start, false)});
    std::size_t done = 0;
    do {
      for (; done < parts_.size(); ++done) add_named_by(Part(parts_[done]));
    } while (add_definition());
  }

  std::vector<Part> parts() const { return parts_; }

 private:
  using Test = std::function<bool(const CodeFile&)>;

  bool holds(const Test& test) const {
    return std::ranges::any_of(parts_, [&](auto& part) { return test(*part.file); });
  }

  // Of equals, the one uploaded last.
  const CodeFile* nearest_to(const fs::path& place, const Test& fits) const {
    const auto rank = [&](const CodeFile& file) {
      const fs::path common = common_folder(place, file.path);
      return std::tuple(common.string().size(), file.handed->upload,
                        -std::ssize(file.path.string()));
    };
    const CodeFile* best = nullptr;
    for (const CodeFile& file : all_) {
      if (fits(file) && (best == nullptr || rank(file) > rank(*best))) best = &file;
    }
    return best;
  }

  void add(const CodeFile* file, const fs::path& name) {
    if (file == nullptr || holds([&](const CodeFile& held) { return &held == file; })) return;
    const bool taken =
        std::ranges::any_of(parts_, [&](const Part& part) { return part.name == name; });
    if (!taken) parts_.push_back({file, name});
  }

  void add_named_by(const Part& part) {
    for (const std::string& included : part.file->includes) {
      const fs::path wanted = (part.name.parent_path() / included).lexically_normal();
      // It was written on a system that may not mind letter case, or with folders to search.
      const std::string name = lower_case(wanted.filename().string());
      const CodeFile* found = nearest_to(wanted.parent_path(), [&](const CodeFile& file) {
        const std::string own = lower_case(file.path.filename().string());
        return own == name || name_before_renaming(own) == name;
      });
      if (wanted.is_relative() && *wanted.begin() != "..") add(found, wanted);
    }
    for (const std::string& module : part.file->imports) {
      const CodeFile* found = nearest_to(part.name, [&](const CodeFile& file) {
        return file.language == start_.language && file.module() == module;
      });
      if (found != nullptr) add(found, usable_name(*found, true));
    }
  }

  // Adds a file that defines what the parts mention and lack, or that goes with a header of theirs.
  bool add_definition() {
    const auto is_lacking = [&](const std::string& name) {
      return holds([&](const CodeFile& held) { return held.mentions.contains(name); }) &&
             !holds([&](const CodeFile& held) {
               return held.language && held.defines.contains(name);
             });
    };
    const CodeFile* found = nearest_to(start_.path, [&](const CodeFile& file) {
      if (file.language != start_.language || file.has_main) return false;
      const auto twin = [&](const CodeFile& held) { return held.module() == file.module(); };
      if (holds([&](const CodeFile& held) {
            return &held == &file || (held.language != nullptr && twin(held));
          })) {
        return false;
      }
      return holds(twin) || std::ranges::any_of(file.defines, is_lacking);
    });
    const std::size_t before = parts_.size();
    if (found != nullptr) add(found, usable_name(*found, false));
    return parts_.size() > before;
  }

  const CodeFile& start_;
  const std::vector<CodeFile>& all_;
  std::vector<Part> parts_;
};

}  // namespace

bool starts_program(const CodeFile& file, const std::vector<CodeFile>& all) {
  if (file.language == nullptr || file.is_blank) return false;
  if (syntax_of(file.path) != Syntax::python) return file.has_main;
  return std::ranges::none_of(all, [&, module = file.module()](const CodeFile& other) {
    return &other != &file && other.imports.contains(module);
  });
}

std::vector<Part> assemble(const CodeFile& start, const std::vector<CodeFile>& all) {
  std::vector<Part> parts = Assembler(start, all).parts();
  fs::path root = start.path.parent_path();
  for (const Part& part : parts) root = common_folder(root, part.name.parent_path());
  for (Part& part : parts) part.name = part.name.lexically_relative(root);
  return parts;
}

}  // namespace judge
