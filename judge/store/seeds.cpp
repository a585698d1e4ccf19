#include "judge/store/seeds.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/hash.hpp"
#include "judge/store/query.hpp"

namespace judge {

std::string checked_seed(const std::string& text) {
  std::string secret(trim(text));
  if (secret.empty() || secret.size() > 200 || printable(secret) != secret) {
    throw BadInput("a seed is 1 to 200 bytes of text");
  }
  return secret;
}

std::string current_seed(Database& database) {
  std::string secret;
  const auto find = [&] {
    return Query(database, "SELECT secret FROM seeds ORDER BY id DESC LIMIT 1").next(secret);
  };
  if (find()) return secret;
  database.write([&] {
    if (!find()) set_seed(database, secret = random_secret());
  });
  return secret;
}

void set_seed(Database& database, const std::string& secret) {
  database.write([&] {
    // Setting the one in force must not make every result look stale.
    if (const Words known = all_seeds(database); !known.empty() && known[0] == secret) return;
    Query(database, "INSERT INTO seeds (secret, set_at) VALUES (?, ?)").insert(secret, now());
  });
}

Words all_seeds(Database& database) {
  Words secrets;
  Query query(database, "SELECT secret FROM seeds ORDER BY id DESC");
  for (std::string secret; query.next(secret);) secrets.push_back(secret);
  return secrets;
}

}  // namespace judge
