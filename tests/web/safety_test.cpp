#include <netinet/in.h>

#include <csignal>

#include "judge/web/markdown.hpp"
#include "judge/web/server.hpp"
#include "tests/web/school.hpp"

namespace judge::testing {
namespace {

class Safety : public School {
 protected:
  Answer sign_in(const std::string& name, const std::string& password, const Words& headers = {},
                 const std::string& next = "") {
    return stranger_.send(
        {"POST", "/sign-in",
         "name=" + name + "&password=" + password + "&next=" + web::url_encoded(next), headers});
  }

  std::string cookie_of(Person& person) {
    const Answer answer = sign_in(person.secret("name"), person.secret("password"));
    return "Cookie: " + split(answer.headers.at("set-cookie"), ';')[0];
  }

  long status_with(const std::string& cookie) {
    return stranger_.send({.path = "/api/v1/me", .headers = {cookie}}).status;
  }
};

TEST_F(Safety, TheSetUpLinkMakesOneTeacherAndNoPasswordOrTokenIsStoredPlainly) {
  Served fresh;
  fresh.start();
  Person visitor(fresh.url);
  const auto set_up = [&](const std::string& secret, const std::string& name) {
    return visitor.send(
        {"POST", "/setup", "secret=" + secret + "&name=" + name + "&password=open-sesame"});
  };
  EXPECT_EQ(set_up("", "eve").status, 403);
  const Answer made = set_up(fresh.setup_secret, "ada");
  EXPECT_EQ(made.status, 303);
  EXPECT_EQ(set_up(fresh.setup_secret, "eve").status, 403);
  const Json mei = Json::parse(fresh.here.run({"user", "add", "mei", "--json"}).output);

  fresh.here.run({"backup", "copy.db"});
  const std::string stored = content_of(fresh.here.files.path() / "copy.db");
  EXPECT_THAT(stored, HasSubstr("$argon2id$v=19$m=65536"));
  const std::string session = split(split(made.headers.at("set-cookie"), ';')[0], '=')[1];
  for (const std::string& secret : Words{"open-sesame", session, mei["token"], mei["password"]}) {
    EXPECT_FALSE(stored.contains(secret)) << secret;
  }
  fresh.stop(SIGTERM);
  fresh.start();
  EXPECT_EQ(fresh.setup_secret, "");
}

TEST_F(Safety, AChangeByCookieNeedsThePagesTokenAndOurOrigin) {
  const std::string cookie = cookie_of(mei_);
  const std::string page = stranger_.send({.path = "/account", .headers = {cookie}}).body;
  const std::string token = page.substr(page.find("name=\"csrf\" value=\"") + 19, 32);
  const auto post = [&](const std::string& body, const std::string& origin) {
    return stranger_.send({"POST", "/sign-out", body, {cookie, "Origin: " + origin}}).status;
  };
  EXPECT_EQ(post("", served_.url), 403);
  EXPECT_EQ(post("csrf=" + std::string(32, '0'), served_.url), 403);
  EXPECT_EQ(post("csrf=" + token, "http://other.example"), 403);
  EXPECT_EQ(sign_in("mei", mei_.secret("password"), {"Origin: null"}).status, 403);
  EXPECT_EQ(status_with(cookie), 200);
  EXPECT_EQ(post("csrf=" + token, served_.url), 303);
  EXPECT_EQ(status_with(cookie), 401);
}

TEST_F(Safety, CookiesSuitThePublicAddressAndSigningInLeadsOnlyToOurPages) {
  const std::string password = mei_.secret("password");
  EXPECT_THAT(sign_in("mei", password).headers.at("set-cookie"),
              ::testing::EndsWith("HttpOnly; SameSite=Lax"));
  EXPECT_EQ(stranger_.get("/submissions?problem=sum").headers.at("location"),
            "/sign-in?next=%2Fsubmissions%3Fproblem%3Dsum");
  EXPECT_EQ(sign_in("mei", password, {}, "/grid?a=b").headers.at("location"), "/grid?a=b");
  for (const char* next :
       {"//other.example", "/\\other.example", "https://other.example", "/\t/a"}) {
    EXPECT_EQ(sign_in("mei", password, {}, next).headers.at("location"), "/") << next;
  }
  served_.stop(SIGTERM);
  served_.start({"--public-url", "https://Judge.example:443/"});
  EXPECT_EQ(sign_in("mei", password, {"Origin: " + served_.url}).status, 403);
  EXPECT_THAT(sign_in("mei", password, {"Origin: https://judge.example"}).headers.at("set-cookie"),
              ::testing::AllOf(::testing::StartsWith("__Host-"), ::testing::EndsWith("; Secure")));
}

TEST_F(Safety, GuessingIsStoppedWhileAWholeClassGetsInFromOneAddress) {
  for (int guess = 0; guess < 10; ++guess) EXPECT_EQ(sign_in("mei", "guess").status, 401);
  EXPECT_EQ(sign_in("mei", mei_.secret("password")).status, 429);
  std::string roster = "username\n";
  for (int index = 0; index < 300; ++index) roster += "s" + std::to_string(index) + "\n";
  const Json rows = teacher_.api("POST", "/roster", {{"roster", roster}}).json();
  ASSERT_EQ(rows.size(), 300);
  for (const Json& row : rows) {
    EXPECT_EQ(sign_in(row["name"], "a-slip").status, 401);
    EXPECT_EQ(sign_in(row["name"], row["password"]).status, 303);
  }
}

TEST_F(Safety, ANewPasswordOrARevocationEndsEverySessionAndToken) {
  const std::string cookies[] = {cookie_of(mei_), cookie_of(bo_), cookie_of(teacher_)};
  const Json renewed = teacher_.api("POST", "/users/reset", {{"name", "mei"}}).json();
  EXPECT_EQ(served_.here.run({"user", "revoke", "bo"}).status, 0);
  teacher_.api("POST", "/me/password",
               {{"password", teacher_.secret("password")}, {"new_password", "my-own-one"}});
  for (const std::string& cookie : cookies) EXPECT_EQ(status_with(cookie), 401);
  for (Person* person : {&mei_, &bo_, &teacher_}) {
    EXPECT_EQ(person->api("GET", "/me").status, 401);
    EXPECT_EQ(sign_in(person->secret("name"), person->secret("password")).status, 401);
  }
  EXPECT_EQ(sign_in("mei", renewed["password"]).status, 303);
  EXPECT_EQ(sign_in("ada", "my-own-one").status, 303);
}

TEST_F(Safety, NamesSourcesAndOutputsStayTextOnEveryPage) {
  const std::string markup = "\"><xss a='{{me}}'>";
  Person odd = served_.add(markup);
  odd.settled(odd.submit("#error <xss>\n"));
  const std::string path = odd.submit(sum_program(R"(printf("<xss>\xff\n");)"));
  odd.settled(path);
  const std::string assignment = assign({{"title", markup}});
  teacher_.api("POST", assignment + "/overrides",
               {{"student", markup}, {"problem", "sum"}, {"score", 5}, {"reason", markup}});
  for (const std::string& page :
       Words{"/", "/submissions?student=" + web::url_encoded(markup), "/submissions/1", path,
             path + "/diff", assignment, assignment + "/edit", "/grid", "/users",
             "/problems/%3Cxss%3E"}) {
    const Answer answer = teacher_.get(page);
    EXPECT_THAT(answer.body, HasSubstr("&lt;xss")) << page;
    EXPECT_THAT(answer.body, Not(::testing::AnyOf(HasSubstr("<xss"), HasSubstr("\xff")))) << page;
    EXPECT_THAT(answer.headers.at("content-security-policy"), HasSubstr("script-src 'self';"));
  }
  EXPECT_EQ(stranger_.get("/assets/1/..%2Fopenapi.yaml").status, 404);
}

TEST(Markdown, KeepsMathsAndLetsNoScriptThrough) {
  EXPECT_EQ(web::markdown_as_html("$a<b$ <i> [x](JavaScript&colon;f()) [y](https://a.example/)"),
            "<p><x-equation>a&lt;b</x-equation> &lt;i&gt; <a href=\"#\">x</a> "
            "<a href=\"https://a.example/\">y</a></p>\n");
}

TEST(Connections, OneThatDribblesItsRequestIsCut) {
  const web::Listener listener("127.0.0.1:0");
  const web::Server server(
      listener, [](const web::Request&) { return web::Reception(); }, std::chrono::seconds(1));
  sockaddr_in address{};
  socklen_t size = sizeof address;
  ::getsockname(listener.socket.descriptor(), reinterpret_cast<sockaddr*>(&address), &size);
  const File socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  ASSERT_EQ(::connect(socket.descriptor(), reinterpret_cast<sockaddr*>(&address), size), 0);
  socket.write("GET /");
  EXPECT_NO_THROW(
      wait_until([&] { return ::send(socket.descriptor(), "a", 1, MSG_NOSIGNAL) < 0; }));
}

}  // namespace
}  // namespace judge::testing
