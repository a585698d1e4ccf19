#include "judge/store/schema.hpp"

namespace judge {
namespace {

// Moments are milliseconds since 1970, in UTC.
constexpr const char* first_version = R"sql(
-- The last is in force. Earlier ones stay, so that old tests can be made again.
CREATE TABLE seeds (
  id INTEGER PRIMARY KEY,
  secret TEXT NOT NULL,
  set_at INTEGER NOT NULL
);

CREATE TABLE students (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  roster_id TEXT UNIQUE -- What the school or the course system knows them by.
);

CREATE TABLE submissions (
  id INTEGER PRIMARY KEY,
  student_id INTEGER NOT NULL REFERENCES students,
  problem TEXT NOT NULL,
  problem_path TEXT NOT NULL, -- Empty for a problem of the course.
  language TEXT NOT NULL,
  standard TEXT NOT NULL,
  submitted_at INTEGER NOT NULL,
  judging_id INTEGER REFERENCES judgings -- The one that counts.
);
CREATE INDEX submissions_by_student ON submissions (student_id);
CREATE INDEX submissions_by_problem ON submissions (problem);

CREATE TABLE source_files (
  submission_id INTEGER NOT NULL REFERENCES submissions,
  name TEXT NOT NULL,
  content BLOB NOT NULL,
  PRIMARY KEY (submission_id, name)
);

-- Rows are added, and never changed.
CREATE TABLE judgings (
  id INTEGER PRIMARY KEY,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  judged_at INTEGER NOT NULL,
  verdict TEXT NOT NULL,
  score INTEGER NOT NULL,
  time_us INTEGER NOT NULL,
  memory_bytes INTEGER NOT NULL,
  test_count INTEGER NOT NULL,
  test_set TEXT NOT NULL,
  toolchain TEXT NOT NULL,
  fault TEXT NOT NULL,
  fault_detail TEXT NOT NULL,
  compiler_output TEXT NOT NULL
);
CREATE INDEX judgings_by_submission ON judgings (submission_id);

CREATE TABLE test_versions (
  problem TEXT NOT NULL,
  problem_path TEXT NOT NULL,
  version TEXT NOT NULL,
  seed_id INTEGER,
  PRIMARY KEY (problem, problem_path)
) WITHOUT ROWID;

CREATE TABLE rejudges (
  id INTEGER PRIMARY KEY,
  started_at INTEGER NOT NULL,
  state TEXT NOT NULL DEFAULT 'open'
);

CREATE TABLE rejudge_items (
  rejudge_id INTEGER NOT NULL REFERENCES rejudges,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  old_id INTEGER NOT NULL REFERENCES judgings,
  new_id INTEGER UNIQUE REFERENCES judgings,
  applied INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (rejudge_id, submission_id)
) WITHOUT ROWID;

-- Who is who in the downloads of classes. A key is such as `canvas 4711`.
CREATE TABLE class_members (
  key TEXT PRIMARY KEY,
  student_id INTEGER NOT NULL REFERENCES students,
  chosen INTEGER NOT NULL -- By the teacher.
) WITHOUT ROWID;

CREATE TABLE class_submissions (
  key TEXT NOT NULL REFERENCES class_members,
  digest TEXT NOT NULL, -- Of the problem's name and the source.
  submission_id INTEGER NOT NULL REFERENCES submissions,
  PRIMARY KEY (key, digest)
) WITHOUT ROWID;

CREATE TABLE test_results (
  judging_id INTEGER NOT NULL REFERENCES judgings,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  is_sample INTEGER NOT NULL,
  verdict TEXT NOT NULL,
  time_us INTEGER NOT NULL,
  memory_bytes INTEGER NOT NULL,
  attempts INTEGER NOT NULL,
  reason TEXT NOT NULL,
  evidence TEXT, -- Its message, if the test has excerpts.
  PRIMARY KEY (judging_id, position)
) WITHOUT ROWID;

CREATE TABLE explanations (
  judging_id INTEGER PRIMARY KEY REFERENCES judgings,
  kind TEXT NOT NULL,
  message TEXT NOT NULL,
  example TEXT, -- Its message, if there is one; it has excerpts.
  file TEXT NOT NULL,
  line INTEGER NOT NULL,
  mistake TEXT NOT NULL,
  hint_en TEXT NOT NULL,
  hint_zh TEXT NOT NULL,
  compiler_output TEXT NOT NULL
);

CREATE TABLE excerpts (
  judging_id INTEGER NOT NULL REFERENCES judgings,
  position INTEGER NOT NULL, -- A test's, or -1 for the explanation's example.
  kind TEXT NOT NULL,
  content BLOB NOT NULL,
  first_line INTEGER NOT NULL,
  mark INTEGER NOT NULL,
  cut_before INTEGER NOT NULL,
  cut_after INTEGER NOT NULL,
  PRIMARY KEY (judging_id, position, kind)
);
)sql";

}  // namespace

const std::vector<const char*>& schema_migrations() {
  static const std::vector<const char*> steps = {first_version};
  return steps;
}

}  // namespace judge
