#include "judge/service/class_members.hpp"

#include "judge/base/encoding.hpp"
#include "judge/store/classes.hpp"

namespace judge {
namespace {

// The brackets keep it apart from the names of real accounts.
std::string stand_in_name(const ClassRow& row, Platform platform) {
  const bool is_named = platform == Platform::folders || platform == Platform::files;
  const std::string origin = is_named ? "class" : member_key(platform, row);
  const std::string name = printable(join(split_words(row.name + " (" + origin + ")"), " "));
  return valid_utf8(name.substr(0, 180));
}

}  // namespace

void enrol_class(Database& database, ClassResults& results,
                 const std::optional<Gradebook>& gradebook,
                 const std::map<std::string, std::string>& accounts) {
  Words ids;
  for (const ClassRow& row : results.rows) ids.push_back(row.id);
  for (const auto& [id, account] : accounts) {
    if (has(ids, id)) continue;
    throw BadInput("no student in the download has the id `" + id + "`" + did_you_mean(id, ids));
  }
  const Platform platform = results.platform;
  database.write([&] {
    for (ClassRow& row : results.rows) {
      Claim claim{.key = member_key(platform, row), .roster_ids = ids_within(platform, row.id)};
      if (const auto* person = gradebook ? gradebook->find(platform, row.id) : nullptr) {
        if (platform == Platform::canvas && !person->name.empty()) row.name = person->name;
        claim.roster_ids = claim.roster_ids + person->roster_ids;
      }
      claim.stand_in = stand_in_name(row, platform);
      if (accounts.contains(row.id)) claim.chosen = accounts.at(row.id);
      const Membership membership = enrol(database, claim);
      row.account = membership.account;
      row.joined = membership.joined;
    }
  });
}

std::string member_key(Platform platform, const ClassRow& row) {
  // A class may come as files one week, and as folders the next.
  return code_of(platform == Platform::files ? Platform::folders : platform) + " " + row.id;
}

bool needs_no_grading(const Record& record, Scoring scoring) {
  if (!record.judging) return false;
  const Result& result = record.judging->result;
  return result.verdict != Verdict::judge_error &&
         !(scoring == Scoring::by_tests && stopped_early(result));
}

}  // namespace judge
