#include "judge/service/class_uploads.hpp"

#include "judge/base/encoding.hpp"
#include "judge/service/class_members.hpp"
#include "judge/service/handing_in.hpp"
#include "judge/service/kept_class.hpp"
#include "judge/store/classes.hpp"

namespace judge {
namespace {

Json json_of_upload(const Upload& upload) {
  return {{"id", upload.id},
          {"name", upload.name},
          {"uploaded_at", in_utc(upload.uploaded_at)},
          {"problems", upload.problems},
          {"gradebook", upload.gradebook_name.empty() ? Json() : Json(upload.gradebook_name)},
          {"students", upload.students},
          {"programs", upload.programs},
          {"waiting", upload.ungraded},
          {"explaining", upload.unexplained}};
}

std::string name_of_file(const Fields& fields, const std::string& field) {
  return printable(fields.text_or(field + "_name", "the " + field).substr(0, 200));
}

// A form gives them one to a line.
std::map<std::string, std::string> pairs_in_field(const Fields& fields, const std::string& name,
                                                  const std::string& form) {
  Words pairs;
  for (const std::string& line : split_lines(join(fields.texts(name), "\n"))) {
    if (!trim(line).empty()) pairs.emplace_back(trim(line));
  }
  return read_pairs(pairs, form);
}

HandIns sort_download(const Caller& caller, const Rights& rights, const Fields& fields,
                      const ProblemNames& names) {
  SortingChoices choices{.assigned = pairs_in_field(fields, "assign", "FILE=PROBLEM")};
  for (auto& [path, problem] : choices.assigned) problem = rights.problem(problem).problem.slug;
  if (fields.has("layout")) choices.platform = platform_named(fields.text("layout"));
  const Languages& languages = caller.service.judge.languages();
  const File archive = File::in_memory(fields.text("download"));
  return sort_hand_ins(read_download(archive, name_of_file(fields, "download"), languages), names,
                       languages, choices);
}

// Stores the program unless it is stored, and queues whatever it still lacks.
Id queue_program(Database& database, const std::string& member, const Submission& submission,
                 Scoring scoring) {
  const Id id = add_class_submission(database, member, submission);
  const Record record = find_record(database, id).value();
  const std::optional<Job> job = job_of_submission(database, id);
  const bool all_tests = scoring == Scoring::by_tests;
  if (!needs_no_grading(record, scoring)) {
    const bool is_coming = job && job->kind == JobKind::grade && (job->all_tests || !all_tests);
    if (!is_coming) add_job(database, {.submission = id, .all_tests = all_tests});
  } else if (!job && !record.stale && Outcome(id, *record.judging, scoring).wants_explanation) {
    add_job(database, {.kind = JobKind::explain, .submission = id});
  }
  return id;
}

std::vector<Id> queue_programs(Database& database, const Offer& offer,
                               const ClassResults& results) {
  std::vector<Id> submissions;
  for (const ClassRow& row : results.rows) {
    for (std::size_t index = 0; index < row.answers.size(); ++index) {
      const Work& work = row.answers[index].work;
      if (work.state != Work::State::found) continue;
      const std::string& slug = results.problems[index].slug;
      const Submission submission{.student = row.account,
                                  .problem = slug,
                                  .problem_path = offer.find(slug)->stored_path(),
                                  .source = work.source,
                                  .submitted_at = now()};
      submissions.push_back(
          queue_program(database, member_key(results.platform, row), submission, results.scoring));
    }
  }
  return submissions;
}

}  // namespace

ProblemNames names_among(const Offer& offer, const std::vector<Problem>& asked) {
  std::vector<Problem> all;
  all.reserve(offer.entries.size());
  for (const Offer::Entry& entry : offer.entries) all.push_back(entry.problem);
  return {asked, all};
}

Json upload_class(const Caller& caller, const Fields& fields) {
  require_teacher(caller);
  const Rights rights(caller);
  Upload upload{.name = name_of_file(fields, "download"),
                .uploaded_at = now(),
                .problems = rights.problems(fields.texts("problems"))};
  std::vector<Problem> problems;
  for (const std::string& slug : upload.problems) problems.push_back(rights.problem(slug).problem);
  const ProblemNames names = names_among(rights.offer(), problems);
  ClassResults results(problems, sort_download(caller, rights, fields, names),
                       scoring_named(fields.text_or("scoring", "all")));
  if (results.rows.size() * problems.size() > most_ungraded) {
    throw BadInput("An upload may have at most " + count_of(most_ungraded, "answer") +
                   ". Use `judge class` for this one.");
  }
  upload.students = static_cast<int>(results.rows.size());

  UploadContent content{fields.text_or("column"), fields.text_or("gradebook")};
  std::optional<Gradebook> gradebook;
  if (fields.has("gradebook") || fields.has("gradebook_name")) {
    upload.gradebook_name = name_of_file(fields, "gradebook");
    gradebook.emplace(content.gradebook, upload.gradebook_name, names, content.gradebook_column);
    gradebook->require_overlap(results);
  }
  const auto accounts = pairs_in_field(fields, "accounts", "ID=NAME");
  const Upload stored = caller.service.store.write([&](Database& database) {
    enrol_class(database, results, gradebook, accounts);
    const std::vector<Id> submissions = queue_programs(database, rights.offer(), results);
    require_room_in_queue(caller.service, database, 0);
    content.sorting = keep_class(results, submissions);
    return find_upload(database, add_upload(database, upload, content, submissions)).value();
  });
  caller.service.scheduler.wake();
  return json_of_upload(stored);
}

Json list_uploads(const Caller& caller, const Fields&) {
  require_teacher(caller);
  return caller.service.store.read([](Database& database) {
    Json all = Json::array();
    for (const Upload& upload : newest_uploads(database, 100))
      all.push_back(json_of_upload(upload));
    return all;
  });
}

Upload upload_in(const Caller& caller, const Fields& fields) {
  require_teacher(caller);
  std::optional<Upload> upload = caller.service.store.read(
      [&](Database& database) { return find_upload(database, fields.id()); });
  if (!upload) throw no_such_thing();
  return std::move(*upload);
}

Json show_upload(const Caller& caller, const Fields& fields) {
  return json_of_upload(upload_in(caller, fields));
}

Json delete_upload(const Caller& caller, const Fields& fields) {
  const Upload upload = upload_in(caller, fields);
  caller.service.store.write([&](Database& database) { remove_upload(database, upload.id); });
  return json_of_upload(upload);
}

}  // namespace judge
