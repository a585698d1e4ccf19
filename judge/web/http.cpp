#include "judge/web/http.hpp"

#include <fmt/core.h>

#include <cctype>

namespace judge::web {

std::string url_encoded(std::string_view text) {
  std::string encoded;
  for (const unsigned char byte : text) {
    const bool plain = std::isalnum(byte) != 0 || byte == '-' || byte == '_' || byte == '.';
    encoded += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

}  // namespace judge::web
