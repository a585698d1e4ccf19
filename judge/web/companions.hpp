#pragma once

#include "judge/service/json.hpp"

namespace judge::web {

/// What a template needs beside an object's own keys:
///   a list `KEY`            `has_KEY`
///   `student`, `problem`, `slug`   `student_url` and so on, encoded for an address
///   `best_score`            `tried`, if there are attempts and none was accepted
///   `verdict`, `role`       `verdict_name`, `role_name`
///   `kind`, `mistake`       `kind_words`, `mistake_words`
///   `memory_kib`            `memory`, with its unit, unless nothing ran
///   an excerpt              `lines`, each with a `number`, and `before`, `marked` and `after`
Json companions_of(const Json& object, Tongue tongue);

}  // namespace judge::web
