#include "judge/store/backup.hpp"

#include <unistd.h>

#include <cstring>

#include "judge/base/errors.hpp"
#include "judge/base/interrupt.hpp"
#include "judge/store/query.hpp"

namespace judge {

void back_up(Database& database, const fs::path& file) {
  if (fs::exists(fs::symlink_status(file))) {
    throw BadInput(file.string() + " exists already; give a new name");
  }
  const fs::path folder = fs::absolute(file).parent_path();
  std::string draft = folder / ".backup-XXXXXX";
  const File copy(::mkostemp(draft.data(), O_CLOEXEC));
  if (!copy) throw BadInput("cannot write " + file.string() + ": " + std::strerror(errno));
  const auto remove_draft = [&] { ::unlink(draft.c_str()); };
  const OnInterrupt tidy(remove_draft);
  try {
    Query(database, "VACUUM INTO ?").execute(draft);
    // The copy is made with a rollback journal, under which readers would hold up writers.
    SQLite::Database(draft, SQLite::OPEN_READWRITE).exec("PRAGMA journal_mode = WAL");
    sandbox::check(::fsync(copy.descriptor()), "write it");
    fs::rename(draft, file);
    sandbox::check(::fsync(File::open(folder).descriptor()), "write its folder");
  } catch (const std::exception& error) {
    remove_draft();
    throw std::runtime_error("cannot back up to " + file.string() + ": " + error.what());
  }
}

}  // namespace judge
