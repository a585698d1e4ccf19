// Strict reading of YAML: no duplicate or unknown keys, and no value of the wrong kind.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/errors.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

namespace judge {

/// A value in a document, or the lack of one. Reading one that is wrong or absent notes a fault and
/// gives a stand-in, so that one pass finds every fault; finish() then throws them all.
class Yaml {
 public:
  /// Both throw BadSpec for bad syntax.
  static Yaml read(const std::filesystem::path& file);
  static Yaml parse(const std::string& text, const std::filesystem::path& file);

  /// Whether the value is there at all.
  explicit operator bool() const { return node_ != nullptr; }
  bool is_map() const;
  /// Whether it is there, but left empty.
  bool is_null() const;
  Place place() const;
  /// The key that this value has in its map.
  const std::string& key() const { return key_; }

  /// Requires a map with no keys but these.
  const Yaml& with_keys(const Words& allowed) const;
  Yaml operator[](std::string_view key) const;
  /// A map's values in order; none if it is absent.
  std::vector<Yaml> entries() const;
  /// A list's items, a lone value as a list of one, or none if it is absent.
  std::vector<Yaml> items() const;

  std::string text() const;
  std::string text_or(std::string fallback) const { return *this ? text() : std::move(fallback); }
  Words texts() const;
  bool flag(bool fallback = false) const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  double number(double least, double most) const;
  Duration duration(Duration least, Duration most) const;
  Bytes bytes(Bytes least, Bytes most) const;

  void complain(const std::string& message) const;
  void complain_of_value(const std::string& expected) const;
  /// Throws BadSpec if any fault has been noted in the document.
  void finish() const;

  struct Node;

 private:
  struct Document;

  Yaml child(const Node* node, std::string key, std::string path) const;
  template <typename Value, typename Parse>
  Value in_range(Value least, Value most, Parse parse, const std::string& expected) const;

  std::shared_ptr<Document> document_;
  const Node* node_ = nullptr;
  int line_ = 1;
  std::string key_;
  std::string path_;
  bool blame_parent_ = false;  // Its parent has been complained of already.
};

}  // namespace judge
