// For libFuzzer. The first byte chooses a parser, which must take the rest or refuse it cleanly.
#include <sys/socket.h>

#include <cstdlib>
#include <iterator>

#include "judge/base/csv.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/lexer.hpp"
#include "judge/base/yaml.hpp"
#include "judge/classroom/platforms.hpp"
#include "judge/explain/compiler_log.hpp"
#include "judge/explain/crash_report.hpp"
#include "judge/grading/compare.hpp"
#include "judge/toolchain/includes.hpp"
#include "judge/toolchain/symbols.hpp"
#include "sandbox/protocol.hpp"

namespace judge {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void spec_values(const std::string& text) {
  parse_duration(text);
  parse_bytes(text);
  parse_integer(text);
  parse_number(text);
  for (const Yaml& entry : Yaml::parse(text, "problem.yaml").entries()) entry.texts();
}

void comparer(const std::string& text) {
  using Kind = Comparison::Kind;
  const std::size_t middle = std::min(text.find('|'), text.size());
  const File expected = File::in_memory(text.substr(0, middle));
  const File actual = File::in_memory(text.substr(std::min(middle + 1, text.size())));
  for (const Kind kind :
       {Kind::tokens, Kind::exact, Kind::tolerance, Kind::lines, Kind::strict_lines}) {
    const Comparison rule{.kind = kind, .absolute = 1e-6};
    require(!compare(expected, expected, rule));
    const std::optional<Difference> difference = compare(expected, actual, rule);
    require(!difference || difference->in_actual <= actual.size().count);
  }
}

void lexer(const std::string& text) {
  for (const Syntax syntax : {Syntax::c_like, Syntax::python}) {
    const char* end = text.data();
    for (const Token& token : tokenize(text, syntax)) {
      require(token.text.data() >= end);
      end = token.text.data() + token.text.size();
    }
    require(end <= text.data() + text.size());
  }
  const LeadingIncludes includes(text);
  require(includes.without(includes.headers()).size() == text.size());
}

void download_names(const std::string& text) {
  for (const Platform platform : {Platform::canvas, Platform::moodle, Platform::blackboard}) {
    read_label(platform, text);
  }
}

void reports(const std::string& text) {
  static const Listing listing(
      {.language = "cpp", .files = {{"a.cpp", "int q[2];\nint main() { q[q[0]] = 1 / 0; }\n"}}});
  for (const std::optional<Fault>& fault :
       {read_sanitizer_report(text, listing), read_stack_trace(text, {"KeyError"}, listing)}) {
    require(!fault || !fault->spot || fault->spot->line <= 3);
  }
  fold_log(text, listing);
}

void sandbox_protocol(const std::string& text) {
  int ends[2];
  require(::socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) == 0);
  const File ours(ends[0]);
  const File theirs(ends[1]);
  ::send(ends[1], text.data(), text.size(), MSG_DONTWAIT);
  try {
    sandbox::receive<sandbox::Reply>(ours);
  } catch (const std::exception&) {
    return;  // The slot is replaced.
  }
}

void saved_files(const std::string& text) {
  if (const auto decoded = decode_text(text)) require(valid_utf8(*decoded) == *decoded);
  read_symbols(File::in_memory(text));
  read_csv(text, "roster.csv");
}

constexpr void (*parsers[])(const std::string&) = {
    spec_values, comparer, lexer, download_names, reports, sandbox_protocol, saved_files};

}  // namespace
}  // namespace judge

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  if (size == 0) return 0;
  try {
    judge::parsers[static_cast<unsigned char>(bytes[0]) % std::size(judge::parsers)](
        {bytes + 1, size - 1});
  } catch (const judge::BadInput&) {
    return 0;
  }
  return 0;
}
