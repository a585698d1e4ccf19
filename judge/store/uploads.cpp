#include "judge/store/uploads.hpp"

#include "judge/store/jobs.hpp"
#include "judge/store/query.hpp"

namespace judge {
namespace {

int count_upload_jobs(Database& database, Id upload, JobKind kind) {
  int count = 0;
  Query(database,
        "SELECT count(*) FROM upload_items CROSS JOIN jobs USING (submission_id) "
        "WHERE upload_id = ? AND kind = ?")
      .with(upload, static_cast<int>(kind))
      .next(count);
  return count;
}

std::vector<Upload> select_uploads(Database& database, const std::string& rest, Id value) {
  Query query(database,
              "SELECT id, name, uploaded_at, problems, students, gradebook_name, "
              "(SELECT count(*) FROM upload_items WHERE upload_id = id) FROM uploads " +
                  rest);
  query.with(value);
  std::vector<Upload> uploads;
  Upload row;
  for (std::string problems; query.next(row.id, row.name, row.uploaded_at, problems, row.students,
                                        row.gradebook_name, row.programs);) {
    row.problems = split_lines(problems);
    row.ungraded = count_upload_jobs(database, row.id, JobKind::grade);
    row.unexplained = count_upload_jobs(database, row.id, JobKind::explain);
    uploads.push_back(row);
  }
  return uploads;
}

}  // namespace

Id add_upload(Database& database, const Upload& upload, const UploadContent& content,
              const std::vector<Id>& submissions) {
  const Id id = Query(database, "INSERT INTO uploads VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)")
                    .insert(upload.name, upload.uploaded_at, join(upload.problems, "\n"),
                            upload.students, upload.gradebook_name, content.gradebook_column,
                            Blob{content.gradebook}, content.sorting);
  Query add(database, "INSERT INTO upload_items VALUES (?, ?)");
  for (const Id submission : submissions) add.execute(id, submission);
  return id;
}

void remove_upload(Database& database, Id id) {
  Query(database, "DELETE FROM uploads WHERE id = ?").execute(id);
}

std::vector<Upload> newest_uploads(Database& database, int limit) {
  return select_uploads(database, "ORDER BY id DESC LIMIT ?", limit);
}

std::optional<Upload> find_upload(Database& database, Id id) {
  const std::vector<Upload> found = select_uploads(database, "WHERE id = ?", id);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

UploadContent content_of_upload(Database& database, Id id) {
  UploadContent content;
  Query(database, "SELECT gradebook_column, gradebook, sorting FROM uploads WHERE id = ?")
      .with(id)
      .next(content.gradebook_column, content.gradebook, content.sorting);
  return content;
}

}  // namespace judge
