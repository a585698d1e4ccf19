#pragma once

#include "judge/store/submissions.hpp"

namespace judge {

/// The record as a learner may see it: with nothing that could quote a hidden test.
Record without_secrets(Record record);

}  // namespace judge
