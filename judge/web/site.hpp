#pragma once

#include <array>
#include <atomic>

#include "judge/base/templates.hpp"
#include "judge/web/assets.hpp"
#include "judge/web/public_url.hpp"
#include "judge/web/routes.hpp"

namespace judge::web {

/// Finds each request's route and caller, and turns what its handler throws into an answer.
/// Thread-safe.
class Site {
 public:
  Site(Service& service, PublicUrl url);

  Reception receive(const Request& head);

  Service& service() const { return service_; }
  const PublicUrl& url() const { return url_; }
  const fs::path& folder() const { return folder_; }
  const Routes& routes() const { return routes_; }
  const Templates& templates(Tongue tongue) const {
    return templates_.at(static_cast<int>(tongue));
  }
  const Assets& assets() const { return assets_; }
  /// `hundreds` is the status's first digit.
  std::int64_t responses(int hundreds) const { return responses_.at(hundreds); }

 private:
  const Route& route_for(const Request& request, Pairs& from_path) const;
  void admit(Visit& visit, const Route& route) const;
  Response handle(Visit& visit, const Route& route, const Pairs& from_path) const;
  Response guarded(Visit& visit, const std::function<Response()>& action);

  Service& service_;
  const PublicUrl url_;
  const fs::path folder_;
  const Routes routes_ = all_routes();
  const std::array<Templates, 2> templates_;
  const Assets assets_;
  std::array<std::atomic<std::int64_t>, 6> responses_{};
};

}  // namespace judge::web
