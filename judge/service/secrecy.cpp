#include "judge/service/secrecy.hpp"

namespace judge {
namespace {

void remove_secrets(Result& result) {
  result.fault_detail.clear();
  for (TestResult& test : result.tests) {
    if (!test.is_sample) test.evidence.reset();
  }
}

}  // namespace

Record without_secrets(Record record) {
  if (record.judging) remove_secrets(record.judging->result);
  for (Judging& judging : record.earlier) remove_secrets(judging.result);
  return record;
}

}  // namespace judge
