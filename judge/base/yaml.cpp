#include "judge/base/yaml.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <format>
#include <set>

#include "judge/base/files.hpp"

namespace judge {

struct Yaml::Node {
  YAML::NodeType::value kind = YAML::NodeType::Null;
  int line = 1;
  std::string key;
  std::string text;
  std::vector<Node> children;
};

struct Yaml::Document {
  fs::path file;
  Node root;
  Diagnostics faults;
  std::optional<Diagnostic> unseen_space;  // Told only beside other faults, as their likely cause.
};

namespace {

constexpr Bytes largest_file = mib(1);
// Aliases can make a small file into a huge or endless tree.
constexpr Bytes largest_tree = mib(32);
constexpr int deepest = 16;

struct Converter {
  Yaml::Node convert(const YAML::Node& from, int line, int depth) {
    size += Bytes{static_cast<std::int64_t>(sizeof(Yaml::Node) + from.Scalar().size())};
    if (depth > deepest || size > largest_tree) {
      throw YAML::Exception(from.Mark(), "the document is nested or repeated too much");
    }
    Yaml::Node node{.kind = from.Type(), .line = line, .text = from.Scalar()};
    std::set<std::string> keys;
    for (const auto& item : from) {
      if (from.IsSequence()) {
        node.children.push_back(convert(item, item.Mark().line + 1, depth + 1));
        continue;
      }
      const int key_line = item.first.Mark().line + 1;
      const std::string& key = item.first.Scalar();
      size += Bytes{static_cast<std::int64_t>(key.size())};
      if (!keys.insert(key).second)
        faults.push_back({{file, key_line}, "spec", key + ": given twice"});
      node.children.push_back(convert(item.second, key_line, depth + 1));
      node.children.back().key = key;
    }
    return node;
  }

  const fs::path& file;
  Diagnostics& faults;
  Bytes size;
};

std::string describe_value(const Yaml::Node& node) {
  switch (node.kind) {
    case YAML::NodeType::Map:
      return "a map";
    case YAML::NodeType::Sequence:
      return "a list";
    case YAML::NodeType::Scalar:
      return "`" + node.text.substr(0, 60) + "`";
    default:
      return "nothing";
  }
}

// Editors and web pages put these in unseen, and the parser's own message would not name them.
std::optional<Diagnostic> unseen_space_in(const std::string& text, const fs::path& file) {
  int number = 0;
  for (const std::string& line : split_lines(text)) {
    ++number;
    const std::size_t indent = line.find_first_not_of(' ');
    if (trim(line).empty()) continue;
    for (const auto& [space, name] : {std::pair{"\t", "a tab"},
                                      {"\u00a0", "a no-break space"},
                                      {"\u3000", "a full-width space"}}) {
      if (!line.substr(indent).starts_with(space) && !line.contains(std::string(":") + space))
        continue;
      return Diagnostic{
          {file, number}, "spec", std::format("this line has {}; use plain spaces", name)};
    }
  }
  return std::nullopt;
}

}  // namespace

Yaml Yaml::read(const fs::path& file) { return parse(read_text(file, largest_file), file); }

Yaml Yaml::parse(const std::string& text, const fs::path& file) {
  Yaml yaml;
  yaml.document_ = std::make_shared<Document>(
      Document{.file = file, .unseen_space = unseen_space_in(text, file)});
  try {
    Converter converter{file, yaml.document_->faults};
    yaml.document_->root = converter.convert(YAML::Load(text), 1, 0);
  } catch (const YAML::Exception& error) {
    yaml.document_->faults = {
        {{file, error.mark.line + 1}, "spec", "not valid YAML: " + error.msg}};
    yaml.finish();
  }
  yaml.node_ = &yaml.document_->root;
  return yaml;
}

bool Yaml::is_map() const { return node_ != nullptr && node_->kind == YAML::NodeType::Map; }

bool Yaml::is_null() const { return node_ != nullptr && node_->kind == YAML::NodeType::Null; }

Place Yaml::place() const { return {document_->file, line_}; }

Yaml Yaml::child(const Node* node, std::string key, std::string path) const {
  Yaml result;
  result.document_ = document_;
  result.node_ = node;
  result.line_ = node != nullptr ? node->line : line_;
  result.key_ = std::move(key);
  result.path_ = std::move(path);
  return result;
}

const Yaml& Yaml::with_keys(const Words& allowed) const {
  if (!is_map()) {
    complain_of_value("a map with keys from " + join(allowed, ", "));
    return *this;
  }
  for (const Yaml& entry : entries()) {
    if (std::ranges::find(allowed, entry.key_) != allowed.end()) continue;
    const std::string hint = did_you_mean(entry.key_, allowed);
    entry.complain("unknown key" +
                   (hint.empty() ? "; expected one of " + join(allowed, ", ") : hint));
  }
  return *this;
}

Yaml Yaml::operator[](std::string_view key) const {
  const Node* found = nullptr;
  if (is_map()) {
    const auto& all = node_->children;
    const auto at = std::ranges::find_if(all, [&](auto& n) { return n.key == key; });
    if (at != all.end()) found = &*at;
  }
  const std::string name(key);
  Yaml result = child(found, name, path_.empty() ? name : path_ + "." + name);
  result.blame_parent_ = !is_map();
  return result;
}

std::vector<Yaml> Yaml::entries() const {
  std::vector<Yaml> result;
  if (node_ != nullptr && !is_map()) complain_of_value("a map");
  if (!is_map()) return result;
  for (const Node& node : node_->children) {
    result.push_back(child(&node, node.key, path_.empty() ? node.key : path_ + "." + node.key));
  }
  return result;
}

std::vector<Yaml> Yaml::items() const {
  if (node_ == nullptr) return {};
  if (node_->kind != YAML::NodeType::Sequence) return {*this};
  std::vector<Yaml> result;
  for (const Node& node : node_->children) {
    result.push_back(child(&node, key_, std::format("{}[{}]", path_, result.size() + 1)));
  }
  return result;
}

std::string Yaml::text() const {
  if (node_ != nullptr && node_->kind == YAML::NodeType::Scalar) return node_->text;
  complain_of_value("text");
  return "";
}

Words Yaml::texts() const {
  Words result;
  for (const Yaml& item : items()) result.push_back(item.text());
  return result;
}

bool Yaml::flag(bool fallback) const {
  if (node_ == nullptr) return fallback;
  const std::string word = lower_case(node_->text);
  if (word != "true" && word != "false") complain_of_value("true or false");
  return word == "true";
}

template <typename Value, typename Parse>
Value Yaml::in_range(Value least, Value most, Parse parse, const std::string& expected) const {
  const std::optional<Value> value = node_ != nullptr ? parse(node_->text) : std::nullopt;
  if (value && *value >= least && *value <= most) return *value;
  complain_of_value(expected);
  return least;
}

std::int64_t Yaml::integer(std::int64_t least, std::int64_t most) const {
  return in_range(least, most, parse_integer,
                  std::format("a whole number from {} to {}", least, most));
}

double Yaml::number(double least, double most) const {
  return in_range(least, most, parse_number, std::format("a number from {} to {}", least, most));
}

Duration Yaml::duration(Duration least, Duration most) const {
  return in_range(
      least, most, parse_duration,
      std::format("a time such as 2s or 500ms, from {} to {}", describe(least), describe(most)));
}

Bytes Yaml::bytes(Bytes least, Bytes most) const {
  return in_range(
      least, most, parse_bytes,
      std::format("a size such as 256MiB, from {} to {}", describe(least), describe(most)));
}

void Yaml::complain(const std::string& message) const {
  if (blame_parent_) return;
  document_->faults.push_back({place(), "spec", path_.empty() ? message : path_ + ": " + message});
}

void Yaml::complain_of_value(const std::string& expected) const {
  complain(node_ == nullptr ? "missing; expected " + expected
                            : "expected " + expected + ", found " + describe_value(*node_));
}

void Yaml::finish() const {
  Diagnostics faults = document_->faults;
  if (faults.empty()) return;
  std::ranges::stable_sort(faults, [](auto& a, auto& b) { return a.place.line < b.place.line; });
  faults.resize(std::min<std::size_t>(faults.size(), 100));
  if (document_->unseen_space) faults.insert(faults.begin(), *document_->unseen_space);
  throw BadSpec(faults);
}

}  // namespace judge
