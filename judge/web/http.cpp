#include "judge/web/http.hpp"

#include <cctype>
#include <format>

namespace judge::web {

std::string url_encoded(std::string_view text) {
  std::string encoded;
  for (const unsigned char byte : text) {
    const bool plain = std::isalnum(byte) != 0 || byte == '-' || byte == '_' || byte == '.';
    encoded += plain ? std::string(1, static_cast<char>(byte)) : std::format("%{:02X}", byte);
  }
  return encoded;
}

}  // namespace judge::web
