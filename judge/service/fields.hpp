#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "judge/service/json.hpp"

namespace judge {

/// What a request gives, by name: a JSON object, or a form whose values are all text. Null and ""
/// count as absent. A value of the wrong kind throws BadInput.
class Fields {
 public:
  Fields() = default;
  explicit Fields(Json object) : values_(std::move(object)) {}
  /// Throws BadInput unless it is a JSON object of modest size.
  static Fields parse(const std::string& json);

  /// A name that is added again becomes a list.
  void add(const std::string& name, std::string value);
  void set(const std::string& name, Json value) { values_[name] = std::move(value); }

  bool has(const std::string& name) const;
  std::string text(const std::string& name) const;
  std::string text_or(const std::string& name, const std::string& fallback = "") const;
  /// One line of visible text, without the spaces around it.
  std::string line(const std::string& name, std::size_t longest) const;
  Words texts(const std::string& name) const;
  std::vector<Fields> objects(const std::string& name) const;
  std::optional<std::int64_t> number(const std::string& name, std::int64_t least,
                                     std::int64_t most) const;
  bool flag(const std::string& name, bool fallback = false) const;
  /// The `id` in an address. One that is no number names nothing.
  Id id() const;

  const Json& json() const { return values_; }

 private:
  Json values_ = Json::object();
};

}  // namespace judge
