#include "judge/queue/messages.hpp"

#include <rapidcheck.h>

#include "judge/queue/depot.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"

namespace judge::testing {
namespace {

Report report_holding(const std::string& bytes) {
  const Evidence evidence{.actual = {.bytes = bytes, .mark = 1, .cut_after = true}};
  return {.claim = {"instance", "stream", {7, 2, 1}, 3},
          .findings = {Result{.tests = {{.name = "a", .evidence = evidence}}}}};
}

TEST(Messages, AnyOutputOfAProgramComesThroughWhole) {
  EXPECT_TRUE(rc::check([](const std::vector<unsigned char>& output) {
    const std::string bytes(output.begin(), output.end());
    const auto report = decode<Report>(encode(report_holding(bytes)));
    const Excerpt& actual = report.findings.result.value().tests.at(0).evidence.value().actual;
    RC_ASSERT(actual.bytes == bytes && actual.mark == 1 && actual.cut_after && !actual.cut_before);
    RC_ASSERT((report.claim.ticket == Ticket{7, 2, 1}));
  }));
}

TEST(Messages, OneThatIsCutShortOrClaimsAHugeSizeIsBadInput) {
  const std::string whole = encode(report_holding("output"));
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THROW(decode<Report>(whole.substr(0, size)), BadInput);
    EXPECT_THROW(decode<Report>(whole.substr(0, size) + std::string(4096, '\x7f')), BadInput);
  }
}

class Fetching : public ::testing::Test {
 protected:
  Fetching() { here_.settings.cache = here_.files.path() / "cache"; }

  // The service gives `content` for any hash but the manifest's.
  void fulfil_with(const Manifest::Entry& entry, const std::string& content) {
    const std::string manifest = encode(Manifest{.start = "/p", .entries = {entry}});
    const Order order{.manifest = hash_of_bytes(manifest)};
    const auto fetch = [&](const Hash& hash) {
      return File::in_memory(hash == order.manifest ? manifest : content);
    };
    fulfil(order, here_.judge().toolchain(), fetch, {});
  }

  Installation here_;
};

TEST_F(Fetching, AFileThatDoesNotHaveItsHashIsNotKept) {
  const Hash hash = hash_of_bytes("right");
  EXPECT_THROW(fulfil_with({.path = "/p/1.in", .content = hash}, "wrong"), Outdated);
  EXPECT_FALSE(here_.judge().toolchain().cache().has_file(Shelf::tests, hash));
}

TEST_F(Fetching, NothingIsWrittenOutsideTheCache) {
  const auto escape = [&] {
    fulfil_with({.path = "/../../../escaped", .content = hash_of_bytes("x")}, "x");
  };
  EXPECT_THAT(message_of<std::runtime_error>(escape), HasSubstr("cannot have the path"));
  EXPECT_FALSE(fs::exists(here_.files.path() / "escaped"));
}

}  // namespace
}  // namespace judge::testing
