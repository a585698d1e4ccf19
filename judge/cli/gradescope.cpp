#include "judge/cli/gradescope.hpp"

#include "judge/cli/class_options.hpp"
#include "judge/cli/explanation.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/report.hpp"
#include "judge/service/gradescope.hpp"

namespace judge::cli {
namespace {

double points_in(const Arguments& arguments) {
  const double points = parse_number(arguments.find("--points").value_or("100")).value_or(0);
  if (points > 0 && points <= 1e6) return points;
  throw BadInput("--points must be a number above 0 and at most 1000000");
}

// Every escape in a report is our own, and sets a colour.
std::string without_colours(std::string text) {
  for (std::size_t at = 0; (at = text.find('\x1b', at)) != std::string::npos;) {
    text.erase(at, text.find('m', at) + 1 - at);
  }
  return text;
}

}  // namespace

Source source_for_gradescope(const Arguments& arguments, const Languages& languages) {
  if (!arguments.has("--gradescope")) {
    if (arguments.has("--points")) throw BadInput("--points needs --gradescope");
    return source_in(arguments, languages);
  }
  require_safe_output(arguments, "--gradescope", ".json");
  points_in(arguments);
  try {
    return source_in(arguments, languages);
  } catch (const BadInput& error) {
    write_file(arguments.text("--gradescope"), dump(gradescope_refusal(error.what())) + "\n");
    throw;
  }
}

void write_for_gradescope(const Arguments& arguments, const Record& record) {
  if (!arguments.has("--gradescope")) return;
  const std::string report = without_colours(render_result(record) + render_explanation(record));
  const bool by_tests = arguments.has("--all-tests");
  write_file(arguments.text("--gradescope"),
             dump(gradescope_results(record, points_in(arguments), by_tests, report)) + "\n");
}

}  // namespace judge::cli
