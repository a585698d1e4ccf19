// Downloads of classes that teachers have uploaded.
#pragma once

#include <optional>
#include <vector>

#include "judge/base/moment.hpp"
#include "judge/base/text.hpp"
#include "judge/store/database.hpp"

namespace judge {

struct Upload {
  Id id = 0;
  std::string name;
  Moment uploaded_at;
  Words problems;
  int students = 0;
  std::string gradebook_name;  ///< Empty if there is none.

  // Counted when it is read.
  int programs = 0;
  int ungraded = 0;
  int unexplained = 0;
};

/// The parts that may be large.
struct UploadContent {
  std::string gradebook_column;
  std::string gradebook;
  std::string sorting;
};

Id add_upload(Database& database, const Upload& upload, const UploadContent& content,
              const std::vector<Id>& submissions);
/// Its submissions stay.
void remove_upload(Database& database, Id id);

/// The newest first.
std::vector<Upload> newest_uploads(Database& database, int limit);
std::optional<Upload> find_upload(Database& database, Id id);
UploadContent content_of_upload(Database& database, Id id);

}  // namespace judge
