#include "judge/cli/commands.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/service/health.hpp"
#include "judge/service/json.hpp"

namespace judge::cli {
namespace {

Exit examine_host(Judge& judge, const Arguments& arguments) {
  const Health health = examine(judge);
  Json checks = Json::array();
  Table table("lll");
  for (const HostCheck& finding : health.findings) {
    checks.push_back({{"name", finding.name},
                      {"ok", finding.ok},
                      {"detail", finding.detail},
                      {"fix", finding.fix.empty() ? Json() : Json(finding.fix)}});
    table.add({{finding.name},
               finding.ok ? Table::Cell{"yes", Style::green} : Table::Cell{"no", Style::yellow},
               {finding.detail}});
    for (const std::string& line : split_lines(finding.fix))
      table.add({{}, {}, {line, Style::faint}});
  }
  print_line(arguments.has("--json")
                 ? dump({{"can_grade", health.can_grade}, {"checks", checks}})
                 : table.render() + (health.can_grade ? "\nThis host can grade."
                                                      : "\nThis host cannot grade yet."));
  return health.can_grade ? Exit::done : Exit::our_fault;
}

}  // namespace

Command doctor_command() {
  return {"doctor",
          "Show what this host enforces, and how to mend what it does not",
          {json_option},
          examine_host};
}

}  // namespace judge::cli
