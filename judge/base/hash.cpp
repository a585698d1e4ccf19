#include "judge/base/hash.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace judge {
namespace {

using Digest = std::array<unsigned char, 16>;

void start_sodium() {
  static const bool started = ::sodium_init() >= 0;
  if (!started) throw std::runtime_error("cannot start libsodium");
}

std::string to_hex(const Digest& digest) {
  char digits[sizeof digest * 2 + 1];
  return ::sodium_bin2hex(digits, sizeof digits, digest.data(), digest.size());
}

const unsigned char* as_bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

class Hasher {
 public:
  explicit Hasher(std::string_view key = "") {
    start_sodium();
    ::crypto_generichash_init(&state_, as_bytes(key), key.size(), sizeof(Digest));
  }

  Hasher& add(std::string_view bytes) {
    ::crypto_generichash_update(&state_, as_bytes(bytes), bytes.size());
    return *this;
  }

  Hasher& add_list(const Words& parts) {
    for (const std::string& part : parts) add(std::to_string(part.size())).add(":").add(part);
    return *this;
  }

  Hash finish() {
    Digest digest;
    ::crypto_generichash_final(&state_, digest.data(), digest.size());
    return to_hex(digest);
  }

 private:
  crypto_generichash_state state_{};
};

}  // namespace

Hash hash_of(const Words& parts) { return Hasher().add_list(parts).finish(); }

Hash hash_of_bytes(std::string_view content) { return Hasher().add(content).finish(); }

Hash hash_of_file(const sandbox::File& file) {
  Hasher hasher;
  char block[64 << 10];
  std::int64_t offset = 0;
  while (const std::size_t size = file.read_at(offset, block, sizeof block)) {
    hasher.add({block, size});
    offset += static_cast<std::int64_t>(size);
  }
  return hasher.finish();
}

std::uint64_t derive_number(std::string_view secret, const Words& purpose) {
  const Hash keyed = Hasher(hash_of_bytes(secret)).add_list(purpose).finish();
  return std::stoull(keyed.substr(0, 16), nullptr, 16);
}

std::string random_secret() {
  start_sodium();
  Digest bits;
  ::randombytes_buf(bits.data(), bits.size());
  return to_hex(bits);
}

}  // namespace judge
