#include "judge/service/fields.hpp"

#include <format>

#include "judge/base/encoding.hpp"
#include "judge/service/refusal.hpp"

namespace judge {
namespace {

// Both keep the time to read a request in proportion to its size.
constexpr int most_json_values = 5000;
constexpr int deepest_json = 8;
constexpr std::size_t most_fields = 200;

Refusal bad_field(const std::string& name, const Localised& rule) {
  return {Refusal::invalid, {"`" + name + "` " + rule.en, "`" + name + "` " + rule.zh}};
}

std::string text_in(const Json& value, const std::string& name) {
  if (value.is_number_integer()) return value.dump();
  if (!value.is_string()) throw bad_field(name, {"must be text.", "必须是文本。"});
  return value.get<std::string>();
}

}  // namespace

Fields Fields::parse(const std::string& json) {
  int count = 0;
  const auto keep_small = [&](int depth, Json::parse_event_t, const Json&) {
    if (depth > deepest_json || ++count > most_json_values) {
      throw BadInput("The JSON is nested too deeply, or holds too many values.");
    }
    return true;
  };
  try {
    Json object = Json::parse(json, keep_small);
    if (!object.is_object()) throw BadInput("The body must be a JSON object.");
    return Fields(std::move(object));
  } catch (const Json::exception& error) {
    throw BadInput("The body is not JSON: " + std::string(error.what()).substr(0, 200));
  }
}

void Fields::add(const std::string& name, std::string value) {
  if (values_.size() >= most_fields) throw BadInput("The request has too many fields.");
  Json& known = values_[name];
  if (!known.is_null() && !known.is_array()) known = Json::array({known});
  if (known.is_array()) return known.push_back(std::move(value));
  known = std::move(value);
}

bool Fields::has(const std::string& name) const {
  const auto value = values_.find(name);
  if (value == values_.end() || value->is_null()) return false;
  return !value->is_string() || !value->get_ref<const std::string&>().empty();
}

std::string Fields::text(const std::string& name) const {
  if (!has(name)) throw bad_field(name, {"is required.", "不能为空。"});
  return text_in(values_.at(name), name);
}

std::string Fields::text_or(const std::string& name, const std::string& fallback) const {
  return has(name) ? text(name) : fallback;
}

std::string Fields::line(const std::string& name, std::size_t longest) const {
  std::string value(trim(text(name)));
  if (value.empty() || value.size() > longest || printable(value) != value ||
      value.contains("\n")) {
    throw bad_field(name, {std::format("must be one line of 1 to {} bytes.", longest),
                           std::format("必须是一行文字，长度为 1 到 {} 字节。", longest)});
  }
  return value;
}

Words Fields::texts(const std::string& name) const {
  if (!has(name)) return {};
  if (!values_.at(name).is_array()) return {text(name)};
  Words all;
  for (const Json& value : values_.at(name)) all.push_back(text_in(value, name));
  return all;
}

std::vector<Fields> Fields::objects(const std::string& name) const {
  std::vector<Fields> all;
  if (!has(name)) return all;
  for (const Json& value : values_.at(name)) {
    if (!value.is_object()) throw bad_field(name, {"must list objects.", "必须是对象的列表。"});
    all.emplace_back(value);
  }
  return all;
}

std::optional<std::int64_t> Fields::number(const std::string& name, std::int64_t least,
                                           std::int64_t most) const {
  if (!has(name)) return std::nullopt;
  const Json& given = values_.at(name);
  const auto value = parse_integer(trim(given.is_string() ? text(name) : dump(given)));
  if (value && *value >= least && *value <= most) return value;
  throw bad_field(name, {std::format("must be a whole number from {} to {}.", least, most),
                         std::format("必须是 {} 到 {} 之间的整数。", least, most)});
}

bool Fields::flag(const std::string& name, bool fallback) const {
  if (!has(name)) return fallback;
  const Json& value = values_.at(name);
  if (value == true || value == "true") return true;
  if (value == false || value == "false") return false;
  throw bad_field(name, {"must be true or false.", "必须是 true 或 false。"});
}

Id Fields::id() const {
  const std::optional<Id> id = parse_integer(text_or("id"));
  if (!id) throw no_such_thing();
  return *id;
}

}  // namespace judge
