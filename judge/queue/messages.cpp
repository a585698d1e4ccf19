#include "judge/queue/messages.hpp"

#include <bit>

#include "sandbox/wire.hpp"

namespace judge {

static_assert(std::endian::native == std::endian::little && sizeof(std::size_t) == 8,
              "machines send each other numbers as they lie in memory");

// Each binding names every member, so that one added to the struct cannot be forgotten here.
void fields(auto& wire, Excerpt& value) {
  auto& [bytes, first_line, mark, cut_before, cut_after] = value;
  wire(bytes, first_line, mark, cut_before, cut_after);
}
void fields(auto& wire, Evidence& value) {
  auto& [message, input, expected, actual, errors] = value;
  wire(message, input, expected, actual, errors);
}
void fields(auto& wire, TestResult& value) {
  auto& [name, is_sample, verdict, time, memory, attempts, reason, evidence] = value;
  wire(name, is_sample, verdict, time, memory, attempts, reason, evidence);
}
void fields(auto& wire, Result& value) {
  auto& [verdict, score, time, memory, log, fault, detail, tests, count, set, toolchain, by] =
      value;
  wire(verdict, score, time, memory, log, fault, detail, tests, count, set, toolchain, by);
}
void fields(auto& wire, Explanation& value) {
  auto& [kind, message, example, file, line, mistake, hint, log] = value;
  wire(kind, message, example, file, line, mistake, hint.en, hint.zh, log);
}
void fields(auto& wire, Source& value) {
  auto& [language, standard, files] = value;
  wire(language, standard, files);
}

void fields(auto& wire, SourceFile& v) { wire(v.name, v.bytes); }
void fields(auto& wire, Judging& v) { wire(v.result, v.explanation); }
void fields(auto& wire, Task& v) {
  wire(v.job.kind, v.job.submission, v.job.all_tests, v.record.submission.source, v.record.judging,
       v.secret);
}
void fields(auto& wire, Fluency& v) { wire(v.language, v.definition); }
void fields(auto& wire, Greeting& v) {
  wire(v.instance, v.host, v.slots, v.sandbox, v.languages, v.calibration);
}
void fields(auto& wire, Posting& v) {
  wire(v.lane.stream, v.lane.consumer, v.languages, v.lease, v.broker_token);
}
void fields(auto& wire, JobClaim& v) { wire(v.instance, v.stream, v.ticket, v.delivery); }
void fields(auto& wire, Order& v) { wire(v.standing, v.manifest, v.task); }
void fields(auto& wire, TestNews& v) { wire(v.index, v.verdict); }
void fields(auto& wire, Report& v) {
  wire(v.claim, v.kind, v.tests, v.findings.result, v.findings.explanation, v.why);
}
void fields(auto& wire, Manifest::Entry& v) { wire(v.kind, v.path, v.content); }
void fields(auto& wire, Manifest& v) {
  wire(v.slug, v.start, v.library, v.entries, v.time_limit, v.tests);
}

template <typename Message>
std::string encode(Message message) {
  sandbox::Writer writer;
  writer(message);
  return std::move(writer.bytes);
}

template <typename Message>
Message decode(std::string_view bytes) {
  sandbox::Reader reader{bytes};
  try {
    auto message = reader.next<Message>();
    if (!reader.bytes.empty()) throw std::runtime_error("a message is too long");
    return message;
  } catch (const std::runtime_error& error) {
    throw BadInput(std::string(error.what()) + "; are service and worker the same judge?");
  }
}

template std::string encode(Ticket);
template std::string encode(Greeting);
template std::string encode(Posting);
template std::string encode(JobClaim);
template std::string encode(Order);
template std::string encode(Report);
template std::string encode(Manifest);
template Ticket decode(std::string_view);
template Greeting decode(std::string_view);
template Posting decode(std::string_view);
template JobClaim decode(std::string_view);
template Order decode(std::string_view);
template Report decode(std::string_view);
template Manifest decode(std::string_view);

}  // namespace judge
