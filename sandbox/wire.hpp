// Values as bytes, between two programs of one version. A struct lists its members once, for both
// directions, in a `fields(auto& wire, Struct&)` in its own namespace.
#pragma once

#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "sandbox/file.hpp"

namespace sandbox {

template <typename T>
concept Plain = std::has_unique_object_representations_v<T>;

struct Writer {
  void operator()(auto&... values) { (put(values), ...); }

  template <typename T>
  void put(T& value) {
    if constexpr (Plain<T>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else {
      fields(*this, value);
    }
  }
  void put(std::string& text) {
    std::size_t size = text.size();
    put(size);
    bytes += text;
  }
  void put(File& file) {
    bool present = static_cast<bool>(file);
    put(present);
    if (present) descriptors.push_back(file.descriptor());
  }
  template <typename T>
  void put(std::vector<T>& items) {
    std::size_t size = items.size();
    put(size);
    for (T& item : items) put(item);
  }
  template <typename T>
  void put(std::optional<T>& item) {
    bool present = item.has_value();
    put(present);
    if (present) put(*item);
  }

  std::string bytes;
  std::vector<int> descriptors;
};

struct Reader {
  void operator()(auto&... values) { (get(values), ...); }

  std::string_view take(std::size_t size) {
    if (size > bytes.size()) throw std::runtime_error("a message is cut short");
    const std::string_view taken = bytes.substr(0, size);
    bytes.remove_prefix(size);
    return taken;
  }
  template <typename T>
  T next() {
    T value{};
    get(value);
    return value;
  }

  template <typename T>
  void get(T& value) {
    if constexpr (Plain<T>) {
      std::memcpy(&value, take(sizeof value).data(), sizeof value);
    } else {
      fields(*this, value);
    }
  }
  void get(bool& flag) { flag = next<char>() != 0; }
  void get(std::string& text) { text = take(next<std::size_t>()); }
  void get(File& file) {
    if (next<bool>()) file = files.at(files_taken++);
  }
  template <typename T>
  void get(std::vector<T>& items) {
    items.clear();
    for (auto left = next<std::size_t>(); left > 0; --left) items.push_back(next<T>());
  }
  template <typename T>
  void get(std::optional<T>& item) {
    item.reset();
    if (next<bool>()) get(item.emplace());
  }

  std::string_view bytes;
  std::vector<File> files;
  std::size_t files_taken = 0;
};

}  // namespace sandbox
