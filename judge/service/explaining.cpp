#include "judge/service/explaining.hpp"

#include "judge/explain/explain.hpp"
#include "judge/store/explanations.hpp"
#include "judge/store/seeds.hpp"

namespace judge {

std::optional<std::string> explain_record(Judge& judge, Workshop& workshop, Record& record) {
  Judging& judging = record.judging.value();
  if (judging.result.verdict == Verdict::accepted) return std::nullopt;
  const bool stored = judging.id != 0;
  try {
    judging.explanation = explain(record.submission.source, judging.result, workshop,
                                  stored ? current_seed(judge.database()) : "");
    if (stored && judging.explanation) {
      add_explanation(judge.database(), judging.id, *judging.explanation);
    }
    return std::nullopt;
  } catch (const std::exception& failure) {
    return failure.what();
  }
}

}  // namespace judge
