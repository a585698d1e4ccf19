#include "tests/support/archives.hpp"

#include "judge/base/archive.hpp"

namespace judge::testing {

std::string zip_of(const NamedBytes& files) {
  const File zip = File::in_memory();
  write_zip(zip, [&](const AddFile& add) {
    for (const auto& [path, bytes] : files) add(path, File::in_memory(bytes));
  });
  return zip.read_all();
}

}  // namespace judge::testing
