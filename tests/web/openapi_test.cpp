#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

#include "judge/web/routes.hpp"
#include "tests/web/school.hpp"

namespace judge::testing {
namespace {

Json json_of_yaml(const YAML::Node& node) {
  if (node.IsScalar()) return node.Scalar();
  Json json;
  for (const auto& entry : node) {
    if (node.IsMap()) {
      json[entry.first.Scalar()] = json_of_yaml(entry.second);
    } else {
      json.push_back(json_of_yaml(entry));
    }
  }
  return json;
}

class OpenApi : public School {
 protected:
  // The first way in which `value` departs from the schema, or "". A key that is not described
  // does.
  std::string departure(const Json& value, const Json& schema) const {
    if (schema.contains("$ref")) {
      return departure(
          value, document_.at(Json::json_pointer(schema["$ref"].get<std::string>().substr(1))));
    }
    if (schema.contains("anyOf"))
      return value.is_null() ? "" : departure(value, schema["anyOf"][0]);
    const bool listed = schema.contains("enum");
    const Json& allowed = schema.at(listed ? "enum" : "type");
    const Json kind =
        listed ? value : Json(value.is_number_integer() ? "integer" : value.type_name());
    if (std::ranges::find(allowed, kind) == allowed.end()) {
      return " is " + value.dump() + ", not " + allowed.dump();
    }
    for (const Json& key : schema.value("required", Json())) {
      if (!value.contains(key.get<std::string>())) return " lacks " + key.dump();
    }
    return value.is_structured() ? departure_within(value, schema) : "";
  }

  std::string departure_within(const Json& value, const Json& schema) const {
    for (const auto& [key, part] : value.items()) {
      const Json others = schema.value(value.is_array() ? "items" : "additionalProperties", Json());
      const Json own = schema.value("properties", Json::object()).value(key, others);
      const std::string fault = own.is_null() ? " is not in openapi.yaml" : departure(part, own);
      if (!fault.empty()) return std::string("/").append(key).append(fault);
    }
    return "";
  }

  // Holds the request and the answer to the file.
  void call(const std::string& method, const std::string& pattern, const Json& body = {},
            const std::string& id = "1") {
    SCOPED_TRACE(method + " " + pattern);
    if (!body.is_null()) {
      EXPECT_EQ(departure(body, operation_of(method, pattern).at("requestBody").at(schema_)), "");
    }
    std::string path = replace_all(replace_all(pattern, "{id}", id), "{problem}", "sum");
    path =
        "/api/v1" + replace_all(replace_all(path, "{chapter}", "basics"), "{file}", "index.html");
    net::Call request{method, path, body.is_null() ? "" : body.dump()};
    if (pattern == "/events") request.on_data = [](std::string_view) { return false; };
    check(method, pattern, teacher_.send(request));
  }

  const Json& operation_of(const std::string& method, const std::string& pattern) const {
    return document_.at("paths").at(pattern).at(lower_case(method));
  }

  void check(const std::string& method, const std::string& pattern, const Answer& answer) {
    const Json& operation = operation_of(method, pattern);
    ASSERT_TRUE(operation["responses"].contains(std::to_string(answer.status))) << answer.body;
    const Json& response = operation["responses"][std::to_string(answer.status)];
    EXPECT_TRUE(response["content"].contains(split(answer.headers.at("content-type"), ';')[0]));
    if (response.contains(schema_)) {
      EXPECT_EQ(departure(answer.json(), response[schema_]), "");
    }
    called_.insert(method + " /api/v1" + pattern);
  }

  const Json document_ = json_of_yaml(YAML::Load(stranger_.get("/api/v1/openapi.yaml").body));
  const Json::json_pointer schema_{"/content/application~1json/schema"};
  std::set<std::string> called_;
};

TEST_F(OpenApi, DescribesEveryCallAndEveryKeyOfItsAnswer) {
  write_sum_problem(served_.course, {{"chapter", "basics"}});
  wait_until([&] { return mei_.read("/problems")[0]["chapter"] == "basics"; });
  bo_.settled(bo_.submit(wrong_sum));
  bo_.settled(bo_.submit(echoing_sum));
  mei_.settled(mei_.submit(right_sum));
  const Json source = {{"problem", "sum"}, {"filename", "a.cpp"}, {"source", right_sum}};
  call("POST", "/submissions", source);
  call("POST", "/runs", source);
  call("POST", "/assignments",
       {{"title", "A"}, {"problems", {"sum"}}, {"zone", "UTC"}, {"due_at", "2098-01-01 08:00"}});
  call("PATCH", "/assignments/{id}", {{"opens_at", "2020-01-01 08:00"}});
  call("POST", "/assignments/{id}/extensions", {{"student", "bo"}, {"due_at", "2099-01-01 08:00"}});
  call("POST", "/assignments/{id}/overrides",
       {{"student", "bo"}, {"problem", "sum"}, {"score", 5}, {"reason", "Why"}});
  call("POST", "/users", {{"name", "new"}, {"role", "learner"}});
  call("POST", "/users/reset", {{"name", "new"}});
  call("POST", "/users/revoke", {{"name", "new"}});
  call("POST", "/roster", {{"roster", "name,id\nLi,1\n"}});
  call("POST", "/rejudges", {{"submission", 1}});
  call("POST", "/rejudges", {{"student", "bo"}});
  wait_until([&] { return teacher_.read("/rejudges/1")["waiting"] == 0; });
  call("GET", "/rejudges");
  call("POST", "/rejudges/{id}/apply");
  call("POST", "/rejudges/{id}/discard", {}, "2");
  check("POST", "/uploads",
        teacher_.post_form("/uploads", {{"download:a.zip", zip_of({{"10001/main.cpp", right_sum}})},
                                        {"gradebook:a.csv", "Student ID,Sum (1)\n10001,\n"},
                                        {"problems", "sum"}}));
  wait_until([&] { return teacher_.read("/uploads/1")["waiting"] == 0; });
  std::set<std::string> described;
  for (const auto& [pattern, operations] : document_["paths"].items()) {
    if (operations.contains("get")) call("GET", pattern, {}, pattern.contains("diff") ? "2" : "1");
    for (const std::string method : {"GET", "POST", "PATCH", "DELETE"}) {
      if (operations.contains(lower_case(method)))
        described.insert(join({method, pattern}, " /api/v1"));
    }
  }
  call("DELETE", "/assignments/{id}");
  call("DELETE", "/uploads/{id}");
  call("POST", "/me/token");
  teacher_ = served_.add("another", "teacher");
  call("POST", "/me/password",
       {{"password", teacher_.secret("password")}, {"new_password", "my-own-one"}});

  std::set<std::string> served;
  for (const web::Route& route : web::all_routes().all) {
    if (route.pattern.starts_with("/api/")) {
      served.insert(route.method + " " + replace_all(route.pattern, "*", ""));
    }
  }
  EXPECT_EQ(described, served);
  EXPECT_EQ(called_, served);
  for (const Answer& error :
       {stranger_.api("GET", "/me"), mei_.api("PUT", "/me"), mei_.api("GET", "/x")}) {
    EXPECT_EQ(departure(error.json(), document_["components"]["schemas"]["Error"]), "");
  }
}

}  // namespace
}  // namespace judge::testing
