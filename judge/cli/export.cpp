#include "judge/authoring/export.hpp"

#include <unistd.h>

#include "judge/cli/commands.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/service/json.hpp"
#include "judge/store/seeds.hpp"

namespace judge::cli {
namespace {

using FillPackage = std::function<void(const AddFile&)>;

// Both are whole or absent, and closed to other users, since they hold hidden tests.
void write_package_zip(const fs::path& path, const FillPackage& fill) {
  const File zip = File::in_memory();
  write_zip(zip, fill);
  write_file(path, zip, 0600);
}

void write_package_folder(const fs::path& path, const FillPackage& fill) {
  const fs::path draft = path.parent_path() / (".draft-" + random_secret());
  make_private_folder(draft, "--out");
  try {
    fill([&](const std::string& name, const File& content) {
      fs::create_directories((draft / name).parent_path());
      write_file(draft / name, content, 0644, Durability::unsynced);
    });
    fs::rename(draft, path);
  } catch (...) {
    fs::remove_all(draft);
    throw;
  }
}

fs::path export_target(const Arguments& arguments, const Problem& problem) {
  const std::string given = arguments.find("--out").value_or(problem.slug + ".zip");
  if (given.empty()) throw BadInput("--out needs the name of a zip or a folder");
  fs::path path = fs::absolute(given).lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  if (fs::exists(fs::symlink_status(path)) && !(fs::is_directory(path) && fs::is_empty(path))) {
    throw BadInput(path.string() + " is there already; remove it, or give another --out");
  }
  if (::access(path.parent_path().c_str(), W_OK | X_OK) < 0) {
    throw BadInput("cannot write in " + path.parent_path().string() + "; give another --out");
  }
  return path;
}

Exit export_package(Judge& judge, const Arguments& arguments) {
  const Problem problem = judge.course().find(arguments.text("PROBLEM"));
  if (problem.package) throw BadInput(problem.slug + " is in another judge's format already");
  const fs::path path = export_target(arguments, problem);
  const std::string secret = arguments.has("--seed") ? checked_seed(arguments.text("--seed"))
                                                     : current_seed(judge.database());
  const auto workshop = judge.open(problem);
  ProgressBar bar;
  const TestSet set = build_tests(*workshop, secret, TestChoice::all, bar.reporter());
  bar.wipe();
  const fs::path share = judge.settings().share();
  const bool is_zip = lower_case(path.extension().string()) == ".zip" && !fs::is_directory(path);
  (is_zip ? write_package_zip : write_package_folder)(path, [&](const AddFile& add) {
    export_problem(*workshop, set, {share / "problems", share / "authoring" / "export"}, add);
  });
  print_line(arguments.has("--json")
                 ? dump({{"problem", problem.slug},
                         {"path", path},
                         {"test_set", set.version},
                         {"test_count", set.tests.size()}})
                 : "Wrote " + one_line(path.string()) + " with " +
                       count_of(set.tests.size(), "test") +
                       ". It holds hidden tests and solutions: keep it from learners.");
  return Exit::done;
}

}  // namespace

Command export_command() {
  return {"export",
          "Write a problem as an ICPC package, for DOMjudge and other judges",
          {problem_argument,
           {"--out", "PATH", "A new .zip file or folder (default: SLUG.zip)"},
           {"--seed", "TEXT", "In place of this installation's secret seed"},
           slots_option,
           json_option},
          export_package};
}

}  // namespace judge::cli
