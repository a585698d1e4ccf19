#include "judge/explain/crash_report.hpp"

#include "judge/explain/subscripts.hpp"
#include "judge/grading/signs.hpp"

namespace judge {
namespace {

constexpr std::size_t most_tokens_tried = 500;

struct Symptom {
  const char* sign;
  const char* kind;
  const char* words;  // Null for an access out of bounds, whose words depend on the details.
};

// The first that shows counts. Those that end the run come before those that it outlives.
constexpr Symptom symptoms[] = {
    {"out of bounds for type", "out-of-bounds", nullptr},
    {"-buffer-overflow on address", "out-of-bounds", nullptr},
    {"-buffer-underflow on address", "out-of-bounds", nullptr},
    {"Assertion '__n < this->size()'", "out-of-bounds", nullptr},
    {"Assertion '__pos <= size()'", "out-of-bounds", nullptr},
    {"Assertion '__pos <= this->size()'", "out-of-bounds", nullptr},
    {"empty()' failed", "empty-container", "takes an element from a container that is empty"},
    {"'std::out_of_range'", "out-of-bounds",
     "asks for an element that is not there, and std::out_of_range is thrown"},
    {"-use-after-free", "use-after-free",
     "uses memory that has been freed, as through a reference into a container that has changed"},
    {"stack-use-after-", "use-after-free", "uses a local variable that no longer exists"},
    {"attempting double-free", "bad-free", "frees memory that is free already"},
    {"attempting free on address", "bad-free", "frees memory that was never allocated"},
    {"without returning a value", "missing-return",
     "starts a function that reaches its end without returning a value"},
    {"runtime error: division by zero", "division-by-zero", "divides by zero"},
    {"null pointer of type", "null-pointer", "follows a null pointer"},
    {"negative-size-param", "bad-size", "gives a negative size"},
    {"variable length array bound", "bad-size", "makes an array whose size is not positive"},
    {"'std::length_error'", "bad-size", "asks for a negative or enormous size"},
    {"'std::bad_array_new_length'", "bad-size", "asks for a negative or enormous size"},
    {"-param-overlap", "undefined-behaviour", "copies between ranges that overlap"},
    {"terminate called", "exception", "throws an exception that nothing catches"},
    {"Assertion `", "failed-assertion", "has an assertion that fails"},
    {"Assertion '", "undefined-behaviour", "calls the library in a way that it forbids"},
    {"AddressSanitizer: SEGV", "invalid-access",
     "uses an address that is not the program's: an index far out of range, or a bad pointer"},
    {"AddressSanitizer: ABRT", "crash", "aborts the program"},
    {"signed integer overflow", "integer-overflow", "computes a number too large for its type"},
    {"runtime error: negation of", "integer-overflow", "computes a number too large for its type"},
    {"runtime error: shift exponent", "bad-shift",
     "shifts by a negative amount, or by more bits than the type has"},
    {"which is not a valid value for type", "undefined-behaviour",
     "reads a bool or an enum that was never set, or has been overwritten"},
};

struct Access {
  std::string verb = "reaches";
  std::string where = "outside";
  std::string name;
};

// The check on an array of known size points at the brackets, and tells the index.
Access checked_access(std::string_view headline, const Spot& spot, const Listing& listing) {
  Access access{.where = headline.contains("index -") ? "before the start of" : "past the end of"};
  const std::vector<Subscript> subscripts = subscripts_at(spot, listing);
  if (const Subscript* subscript = subscript_at(subscripts, spot.column)) {
    access.name = subscript->name;
    if (subscript->is_assigned) access.verb = "writes";
    if (subscript->is_row) access.where += " a row of";
  }
  return access;
}

bool says_it_overflows(std::string_view report, std::string_view name) {
  const std::string quoted = "'" + std::string(name) + "'";
  const std::string_view local =
      report.substr(std::min(report.size(), report.find(quoted + " (line ")));
  return report.contains("right of global variable " + quoted) ||
         report.contains("after global variable " + quoted) ||
         local.substr(0, local.find('\n')).contains(" overflows this variable");
}

// The address sanitizer names the nearest variable, which counts only if the line names it too.
Access poisoned_access(std::string_view report, const Spot& spot, const Listing& listing) {
  const std::string verb = report.contains("\nWRITE of size") ? "writes" : "reads";
  const std::vector<Token> tokens = listing.tokens_at(spot);
  for (std::size_t at = 0; at < std::min(tokens.size(), most_tokens_tried); ++at) {
    if (tokens[at].kind == Token::Kind::word && says_it_overflows(report, tokens[at].text)) {
      return {verb, "past the end of", std::string(tokens[at].text)};
    }
  }
  return {verb};
}

std::string words_for_bounds(std::string_view report, const std::optional<Spot>& spot,
                             const Listing& listing) {
  const std::string_view headline = report.substr(0, report.find('\n'));
  Access access;
  if (spot && headline.contains("out of bounds for type")) {
    access = checked_access(headline, *spot, listing);
  } else if (spot && headline.contains("Assertion")) {
    access.name = sole_name_in(subscripts_at(*spot, listing));
  } else if (spot) {
    access = poisoned_access(report, *spot, listing);
  }
  return join(
      {access.verb, access.where, access.name.empty() ? "an array" : "`" + access.name + "`"}, " ");
}

}  // namespace

std::optional<Fault> read_sanitizer_report(std::string_view report, const Listing& listing) {
  for (const Symptom& symptom : symptoms) {
    const std::size_t at = report.find(symptom.sign);
    if (at == std::string_view::npos) continue;
    const std::string_view from_sign = report.substr(report.rfind('\n', at) + 1);
    const std::optional<Spot> spot = listing.first_spot_in(from_sign);
    return Fault{
        symptom.kind,
        symptom.words != nullptr ? symptom.words : words_for_bounds(from_sign, spot, listing),
        spot};
  }
  return std::nullopt;
}

std::optional<Fault> read_stack_trace(std::string_view trace, const Words& known,
                                      const Listing& listing) {
  // Python lists the innermost call last, and Java first.
  const std::size_t python = trace.rfind("Traceback (most recent call last)");
  const std::size_t start =
      python != std::string_view::npos ? python : trace.rfind("Exception in thread");
  if (start == std::string_view::npos) return std::nullopt;
  const std::vector<Spot> spots = listing.spots_in(trace.substr(start));
  const std::optional<Failure> failure =
      failure_shown_by(trace.substr(start), {.exceptions = known});
  Fault fault{"exception", "ends in an " + (failure ? failure->reason : "uncaught exception")};
  if (!spots.empty()) fault.spot = start == python ? spots.back() : spots.front();
  return fault;
}

}  // namespace judge
