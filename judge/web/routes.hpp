// What a group of pages, or of API calls, is made of. groups.cpp lists the groups.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/web/visit.hpp"

namespace judge::web {

/// Checked before the body is read. The use cases decide for themselves as well.
enum class Audience { anyone, signed_in, teachers, workers };

using Handler = std::function<Response(Visit&)>;

/// Room for a source and an input, escaped.
inline constexpr Bytes body_with_source = mib(8);

/// For a class's download, which is held in memory while it is read.
inline constexpr Bytes body_with_class = mib(128);

struct Route {
  std::string method;
  /// Each `{name}` becomes a field. A final `{name*}` takes the rest of the path.
  std::string pattern;
  Audience audience = Audience::teachers;
  Handler handler;
  Bytes largest_body = kib(64);
};

struct MenuLink {
  std::string path;
  Localised title;
  Audience audience = Audience::teachers;
};

struct Routes {
  std::vector<Route> all;
  std::vector<MenuLink> menu;

  void add(const std::vector<Route>& more) { all.insert(all.end(), more.begin(), more.end()); }
};

Routes all_routes();

/// Shows what the use case gives in a template; a list, as `items`.
Handler page_of(UseCase use_case, const std::string& name, const Localised& title);
/// Goes on to `path`, where `{id}` is the request's id, or else that of what the use case gives.
Handler then_go_to(UseCase use_case, const std::string& path);

}  // namespace judge::web
