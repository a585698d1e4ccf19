#include "judge/toolchain/source.hpp"
#include "judge/web/fault_kinds.hpp"
#include "tests/web/school.hpp"

namespace judge::testing {
namespace {

using Submitting = School;

TEST_F(Submitting, AnswersAtOnceAndThenStreamsEachTestAndTheVerdict) {
  std::string path;
  std::string heard;
  Person same(served_.url, {{"token", mei_.secret("token")}});
  const auto listen = [&](std::string_view data) {
    if (path.empty()) path = same.submit(right_sum);
    return !heard.append(data).contains("event: settled");
  };
  mei_.send({.path = "/api/v1/events", .on_data = listen});
  EXPECT_THAT(heard,
              HasSubstr("event: test\ndata: {\"submission\":1,\"test\":5,\"verdict\":\"AC\"}"));
  EXPECT_THAT(heard, HasSubstr("event: done\ndata: {\"submission\":1,\"verdict\":\"AC\"}"));
  const Json result = mei_.read(path);
  EXPECT_EQ(result["status"], "done");
  EXPECT_EQ(result["score"], 100);
  EXPECT_EQ(result["files"][0]["text"], right_sum);
  EXPECT_THAT(stranger_.get("/metrics").body, HasSubstr("\njudge_submissions_total 1\n"));
}

TEST_F(Submitting, AKeyUsedAgainGivesTheSameSubmissionOrAConflict) {
  const auto post = [](Person& person, const std::string& source) {
    const Json body = {{"problem", "sum"}, {"filename", "a.cpp"}, {"source", source}};
    return person.send({"POST", "/api/v1/submissions", body.dump(), {"Idempotency-Key: k"}});
  };
  EXPECT_EQ(post(mei_, right_sum).json()["id"], 1);
  EXPECT_EQ(post(mei_, right_sum).json()["id"], 1);
  EXPECT_EQ(post(mei_, wrong_sum).status, 409);
  EXPECT_EQ(post(bo_, right_sum).json()["id"], 2);
  EXPECT_EQ(teacher_.read("/submissions").size(), 2);
}

TEST_F(Submitting, BadRequestsAreRefusedWithTheCauseAndStoreNothing) {
  const auto refusal = [&](const std::string& body, const Words& headers = {}) {
    const Answer answer = mei_.send({"POST", "/api/v1/submissions", body, headers});
    return std::to_string(answer.status) + " " +
           answer.json()["error"]["message"].get<std::string>();
  };
  const auto with = [](const char* key, const Json& value) {
    Json body = {{"problem", "sum"}, {"filename", "a.cpp"}, {"source", "int main() {}"}};
    body[key] = value;
    return body.dump();
  };
  EXPECT_THAT(refusal("{"), HasSubstr("400 The body is not JSON"));
  EXPECT_THAT(refusal("{\"a\":" + std::string(100000, '[')), HasSubstr("400 The JSON is nested"));
  EXPECT_EQ(refusal(with("source", nullptr)), "400 `source` is required.");
  EXPECT_EQ(refusal(with("source", {1, 2})), "400 `source` must be text.");
  EXPECT_THAT(refusal(with("filename", "../a.cpp")),
              HasSubstr("400 a source file cannot be named"));
  EXPECT_THAT(refusal(with("source", std::string(largest_source.count + 1, 'x'))),
              HasSubstr("400"));
  EXPECT_THAT(refusal(with("problem", (served_.course.path() / "sum").string())), HasSubstr("404"));
  const std::string huge(mib(9).count, ' ');
  EXPECT_THAT(refusal(huge), HasSubstr("413"));
  EXPECT_THAT(refusal(huge, {"Transfer-Encoding: chunked"}), HasSubstr("413"));
  EXPECT_TRUE(teacher_.read("/submissions").empty());
}

TEST_F(Submitting, AnUploadKeepsItsEncodingAndItsName) {
  const std::string gbk_comment = "// \xd6\xd0\xce\xc4\xd7\xa2\xca\xcd\r\n";
  mei_.post_form("/submissions",
                 {{"problem", "sum"}, {"source", ""}, {"file:作业.cpp", gbk_comment + right_sum}});
  const Json result = mei_.settled("/submissions/1");
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_EQ(result["files"][0]["name"], "作业.cpp");
  EXPECT_EQ(find_record(served_.here.judge().database(), 1)->submission.source.files[0].bytes,
            gbk_comment + right_sum);
}

TEST_F(Submitting, AFloodIsCappedAndAnotherLearnerGoesAheadOfIt) {
  int accepted = 0;
  const Json flood = {{"problem", "sum"}, {"filename", "a.cpp"}, {"source", slow_sum}};
  while (mei_.api("POST", "/submissions", flood).status == 202) ++accepted;
  EXPECT_GE(accepted, 100);
  EXPECT_EQ(bo_.settled(bo_.submit(right_sum))["verdict"], "AC");
  EXPECT_GT(teacher_.read("/queue")["waiting"]["grade"], 50);
}

TEST_F(Submitting, TheHistoryIsPagedAndFiltered) {
  for (const std::string& source : {right_sum, wrong_sum, right_sum})
    mei_.settled(mei_.submit(source));
  bo_.settled(bo_.submit(wrong_sum));
  const auto ids = [](const Json& results) {
    std::string text;
    for (const Json& result : results) text += result["id"].dump();
    return text;
  };
  const Answer first = mei_.api("GET", "/submissions?limit=2");
  EXPECT_EQ(ids(first.json()), "32");
  EXPECT_EQ(first.headers.at("link"), "</api/v1/submissions?limit=2&before=2>; rel=\"next\"");
  EXPECT_FALSE(mei_.api("GET", "/submissions?limit=2&before=2").headers.contains("link"));
  EXPECT_EQ(ids(teacher_.read("/submissions?verdict=wa&since=1h")), "42");
  EXPECT_EQ(ids(teacher_.read("/submissions?student=mei&problem=sum&verdict=AC")), "31");
  EXPECT_EQ(ids(teacher_.read("/submissions?since=2099-01-01")), "");
  EXPECT_EQ(teacher_.read("/grid")["rows"][1]["cells"][0],
            (Json{{"submission", 1}, {"solved", true}, {"attempts", 3}, {"best_score", 100}}));
  EXPECT_EQ(teacher_.read("/statistics")["problems"][0]["stuck"], 1);
}

TEST_F(Submitting, EveryDocumentedKindOfExplanationHasWordsInChinese) {
  const std::string page = content_of(source_folder() / "docs" / "explanations.md");
  const Words parts = split(page.substr(page.find("| Found by | Kinds |")), '`');
  EXPECT_GT(parts.size(), 50);
  for (std::size_t index = 1; index < parts.size(); index += 2) {
    EXPECT_NE(web::words_for_kind(parts[index], Tongue::chinese), parts[index]);
  }
  const std::string path = mei_.submit(wrong_sum);
  mei_.settled(path);
  EXPECT_THAT(mei_.get(path + "?lang=zh").body, HasSubstr("给出了错误的答案。"));
}

TEST_F(Submitting, ARunOnOwnInputStoresNothing) {
  const Json body = {
      {"problem", "sum"}, {"language", "cpp"}, {"source", right_sum}, {"input", "4 5"}};
  EXPECT_EQ(mei_.api("POST", "/runs", body).json()["output"], "9\n");
  EXPECT_TRUE(mei_.read("/submissions").empty());
}

TEST_F(Submitting, TheCommandLineWorksThroughTheServiceAndBesideIt) {
  Installation laptop;
  laptop.files.write("wrong.cpp", wrong_sum);
  const auto run = [&](const Words& arguments, const std::string& token) {
    Launch launch = laptop.launch(arguments + Words{"--server", served_.url});
    launch.environment["JUDGE_TOKEN"] = token;
    return run_process(launch);
  };
  const Ended graded = run({"grade", "sum", "wrong.cpp", "--json"}, mei_.secret("token"));
  EXPECT_EQ(graded.status, 1) << graded.errors;
  EXPECT_EQ(Json::parse(graded.output),
            Json::parse(served_.here.run({"history", "--json"}).output)[0]);
  served_.here.files.write("right.cpp", right_sum);
  EXPECT_EQ(served_.here.run({"grade", "sum", "right.cpp", "--student", "mei"}).status, 0);
  EXPECT_EQ(run({"history", "--csv"}, mei_.secret("token")).output,
            served_.here.run({"history", "--csv"}).output);
  EXPECT_EQ(run({"history", "1"}, bo_.secret("token")).status, 2);
  EXPECT_THAT(run({"history"}, "wrong").errors, HasSubstr("valid token"));
  EXPECT_FALSE(fs::exists(laptop.settings.data));
}

TEST(Startup, JudgeItselfLoadsNoHttpLibrary) {
  const std::string libraries = run_process({{"ldd", build_folder() / "judge"}}).output;
  EXPECT_THAT(libraries, HasSubstr("libsqlite3"));
  for (const char* heavy : {"curl", "microhttpd", "gnutls"})
    EXPECT_THAT(libraries, Not(HasSubstr(heavy)));
}

}  // namespace
}  // namespace judge::testing
