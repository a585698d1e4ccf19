#include "judge/service/upload_reports.hpp"

#include "judge/base/archive.hpp"
#include "judge/service/class_reports.hpp"
#include "judge/service/class_uploads.hpp"
#include "judge/service/kept_class.hpp"

namespace judge {
namespace {

struct GradedUpload {
  ClassResults results;
  std::optional<Gradebook::Filled> gradebook;
};

GradedUpload graded_upload(const Caller& caller, const Fields& fields) {
  const Upload upload = upload_in(caller, fields);
  if (upload.ungraded != 0) {
    throw Refusal(Refusal::conflict, {"The class is still being graded.", "全班作业仍在评测中。"});
  }
  const std::shared_ptr<const Offer> offer = caller.service.catalog.offer();
  std::vector<Problem> problems;
  for (const std::string& slug : upload.problems) {
    // The results outlast a problem that is no longer served.
    const Offer::Entry* entry = offer->find(slug);
    problems.push_back(entry != nullptr ? entry->problem : Problem{.slug = slug, .title = {slug}});
  }
  return caller.service.store.read([&](Database& database) {
    const UploadContent content = content_of_upload(database, upload.id);
    GradedUpload graded{recall_class(database, content.sorting, problems)};
    if (upload.gradebook_name.empty()) return graded;
    const Gradebook gradebook(content.gradebook, upload.gradebook_name,
                              names_among(*offer, problems), content.gradebook_column);
    graded.gradebook = gradebook.fill(graded.results);
    return graded;
  });
}

}  // namespace

std::string upload_report_file(const Caller& caller, const Fields& fields) {
  const auto [results, gradebook] = graded_upload(caller, fields);
  const Templates templates = class_templates(caller.service.judge);
  for (const ReportFile& file : report_files(templates, results, gradebook)) {
    if (file.path == fields.text("file")) return caller.service.store.read(file.make);
  }
  throw no_such_thing();
}

std::string upload_report_zip(const Caller& caller, const Fields& fields) {
  const GradedUpload graded = graded_upload(caller, fields);
  const Templates templates = class_templates(caller.service.judge);
  const File zip = File::in_memory();
  write_zip(zip, [&](const AddFile& add) {
    for (const ReportFile& file : report_files(templates, graded.results, graded.gradebook)) {
      add(file.path, File::in_memory(caller.service.store.read(file.make)));
    }
  });
  return zip.read_all();
}

std::string upload_gradebook(const Caller& caller, const Fields& fields) {
  std::optional<Gradebook::Filled> gradebook = graded_upload(caller, fields).gradebook;
  if (!gradebook) throw no_such_thing();
  return std::move(gradebook->bytes);
}

}  // namespace judge
