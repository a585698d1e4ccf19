#include "judge/base/templates.hpp"

#include <kainjow/mustache.hpp>
#include <map>
#include <nlohmann/json.hpp>

#include "judge/base/encoding.hpp"

namespace judge {
namespace {

namespace mustache = kainjow::mustache;

// Replaces each stretch from `open` to `close` by what `change` makes of the text between them.
std::string rewrite_between(std::string text, std::string_view open, std::string_view close,
                            const std::function<std::string(const std::string&)>& change) {
  for (std::size_t at = 0; (at = text.find(open, at)) != std::string::npos;) {
    const std::size_t end = text.find(close, at);
    if (end == std::string::npos) throw std::runtime_error("unclosed: " + text.substr(at, 40));
    const std::size_t inside = at + open.size();
    text.replace(at, end + close.size() - at, change(text.substr(inside, end - inside)));
  }
  return text;
}

// The library would parse a partial again each time that it is used.
std::string with_partials(const fs::path& file) {
  return rewrite_between(File::open(file).read_all(), "{{> ", "}}", [&](const std::string& name) {
    return with_partials(file.parent_path() / name);
  });
}

// The library's own setters would copy a long table once for each level above it.
mustache::data template_data(const nlohmann::ordered_json& value,
                             const Templates::Companions& companions) {
  if (value.is_object()) {
    mustache::data object;
    const auto put_all = [&](const nlohmann::ordered_json& members) {
      for (auto member = members.begin(); member != members.end(); ++member) {
        object[member.key()] = template_data(*member, companions);
      }
    };
    if (companions) put_all(companions(value));
    put_all(value);
    return object;
  }
  if (value.is_array()) {
    mustache::data list(mustache::data::type::list);
    auto& items = const_cast<mustache::list&>(list.list_value());
    items.reserve(value.size());
    for (const auto& item : value) items.push_back(template_data(item, companions));
    return list;
  }
  if (value.is_number_integer()) return std::to_string(value.get<std::int64_t>());
  if (value.is_number()) return value.dump();
  if (!value.is_string()) return value.is_boolean() && value.get<bool>();
  const auto& text = value.get_ref<const std::string&>();
  return text.empty() ? mustache::data(false) : mustache::data(valid_utf8(text));
}

}  // namespace

struct Templates::Parsed {
  std::map<std::string, mustache::mustache> pages;
};

Templates::Templates(const fs::path& folder, std::size_t wording, Companions companions)
    : parsed_(std::make_shared<Parsed>()), companions_(std::move(companions)) {
  const auto choose = [&](const std::string& words) { return split(words, '|').at(wording); };
  for (const fs::path& file : fs::directory_iterator(folder)) {
    if (!fs::is_regular_file(file)) continue;
    parsed_->pages.emplace(file.filename(),
                           rewrite_between(with_partials(file), "[[", "]]", choose));
  }
}

std::string Templates::render(const std::string& name, const nlohmann::ordered_json& values) const {
  mustache::mustache& page = parsed_->pages.at(name);
  std::string text = page.is_valid() ? page.render(template_data(values, companions_)) : "";
  if (!page.is_valid()) throw std::runtime_error("template " + name + ": " + page.error_message());
  return text;
}

}  // namespace judge
