// What the broker costs, what a second worker gains, and how much one service can feed.
// docs/scaling.md has the method. Usage: bench-workers [delay|pair|ceiling]...
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <format>
#include <print>
#include <thread>

#include "judge/base/parallel.hpp"
#include "judge/grading/grade.hpp"
#include "judge/net/nats_broker.hpp"
#include "judge/net/service_link.hpp"
#include "judge/queue/fitness.hpp"
#include "judge/store/seeds.hpp"
#include "judge/store/sqlite.hpp"
#include "tests/bench/handed_in.hpp"
#include "tests/bench/timing.hpp"
#include "tests/serving/farm.hpp"

namespace judge::testing {
namespace {

constexpr const char* problem = "catch-cow";

// Right programs that no cache has seen, with their headers precompiled for service and workers.
class Classwork {
 public:
  Classwork() {
    programs_ = programs_for(here_.judge().course().find(problem)).first;
    for (const std::string& text : programs_) {
      here_.judge().toolchain().prepare_for(here_.source(text));
    }
  }

  std::string fresh(std::size_t index) const {
    return programs_[index % programs_.size()] + "int unique_" + random_secret() + " = 1;\n";
  }

  void start(Farm& farm) const {
    farm.served.here.settings.problems = here_.settings.problems;
    farm.start_service();
  }

  FarmHand& add_worker(Farm& farm, const std::string& name, const Words& wrapper = {}) const {
    FarmHand& worker = farm.prepare_worker(name);
    worker.here.settings.cache = here_.settings.cache;
    worker.wrapper = wrapper;
    worker.start();
    worker.await_start();
    return worker;
  }

  // A service with one slot and no broker, and its teacher.
  Person start_alone(Served& served, const Words& wrapper = {}) const {
    served.here.settings.problems = here_.settings.problems;
    served.start({"--slots", "1"}, wrapper);
    return served.add("ada", "teacher");
  }

 private:
  Installation here_;
  Words programs_;
};

void await_acceptance(Person& person, const std::string& path) {
  if (person.settled(path)["verdict"] != "AC") throw std::runtime_error("a right program failed");
}

void measure_delay() {
  const Classwork work;
  Served alone;
  Person local = work.start_alone(alone);
  Farm farm;
  work.start(farm);
  work.add_worker(farm, "one");
  std::vector<double> here, there, ratios;
  for (std::size_t index = 0; index <= 40; ++index) {
    const auto time_for = [&](Person& person) {
      return time_of([&] { await_acceptance(person, person.submit(work.fresh(index), problem)); });
    };
    const Milliseconds own = time_for(local);
    const Milliseconds remote = time_for(*farm.teacher);
    if (index == 0) continue;  // It builds the tests.
    here.push_back(own);
    there.push_back(remote);
    ratios.push_back(remote / own);
  }
  std::print("To a verdict: {:.1f} ms on the service's slot, {:.1f} ms on a worker; {:.3f}x\n",
             median(here), median(there), median(ratios));
}

// Verdicts a second, when each of `people` submits `batch` programs at once.
double rate_of(const Classwork& work, const std::vector<Person*>& people, std::size_t batch) {
  const auto submit_batch = [&](std::size_t index) {
    Words paths;
    while (paths.size() < batch) {
      paths.push_back(people[index]->submit(work.fresh(paths.size()), problem));
    }
    for (const std::string& path : paths) await_acceptance(*people[index], path);
  };
  const Milliseconds time = time_of([&] { parallel_for(people.size(), 2, submit_batch); });
  return 1000 * static_cast<double>(batch * people.size()) / time;
}

// Each has a core, as if it were a machine. Two services that share nothing show what cores gain.
void measure_pair() {
  constexpr std::size_t batch = 24;
  const Words cores[] = {{"taskset", "-c", "0"}, {"taskset", "-c", "1"}};
  const Classwork work;
  Farm farm;
  work.start(farm);
  work.add_worker(farm, "one", cores[0]);
  Served apart[2];
  Person first = work.start_alone(apart[0], cores[0]);
  Person second = work.start_alone(apart[1], cores[1]);
  Person* teacher = &*farm.teacher;
  for (Person* person : {teacher, &first, &second}) rate_of(work, {person}, 1);
  std::vector<double> ones, twos, gains, gains_apart;
  for (int round = 0; round < 3; ++round) {
    ones.push_back(rate_of(work, {teacher}, batch));
    FarmHand& other = work.add_worker(farm, "two-" + std::to_string(round), cores[1]);
    twos.push_back(rate_of(work, {teacher}, 2 * batch));
    other.child->signal(SIGTERM);
    other.child->wait();
    gains.push_back(twos.back() / ones.back());
    gains_apart.push_back(rate_of(work, {&first, &second}, batch) / rate_of(work, {&first}, batch));
  }
  std::print(
      "Verdicts a second: {:.1f} with one worker, {:.1f} with two; {:.2f}x ({:.2f} to {:.2f})\n",
      median(ones), median(twos), median(gains), quantile(gains, 0), quantile(gains, 1));
  std::print("Two separate services give {:.2f}x one\n", median(gains_apart));
}

Milliseconds cpu_time_of(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (::clock_getcpuclockid(process, &clock) != 0 || ::clock_gettime(clock, &time) < 0) {
    throw std::runtime_error("cannot read a process's time");
  }
  return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
}

// A worker's calls, on connections of its own, with one result for every job.
void simulate_worker(const std::stop_token& stop, const Farm& farm, const std::string& token,
                     Greeting greeting, const Result& result) {
  greeting.instance = random_secret();
  net::ServiceLink link(farm.served.url, token);
  net::NatsBroker broker(farm.broker.url, NatsServer::token);
  Report report{.kind = Report::Kind::done, .findings = {result}};
  while (report.tests.size() < result.tests.size()) report.tests.push_back({report.tests.size()});
  while (!stop.stop_requested()) {
    const Posting posting = link.greet(greeting);
    const auto next_greeting = std::chrono::steady_clock::now() + posting.lease / 4;
    if (posting.lane.consumer.empty()) continue;
    while (!stop.stop_requested() && std::chrono::steady_clock::now() < next_greeting) {
      const std::optional<net::Delivery> delivery = broker.pull(posting.lane);
      if (!delivery) continue;
      report.claim = {greeting.instance, posting.lane.stream, decode<Ticket>(delivery->bytes),
                      delivery->count};
      if (link.claim(report.claim).standing == Order::Standing::granted) link.report(report);
      broker.say(net::NatsBroker::Word::done, *delivery);
    }
  }
}

// This process stands in for hundreds of machines.
void make_room_for_threads() {
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &files);
  // Since Linux 6.17 a process's table of waiting threads is sized for the number of cores.
  constexpr int futex_hash = 78, set_slots = 1;
  ::prctl(futex_hash, set_slots, 4096, 0, 0);
}

void measure_ceiling() {
  constexpr int workers = 200;
  constexpr int clients = 100;
  constexpr int learners = 500;
  constexpr int submissions = 20 * learners;
  make_room_for_threads();
  const Classwork work;
  Farm farm;
  work.start(farm);
  Judge& judge = farm.served.here.judge();
  const Result result =
      grade(farm.served.here.source(work.fresh(0)), *judge.open(judge.course().find(problem)),
            current_seed(judge.database()));
  std::vector<net::Call> calls;
  while (calls.size() < learners) {
    const Person learner = farm.served.add(std::format("s{}", calls.size()));
    const Json body = {
        {"problem", problem}, {"filename", "a.cpp"}, {"source", work.fresh(calls.size())}};
    calls.push_back(
        {"POST",
         "/api/v1/submissions",
         body.dump(),
         {"Content-Type: application/json", "Authorization: Bearer " + learner.secret("token")}});
  }
  const std::string token = farm.served.add("many", "worker").secret("token");
  const Greeting greeting{.slots = 1,
                          .languages = {fluency_in(judge.toolchain().languages().named("cpp"))},
                          .calibration = Duration(1)};
  std::vector<std::jthread> simulated;
  while (simulated.size() < workers) {
    simulated.emplace_back(simulate_worker, std::cref(farm), token, greeting, std::cref(result));
  }
  wait_until([&] { return farm.worker_names().size() == workers; });
  await_acceptance(*farm.teacher, farm.teacher->submit(work.fresh(0), problem));

  const std::array processes = {farm.served.process(), farm.broker.process(), ::getpid()};
  std::array<Milliseconds, 3> cpu{};
  for (std::size_t at = 0; at < cpu.size(); ++at) cpu[at] = -cpu_time_of(processes[at]);
  const auto count = [&](const char* sql) {
    return judge.database().sql().execAndGet(sql).getInt();
  };
  const Milliseconds time = time_of([&] {
    parallel_for(clients, clients, [&](std::size_t client) {
      net::Client http(farm.served.url, "");
      for (std::size_t index = client; index < submissions; index += clients) {
        const net::Reply reply = http.send(calls[index % learners]);
        if (reply.status != 202) throw std::runtime_error(reply.body);
      }
    });
    wait_until([&] { return count("SELECT EXISTS (SELECT 1 FROM jobs)") == 0; });
  });
  for (std::size_t at = 0; at < cpu.size(); ++at) cpu[at] += cpu_time_of(processes[at]);
  for (std::jthread& worker : simulated) worker.request_stop();
  if (count("SELECT count(*) FROM submissions WHERE current_verdict = 'AC'") != submissions + 1) {
    throw std::runtime_error("not every submission has its verdict");
  }
  std::print("{} submissions of {} tests accepted and recorded in {:.1f} s: {:.0f} a second\n",
             submissions, result.tests.size(), time / 1000, 1000 * submissions / time);
  std::print("CPU for each: service {:.2f} ms, broker {:.2f} ms, learners and workers {:.2f} ms\n",
             cpu[0] / submissions, cpu[1] / submissions, cpu[2] / submissions);
}

}  // namespace
}  // namespace judge::testing

int main(int argc, char** argv) {
  using namespace judge;
  const Words wanted = argc > 1 ? Words(argv + 1, argv + argc) : Words{"delay", "pair", "ceiling"};
  if (has(wanted, "delay")) testing::measure_delay();
  if (has(wanted, "pair")) testing::measure_pair();
  if (has(wanted, "ceiling")) testing::measure_ceiling();
}
