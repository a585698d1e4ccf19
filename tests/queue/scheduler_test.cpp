#include "judge/queue/scheduler.hpp"

#include <rapidcheck.h>

#include "judge/base/parallel.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"

namespace judge::testing {
namespace {

using ::testing::ElementsAre;

const Findings passed = {Result{.verdict = Verdict::accepted, .score = 100}};
const Findings failed = {Result{.verdict = Verdict::wrong_answer}};

class Queue : public ::testing::Test {
 protected:
  Queue() { restart(); }

  void restart(int capacity = 100) {
    scheduler_.emplace(store_, events_, [](const std::string&) {});
    scheduler_->add_capacity(capacity);
  }

  Id add(const std::string& student, JobKind kind = JobKind::grade) {
    return store_.write([&](Database& database) {
      const Id id = add_submission(database, {.student = student, .problem = "sum"});
      add_job(database, {.kind = kind, .submission = id});
      return id;
    });
  }

  Task take() { return scheduler_->try_take("here").value(); }

  Record record(Id id) {
    return store_.read([&](Database& database) { return find_record(database, id).value(); });
  }

  // Each student's name is one letter.
  std::string drain() {
    std::string order;
    while (const std::optional<Task> task = scheduler_->try_take("here")) {
      order += task->record.submission.student;
      scheduler_->finish(*task, passed);
    }
    return order;
  }

  Installation here_;
  SharedStore store_{[this] { return here_.judge().connect(); }};
  Events events_;
  std::optional<Scheduler> scheduler_;
};

TEST_F(Queue, AFloodTakesOneTurnInEachRound) {
  for (const char* student : {"a", "a", "a", "a", "a"}) add(student);
  scheduler_->finish(take(), passed);
  for (const char* student : {"b", "b", "c"}) add(student);
  EXPECT_EQ(drain(), "abcabaa");
}

TEST_F(Queue, NobodyIsServedTwiceWhileAnotherWaitsForTheirTurn) {
  EXPECT_TRUE(rc::check([&] {
    const auto arrivals = *rc::gen::resize(
        10, rc::gen::container<std::string>(rc::gen::elementOf(std::string("aaabc"))));
    store_.write([&](Database& database) {
      for (const char student : arrivals) {
        add_job(database, {.submission = add_submission(database, {.student = {student}})});
      }
    });
    const std::string order = drain();
    RC_ASSERT(std::is_permutation(order.begin(), order.end(), arrivals.begin(), arrivals.end()));
    std::map<char, int> served;
    int round = 0;
    for (const char student : order)
      RC_ASSERT(std::exchange(round, ++served[student]) <= served[student]);
  }));
}

TEST_F(Queue, VerdictsComeBeforeExplanationsAndThoseBeforeRejudges) {
  add("a", JobKind::rejudge);
  add("b");
  scheduler_->finish(take(), failed);
  add("c");
  EXPECT_THAT((std::vector{take().job.kind, take().job.kind, take().job.kind}),
              ElementsAre(JobKind::grade, JobKind::explain, JobKind::rejudge));
}

TEST_F(Queue, TheLastPlaceIsKeptForSomeoneWithNothingRunning) {
  restart(3);
  for (const char* student : {"a", "a", "a"}) add(student);
  add("c", JobKind::rejudge);
  take();
  take();
  EXPECT_FALSE(scheduler_->try_take("here"));
  add("b");
  EXPECT_EQ(take().record.submission.student, "b");
}

TEST_F(Queue, TheReportOfAnAttemptThatWasTakenBackIsDropped) {
  const Id id = add("a");
  const Task lost = take();
  restart();
  EXPECT_FALSE(scheduler_->finish(lost, failed));
  const Task again = take();
  EXPECT_EQ(again.job.attempt, 2);
  EXPECT_FALSE(scheduler_->finish(lost, failed));
  scheduler_->give_up(lost, "too late");
  EXPECT_TRUE(scheduler_->finish(again, passed));
  EXPECT_FALSE(scheduler_->finish(again, failed));
  EXPECT_EQ(record(id).judging->result.verdict, Verdict::accepted);
  EXPECT_TRUE(record(id).earlier.empty());
}

TEST_F(Queue, ThreeFailuresGiveAJudgeErrorButAFullDiskIsNotCounted) {
  const Id id = add("a");
  scheduler_->give_up(take(), "the disk is full", false);
  for (int failure = 0; failure < 3; ++failure) {
    EXPECT_FALSE(record(id).judging);
    scheduler_->give_up(take(), "no sandbox");
  }
  EXPECT_EQ(record(id).judging->result.verdict, Verdict::judge_error);
  EXPECT_EQ(record(id).judging->result.fault_detail, "no sandbox");
  EXPECT_FALSE(scheduler_->try_take("here"));
}

TEST_F(Queue, AJobThatKeepsKillingTheServiceEndsAsAJudgeError) {
  const Id id = add("a");
  for (int attempt = 0; attempt < Scheduler::most_attempts; ++attempt) {
    take();
    restart();
  }
  EXPECT_EQ(record(id).judging->result.verdict, Verdict::judge_error);
}

TEST_F(Queue, AnExplanationThatFailsLeavesTheVerdict) {
  const Id id = add("a");
  scheduler_->finish(take(), failed);
  for (int failure = 0; failure < 3; ++failure) scheduler_->give_up(take(), "no sandbox");
  EXPECT_EQ(record(id).judging->result.verdict, Verdict::wrong_answer);
  EXPECT_FALSE(scheduler_->try_take("here"));
}

TEST_F(Queue, AListenerWhoComesLateHearsWhatWasMissedAndNothingOfOthers) {
  add("a");
  add("b");
  const Task own = take();
  scheduler_->report_test(own, 0, Verdict::accepted);
  Events::Subscription subscription(events_, own.job.student, {.student = own.job.student});
  scheduler_->finish(take(), passed);
  scheduler_->finish(own, passed);
  std::vector<Event::Kind> kinds;
  const std::vector<Event> heard = subscription.next({}).value();
  for (const Event& event : heard) kinds.push_back(event.kind);
  using enum Event::Kind;
  EXPECT_THAT(kinds, ElementsAre(running, test, done, settled));
  events_.cut_off(own.job.student);
  EXPECT_FALSE(subscription.next({}));
}

TEST_F(Queue, OnlyNewWorkCountsTowardsAFullQueue) {
  const auto holds = [&](int count) {
    return store_.read([&](Database& database) { return has_ungraded(database, count); });
  };
  EXPECT_FALSE(holds(1));
  add("a");
  EXPECT_TRUE(holds(1));
  add("a", JobKind::rejudge);
  add("a");
  EXPECT_TRUE(holds(2));
  EXPECT_FALSE(holds(3));
}

TEST_F(Queue, AWriteThatThrowsSpoilsNoOtherInItsBatch) {
  std::atomic<int> refused = 0;
  parallel_for(200, 16, [&](std::size_t index) {
    try {
      store_.write([&](Database& database) {
        add_job(database, {.submission = add_submission(database, {.student = "a"})});
        if (index % 4 == 0) throw BadInput("no");
      });
    } catch (const BadInput&) {
      ++refused;
    }
  });
  EXPECT_EQ(refused, 50);
  EXPECT_EQ(store_.read(count_jobs).front(), 150);
}

}  // namespace
}  // namespace judge::testing
