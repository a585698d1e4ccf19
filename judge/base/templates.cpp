#include "judge/base/templates.hpp"

#include <kainjow/mustache.hpp>
#include <nlohmann/json.hpp>

#include "judge/base/encoding.hpp"

namespace judge {
namespace {

namespace mustache = kainjow::mustache;

mustache::data template_data(const nlohmann::ordered_json& value) {
  if (value.is_object()) {
    mustache::data object;
    for (const auto& [key, member] : value.items()) object.set(key, template_data(member));
    return object;
  }
  if (value.is_array()) {
    mustache::data list(mustache::data::type::list);
    for (const auto& item : value) list.push_back(template_data(item));
    return list;
  }
  if (value.is_number()) return value.dump();
  if (!value.is_string()) return value.is_boolean() && value.get<bool>();
  const auto& text = value.get_ref<const std::string&>();
  return text.empty() ? mustache::data(false) : mustache::data(valid_utf8(text));
}

}  // namespace

Templates::Templates(const fs::path& folder) {
  for (const fs::path& file : fs::directory_iterator(folder)) {
    if (fs::is_regular_file(file)) texts_[file.filename()] = File::open(file).read_all();
  }
}

std::string Templates::render(const std::string& name, const nlohmann::ordered_json& values) const {
  mustache::data data = template_data(values);
  for (const auto& file : texts_) {
    data.set(file.first, mustache::partial([&file] { return file.second; }));
  }
  mustache::mustache page(texts_.at(name));
  std::string text = page.is_valid() ? page.render(data) : "";
  if (!page.is_valid()) throw std::runtime_error("template " + name + ": " + page.error_message());
  return text;
}

}  // namespace judge
