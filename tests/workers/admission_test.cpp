// The service's side, against a worker that the test plays by hand.
#include "judge/net/nats_broker.hpp"
#include "judge/net/service_link.hpp"
#include "judge/net/surroundings.hpp"
#include "judge/queue/fitness.hpp"
#include "tests/serving/farm.hpp"
#include "tests/support/checks.hpp"

namespace judge::testing {
namespace {

using Word = net::NatsBroker::Word;

const Findings full_marks = {Result{.verdict = Verdict::accepted, .score = 100}};

class ByHand : public ::testing::Test {
 protected:
  static Farm& started(Farm& farm) {
    farm.lease = "10min";
    farm.start_service();
    return farm;
  }

  Fluency fluency(const std::string& language) {
    return fluency_in(farm_.served.here.judge().toolchain().languages().named(language));
  }

  void join() {
    wait_until([&] { return !(lane_ = link_.greet(greeting_).lane).consumer.empty(); });
  }

  JobClaim pull() {
    wait_until([&] { return (delivery_ = broker_.pull(lane_)).has_value(); });
    return {greeting_.instance, lane_.stream, decode<Ticket>(delivery_->bytes), delivery_->count};
  }

  Farm farm_;
  Person& teacher_ = *started(farm_).teacher;
  Person account_ = farm_.served.add("hand", "worker");
  net::ServiceLink link_{farm_.served.url, account_.secret("token")};
  net::NatsBroker broker_{farm_.broker.url, NatsServer::token};
  Greeting greeting_{"one", "host", 1, "none", {fluency("cpp")}, std::chrono::milliseconds(1)};
  Lane lane_;
  std::optional<net::Delivery> delivery_;
};

TEST_F(ByHand, OneThatIsSlowOrOfAnotherVersionOrHasOtherLanguagesIsToldWhy) {
  EXPECT_THAT(
      account_.send({"POST", "/worker/greeting", "?", {"Judge-Version: 0.0.1"}}).body,
      HasSubstr("this worker is judge 0.0.1, and the service is judge " + net::judge_version()));
  Greeting slow = greeting_;
  slow.calibration = calibrate(farm_.served.here.judge().toolchain()) * 4;
  EXPECT_THAT(message_of<BadInput>([&] { link_.greet(slow); }), HasSubstr("times as long"));
  const Language& own = farm_.served.here.judge().toolchain().languages().named("cpp");
  Language lenient = own, older = own, elsewhere = own;
  lenient.allowance.time_factor = 2;
  older.gcc->major_version = "9";
  elsewhere.gcc->driver = "/elsewhere/g++";
  EXPECT_TRUE(fluency_in(elsewhere) == fluency_in(own));
  for (const Language& language : {lenient, older}) {
    Greeting foreign = greeting_;
    foreign.languages = {fluency_in(language)};
    EXPECT_THAT(message_of<BadInput>([&] { link_.greet(foreign); }), HasSubstr("languages.yaml"));
  }
  EXPECT_THAT(farm_.worker_names(), ::testing::IsEmpty());
}

TEST_F(ByHand, OnlyAWorkerFetchesATestAndOnlyUntilItIsRevoked) {
  join();
  const std::string path = teacher_.submit(right_sum);
  const Order order = link_.claim(pull());
  EXPECT_EQ(order.task.record.submission.student, "");
  const Hash hidden = decode<Manifest>(link_.fetch(order.manifest).read_all()).tests.at(4);
  EXPECT_EQ(hash_of_file(link_.fetch(hidden)), hidden);
  const net::Call fetch{.path = "/worker/files/" + hidden,
                        .headers = {"Judge-Version: " + net::judge_version()}};
  EXPECT_EQ(farm_.served.add("mei").send(fetch).status, 403);
  EXPECT_EQ(Person(farm_.served.url).send(fetch).status, 401);
  EXPECT_EQ(account_.api("GET", path).status, 403);
  EXPECT_EQ(account_.send({.path = "/worker/files/judge.db", .headers = fetch.headers}).status,
            404);
  EXPECT_EQ(account_.send(fetch).status, 200);
  farm_.served.here.run({"user", "revoke", "hand"});
  EXPECT_EQ(account_.send(fetch).status, 401);
}

TEST_F(ByHand, TheBrokerHoldsATicketForEachSlotAndNoneInALanguageThatTheyLack) {
  teacher_.api("POST", "/submissions",
               {{"problem", "sum"}, {"language", "python"}, {"source", "1"}});
  for (int count = 0; count < 5; ++count) teacher_.submit(right_sum);
  greeting_.slots = 2;
  join();
  EXPECT_EQ(link_.claim(pull()).task.job.submission, 2);
  EXPECT_EQ(link_.claim(pull()).task.job.submission, 3);
  EXPECT_FALSE(broker_.pull(lane_));
  EXPECT_EQ(teacher_.read("/queue")["waiting"]["grade"], 4);

  greeting_ = {"two", "host", 1, "none", {fluency("python")}, greeting_.calibration};
  join();
  // The problem's own programs are in C++, so this one cannot have even that job.
  EXPECT_EQ(link_.claim(pull()).standing, Order::Standing::over);
  EXPECT_FALSE(broker_.pull(lane_));
  greeting_ = {
      "three", "host", 1, "none", {fluency("cpp"), fluency("python")}, greeting_.calibration};
  join();
  const Order order = link_.claim(pull());
  EXPECT_EQ(order.standing, Order::Standing::granted);
  EXPECT_EQ(order.task.job.submission, 1);
}

TEST_F(ByHand, OnlyTheHoldersReportCountsAndOnlyOnce) {
  join();
  const std::string path = teacher_.submit(right_sum);
  const JobClaim first = pull();
  EXPECT_EQ(link_.claim(first).standing, Order::Standing::granted);
  EXPECT_EQ(link_.claim(first).standing, Order::Standing::granted);
  net::ServiceLink other(farm_.served.url, farm_.served.add("other", "worker").secret("token"));
  other.report({first, Report::Kind::done, {}, full_marks});
  EXPECT_THROW(link_.report({first, Report::Kind::done}), BadInput);
  EXPECT_THROW(link_.report({first, Report::Kind::done, {}, {Result{Verdict{99}}}}), BadInput);

  // To the service, this is the lease running out.
  broker_.say(Word::not_taken, *delivery_);
  EXPECT_EQ(link_.claim(pull()).standing, Order::Standing::over);
  broker_.say(Word::done, *delivery_);
  link_.report({first, Report::Kind::done, {}, full_marks});
  EXPECT_TRUE(teacher_.read(path)["verdict"].is_null());

  const JobClaim second = pull();
  EXPECT_EQ(second.ticket.failures, 1);
  link_.claim(second);
  link_.report({second, Report::Kind::done, {}, full_marks});
  link_.report({second, Report::Kind::done, {}, {Result{Verdict::wrong_answer}}});
  const Json result = teacher_.read(path);
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_EQ(result["graded_by"], "hand");
  EXPECT_TRUE(result["earlier"].empty());
}

TEST_F(ByHand, ATicketThatTheBrokerLosesIsPublishedAgain) {
  join();
  teacher_.submit(right_sum);
  const JobClaim lost = pull();
  broker_.say(Word::done, *delivery_);
  const std::string consumer = lane_.consumer;
  wait_until([&] { return join(), lane_.consumer != consumer; });
  const JobClaim again = pull();
  EXPECT_EQ(again.ticket, (Ticket{lost.ticket.job, lost.ticket.attempt + 1, 0}));
}

}  // namespace
}  // namespace judge::testing
