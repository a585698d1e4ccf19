#include "judge/store/schema.hpp"

#include <string>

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
  -- The greatest submitted_at so far. It rises with the id, so a time can be turned into an id.
  latest_at INTEGER NOT NULL,
  current_verdict TEXT, -- A copy, kept by a trigger, for the indexes.
  judging_id INTEGER REFERENCES judgings -- The one that counts.
);
-- One for each mix of the history's filters, so that a page reads only its own rows.
CREATE INDEX submissions_by_student ON submissions (student_id);
CREATE INDEX submissions_by_problem ON submissions (problem);
CREATE INDEX submissions_by_verdict ON submissions (current_verdict);
CREATE INDEX submissions_by_student_problem ON submissions (student_id, problem);
CREATE INDEX submissions_by_student_verdict ON submissions (student_id, current_verdict);
CREATE INDEX submissions_by_problem_verdict ON submissions (problem, current_verdict);
CREATE INDEX submissions_by_all ON submissions (student_id, problem, current_verdict);
CREATE INDEX submissions_by_time ON submissions (latest_at);

-- How each student stands with each problem that they have tried. A judge error is no attempt.
CREATE TABLE standings (
  student_id INTEGER NOT NULL REFERENCES students,
  problem TEXT NOT NULL,
  in_course INTEGER NOT NULL,
  attempts INTEGER NOT NULL,
  best_score INTEGER NOT NULL,
  last_id INTEGER NOT NULL,
  solved_id INTEGER, -- The first that was accepted.
  solved_at INTEGER,
  PRIMARY KEY (student_id, problem, in_course)
) WITHOUT ROWID;

CREATE TRIGGER judging_counts AFTER UPDATE OF judging_id ON submissions BEGIN
  UPDATE submissions SET current_verdict = (SELECT verdict FROM judgings WHERE id = new.judging_id)
    WHERE id = new.id;
  DELETE FROM standings WHERE student_id = new.student_id AND problem = new.problem;
  INSERT INTO standings
    SELECT student_id, problem, problem_path = '', count(*), max(score), max(s.id),
           min(iif(verdict = 'AC', s.id, NULL)), min(iif(verdict = 'AC', submitted_at, NULL))
    FROM submissions s JOIN judgings j ON j.id = judging_id
    WHERE student_id = new.student_id AND problem = new.problem AND verdict != 'JE'
    GROUP BY problem_path = '';
END;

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
  compiler_output TEXT NOT NULL,
  graded_by TEXT NOT NULL DEFAULT ''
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
  link INTEGER NOT NULL -- 0 for a stand-in, 1 by a roster id, 2 by the teacher's choice.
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

// What only the service uses.
constexpr const char* first_version_of_service = R"sql(
-- A student with no row here cannot sign in.
CREATE TABLE accounts (
  student_id INTEGER PRIMARY KEY REFERENCES students,
  role TEXT NOT NULL,
  full_name TEXT NOT NULL,
  password_hash TEXT NOT NULL -- Empty once revoked.
);

CREATE TABLE tokens (
  hash TEXT PRIMARY KEY,
  student_id INTEGER NOT NULL REFERENCES accounts,
  expires_at INTEGER -- Set for a browser's session, and null for an API token.
) WITHOUT ROWID;
CREATE INDEX tokens_by_student ON tokens (student_id);

CREATE TABLE idempotency_keys (
  student_id INTEGER NOT NULL REFERENCES students,
  key TEXT NOT NULL,
  request_hash TEXT NOT NULL,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  PRIMARY KEY (student_id, key)
) WITHOUT ROWID;

-- Work still to do. An id is never used twice, so that it and `attempt` name one try for good.
CREATE TABLE jobs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind INTEGER NOT NULL,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  student_id INTEGER NOT NULL,
  rejudge_id INTEGER,
  all_tests INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  attempt INTEGER NOT NULL DEFAULT 0,
  failures INTEGER NOT NULL DEFAULT 0,
  worker TEXT -- Null while it waits.
);
CREATE INDEX jobs_in_order ON jobs (worker, kind, turn);
CREATE INDEX jobs_by_student ON jobs (student_id, kind, turn);
CREATE INDEX jobs_by_submission ON jobs (submission_id);

CREATE TABLE assignments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  title TEXT NOT NULL,
  problems TEXT NOT NULL, -- Slugs, one to a line.
  opens_at INTEGER NOT NULL,
  due_at INTEGER NOT NULL,
  zone TEXT NOT NULL,
  late_penalty INTEGER NOT NULL,
  counts_last INTEGER NOT NULL,
  explanations INTEGER NOT NULL,
  editorials INTEGER NOT NULL
);

CREATE TABLE extensions (
  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  student_id INTEGER NOT NULL REFERENCES students,
  due_at INTEGER NOT NULL,
  PRIMARY KEY (assignment_id, student_id)
) WITHOUT ROWID;

-- Rows are added, and never changed. The last for a student and problem is in force.
CREATE TABLE overrides (
  id INTEGER PRIMARY KEY,
  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  student_id INTEGER NOT NULL REFERENCES students,
  problem TEXT NOT NULL,
  score INTEGER, -- Null withdraws the one before.
  reason TEXT NOT NULL,
  teacher TEXT NOT NULL,
  made_at INTEGER NOT NULL
);
CREATE INDEX overrides_by_assignment ON overrides (assignment_id);

-- Downloads of classes that teachers have uploaded. Their programs are ordinary submissions.
CREATE TABLE uploads (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  uploaded_at INTEGER NOT NULL,
  problems TEXT NOT NULL, -- Slugs, one to a line.
  students INTEGER NOT NULL,
  gradebook_name TEXT NOT NULL,
  gradebook_column TEXT NOT NULL,
  gradebook BLOB NOT NULL,
  sorting TEXT NOT NULL -- JSON: the students, and what became of each file.
);

CREATE TABLE upload_items (
  upload_id INTEGER NOT NULL REFERENCES uploads ON DELETE CASCADE,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  PRIMARY KEY (upload_id, submission_id)
) WITHOUT ROWID;
)sql";

}  // namespace

const std::vector<const char*>& schema_migrations() {
  static const std::string first = std::string(first_version) + first_version_of_service;
  static const std::vector<const char*> steps = {first.c_str()};
  return steps;
}

}  // namespace judge
