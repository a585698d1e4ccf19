// data/openapi.yaml describes each of these, and a test holds the two together.
#include "judge/service/assigning.hpp"
#include "judge/service/class_uploads.hpp"
#include "judge/service/enrolling.hpp"
#include "judge/service/handing_in.hpp"
#include "judge/service/marks.hpp"
#include "judge/service/overview.hpp"
#include "judge/service/queued_rejudges.hpp"
#include "judge/service/signing_in.hpp"
#include "judge/service/studying.hpp"
#include "judge/service/submission_views.hpp"
#include "judge/service/upload_reports.hpp"
#include "judge/web/site.hpp"

namespace judge::web {
namespace {

// In the order of Event::Kind.
constexpr const char* event_names[] = {"queued", "running", "test", "done", "settled"};

Handler gives(UseCase use_case, int status = 200) {
  return [=](Visit& visit) { return json_response(visit.call(use_case), status); };
}

Response accept_submission(Visit& visit) {
  const Json result = visit.call(hand_in);
  Response response = json_response(result, 202);
  response.headers.emplace_back("Location", "/api/v1/submissions/" + result["id"].dump());
  return response;
}

Response page_of_results(Visit& visit) {
  const Json page = visit.call(list_results);
  Response response = json_response(page["rows"]);
  if (!page["next"].is_null()) {
    response.headers.emplace_back(
        "Link", "<" + visit.url_with("before", page["next"].dump()) + ">; rel=\"next\"");
  }
  return response;
}

std::string text_of_event(const Event& event) {
  Json data = {{"submission", event.submission}};
  if (event.kind == Event::Kind::test) data["test"] = event.test;
  if (event.verdict) data["verdict"] = code_of(*event.verdict);
  return "id: " + std::to_string(event.number) +
         "\nevent: " + event_names[static_cast<int>(event.kind)] + "\ndata: " + data.dump() +
         "\n\n";
}

Response stream_events(Visit& visit) {
  const auto next = [watch = watch_submissions(*visit.caller, visit.fields)] {
    std::optional<std::string> text;
    if (const std::optional<std::vector<Event>> events = watch()) {
      // A comment keeps the connection open, and finds out if the client has gone.
      text = events->empty() ? ":\n\n" : "";
      for (const Event& event : *events) *text += text_of_event(event);
    }
    return text;
  };
  return {200, "text/event-stream", "retry: 2000\n\n", {{"X-Accel-Buffering", "no"}}, next};
}

// `{id}` in the name is the request's.
Handler gives_file(std::string (*make)(const Caller&, const Fields&), const std::string& name) {
  return [=](Visit& visit) {
    return attachment(replace_all(name, "{id}", std::to_string(visit.fields.id())),
                      make(*visit.caller, visit.fields));
  };
}

Response serve_report_file(Visit& visit) {
  std::string content = upload_report_file(*visit.caller, visit.fields);
  if (visit.fields.text("file").ends_with(".csv")) return attachment("grades.csv", content);
  // These pages hold their own styles, and nothing that runs.
  return {200,
          "text/html; charset=utf-8",
          std::move(content),
          {{"Content-Security-Policy",
            "default-src 'none'; style-src 'unsafe-inline'; form-action 'none'; base-uri 'none'; "
            "frame-ancestors 'none'"}}};
}

Response describe_api(Visit& visit) {
  return {200, "application/yaml", read_text(visit.site.folder() / "openapi.yaml", mib(1))};
}

}  // namespace

void add_api(Routes& routes) {
  using enum Audience;
  std::vector<Route> calls = {
      {"GET", "/openapi.yaml", anyone, describe_api},
      {"GET", "/me", signed_in, gives(show_own_account)},
      {"POST", "/me/password", signed_in, gives(change_password)},
      {"POST", "/me/token", signed_in, gives(replace_own_token)},

      {"GET", "/problems", signed_in, gives(list_problems)},
      {"GET", "/problems/{problem}", signed_in, gives(show_problem)},
      {"GET", "/problems/{problem}/editorial", signed_in, gives(read_earned_editorial)},
      {"GET", "/chapters/{chapter}", signed_in, gives(show_chapter)},

      {"POST", "/submissions", signed_in, accept_submission, body_with_source},
      {"GET", "/submissions", signed_in, page_of_results},
      {"GET", "/submissions/{id}", signed_in, gives(show_submission)},
      {"GET", "/submissions/{id}/diff", signed_in, gives(compare_attempts)},
      {"GET", "/submissions/{id}/events", signed_in, stream_events},
      {"GET", "/events", signed_in, stream_events},
      {"POST", "/runs", signed_in, gives(run_on_own_input), body_with_source},

      {"GET", "/assignments", signed_in, gives(list_known_assignments)},
      {"POST", "/assignments", teachers, gives(create_assignment, 201)},
      {"GET", "/assignments/{id}", signed_in, gives(show_assignment)},
      {"PATCH", "/assignments/{id}", teachers, gives(change_assignment)},
      {"DELETE", "/assignments/{id}", teachers, gives(delete_assignment)},
      {"POST", "/assignments/{id}/extensions", teachers, gives(extend_deadline)},
      {"POST", "/assignments/{id}/overrides", teachers, gives(override_score)},
      {"GET", "/assignments/{id}/grades.csv", teachers,
       gives_file(grades_as_csv, "grades-{id}.csv")},

      {"GET", "/users", teachers, gives(list_users)},
      {"POST", "/users", teachers, gives(add_user, 201)},
      {"POST", "/users/reset", teachers, gives(reset_user)},
      {"POST", "/users/revoke", teachers, gives(revoke_user)},
      {"POST", "/roster", teachers, gives(import_roster), mib(8)},

      {"GET", "/grid", teachers, gives(show_grid)},
      {"GET", "/statistics", teachers, gives(show_statistics)},
      {"GET", "/queue", teachers, gives(show_queue)},
      {"GET", "/uploads", teachers, gives(list_uploads)},
      {"POST", "/uploads", teachers, gives(upload_class, 202), body_with_class},
      {"GET", "/uploads/{id}", teachers, gives(show_upload)},
      {"DELETE", "/uploads/{id}", teachers, gives(delete_upload)},
      {"GET", "/uploads/{id}/gradebook.csv", teachers,
       gives_file(upload_gradebook, "gradebook-{id}.csv")},
      {"GET", "/uploads/{id}/report.zip", teachers,
       gives_file(upload_report_zip, "report-{id}.zip")},
      {"GET", "/uploads/{id}/report/{file*}", teachers, serve_report_file},
      {"GET", "/rejudges", teachers, gives(list_open_rejudges)},
      {"POST", "/rejudges", teachers, gives(queue_rejudge, 202)},
      {"GET", "/rejudges/{id}", teachers, gives(preview_rejudge)},
      {"POST", "/rejudges/{id}/apply", teachers, gives(accept_rejudge)},
      {"POST", "/rejudges/{id}/discard", teachers, gives(abandon_rejudge)},
  };
  for (Route& call : calls) call.pattern.insert(0, "/api/v1");
  routes.add(calls);
}

}  // namespace judge::web
