#include "judge/cli/commands.hpp"
#include "judge/cli/markdown.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/problem/documents.hpp"
#include "judge/service/shapes.hpp"

namespace judge::cli {
namespace {

std::optional<Chapter> find_chapter(const Course& course, const std::string& id) {
  for (Chapter& chapter : course.chapters()) {
    if (chapter.id == id) return std::move(chapter);
  }
  return std::nullopt;
}

void show_introduction(const Course& course, const Problem& problem, const Arguments& arguments) {
  const Tongue tongue = tongue_in(arguments);
  const std::optional<Chapter> chapter = find_chapter(course, problem.chapter);
  const std::string text = chapter ? read_introduction(course, *chapter, tongue) : "";
  if (text.empty()) throw BadInput("the chapter of " + problem.slug + " has no introduction");
  const std::string& title = chapter->title.in(tongue);
  print(arguments.has("--json")
            ? dump({{"chapter", chapter->id}, {"title", title}, {"introduction", text}}) + "\n"
            : render_markdown("# " + title + "\n\n" + text));
}

Exit show_editorial(Judge& judge, const Arguments& arguments) {
  const Problem problem = judge.course().find(arguments.text("PROBLEM"));
  if (arguments.has("--chapter")) {
    show_introduction(judge.course(), problem, arguments);
    return Exit::done;
  }
  const Tongue tongue = tongue_in(arguments);
  const Json editorial = json_of_editorial(problem, tongue);
  if (arguments.has("--json")) {
    print_line(dump(editorial));
  } else {
    const std::string text = editorial["editorial"];
    const std::string reference = editorial["reference"];
    print(render_markdown("# " + problem.title.in(tongue) + "\n\n" + text + "\n# " +
                          Localised{"Reference solution", "参考程序"}.in(tongue)) +
          "\n" + printable(reference));
  }
  return Exit::done;
}

}  // namespace

Command editorial_command() {
  return {"editorial",
          "Show how to solve a problem, with its reference solution",
          {problem_argument,
           {"--chapter", "", "Show its chapter's introduction instead, which spoils nothing"},
           tongue_option,
           json_option},
          show_editorial};
}

}  // namespace judge::cli
