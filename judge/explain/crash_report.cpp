#include "judge/explain/crash_report.hpp"

#include "judge/explain/subscripts.hpp"
#include "judge/grading/signs.hpp"

namespace judge {
namespace {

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

// What the report says of the array is taken only if the line bears it out.
std::string words_for_bounds(std::string_view report, const std::optional<Spot>& spot,
                             const Listing& listing) {
  const std::string_view headline = report.substr(0, report.find('\n'));
  const std::vector<Subscript> subscripts =
      spot ? subscripts_at(*spot, listing) : std::vector<Subscript>();
  std::string verb = "reaches";
  std::string where = "outside";
  std::string name;
  if (contains(headline, "out of bounds for type")) {
    where = contains(headline, "index -") ? "before the start of" : "past the end of";
    if (const Subscript* subscript = spot ? subscript_at(subscripts, spot->column) : nullptr) {
      name = subscript->name;
      if (subscript->is_assigned) verb = "writes";
      if (subscript->is_row) where += " a row of";
    }
  } else if (contains(headline, "Assertion")) {
    name = sole_name_in(subscripts);
  } else {
    verb = contains(report, "\nWRITE of size") ? "writes" : "reads";
    for (const Token& token : spot ? listing.tokens_at(*spot) : std::vector<Token>()) {
      if (token.kind != Token::Kind::word) continue;
      const std::string quoted = "'" + std::string(token.text) + "'";
      const std::size_t local = report.find(quoted + " (line ");
      const std::string_view remark = local == std::string_view::npos
                                          ? ""
                                          : report.substr(local, report.find('\n', local) - local);
      if (contains(report, "right of global variable " + quoted) ||
          contains(report, "after global variable " + quoted) ||
          contains(remark, " overflows this variable")) {
        name = token.text;
        where = "past the end of";
      }
    }
  }
  return verb + " " + where + " " + (name.empty() ? "an array" : "`" + name + "`");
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
