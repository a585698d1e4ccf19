// What the broker costs, what a second worker gains, and how much one service can feed.
// docs/scaling.md has the method. Usage: bench-workers [delay|pair|ceiling]...
#include <SQLiteCpp/Database.h>
#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <list>
#include <thread>

#include "judge/base/parallel.hpp"
#include "judge/grading/grade.hpp"
#include "judge/net/surroundings.hpp"
#include "judge/net/worker.hpp"
#include "judge/queue/fitness.hpp"
#include "judge/store/seeds.hpp"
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

  FarmHand& add_worker(Farm& farm, const std::string& name) const {
    FarmHand& worker = farm.prepare_worker(name);
    worker.here.settings.cache = here_.settings.cache;
    worker.start();
    worker.await_start();
    return worker;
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
  alone.here.settings.problems = source_folder() / "problems";
  alone.start({"--slots", "1"});
  Person local = alone.add("ada", "teacher");
  Farm farm;
  work.start(farm);
  work.add_worker(farm, "one");
  std::vector<double> here, there, ratios;
  for (std::size_t index = 0; index <= 60; ++index) {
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
  fmt::print("To a verdict: {:.1f} ms on the service's slot, {:.1f} ms on a worker; {:.3f}x\n",
             median(here), median(there), median(ratios));
}

void measure_pair() {
  constexpr std::size_t batch = 40;
  const Classwork work;
  Farm farm;
  work.start(farm);
  work.add_worker(farm, "one");
  const auto rate = [&] {
    return 1000 * batch / time_of([&] {
             Words paths;
             while (paths.size() < batch) {
               paths.push_back(farm.teacher->submit(work.fresh(paths.size()), problem));
             }
             for (const std::string& path : paths) await_acceptance(*farm.teacher, path);
           });
  };
  await_acceptance(*farm.teacher, farm.teacher->submit(work.fresh(0), problem));
  std::vector<double> ones, twos, ratios;
  for (int round = 0; round < 3; ++round) {
    ones.push_back(rate());
    FarmHand& second = work.add_worker(farm, "two-" + std::to_string(round));
    twos.push_back(rate());
    second.child->signal(SIGTERM);
    second.child->wait();
    ratios.push_back(twos.back() / ones.back());
  }
  fmt::print("Verdicts a second: {:.1f} with one worker, {:.1f} with two; {:.2f}x\n", median(ones),
             median(twos), median(ratios));
}

Milliseconds cpu_time_of(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (::clock_getcpuclockid(process, &clock) != 0 || ::clock_gettime(clock, &time) < 0) {
    throw std::runtime_error("cannot read a process's time");
  }
  return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
}

// The real worker in all but the grading: it gives one result of the problem, at once.
class SimulatedWorker {
 public:
  SimulatedWorker(const net::Worker::Address& address, const Greeting& greeting,
                  const Result& result)
      : worker_(address, {greeting,
                          [&result](const Order&, const Fetch&, const OnTest& on_test) {
                            for (std::size_t test = 0; test < result.tests.size(); ++test) {
                              on_test(test, Verdict::accepted);
                            }
                            return Findings{result};
                          },
                          [greeting] { return greeting.calibration; }, net::log_to_standard_error}),
        thread_([this](const std::stop_token& stop) { worker_.run(stop); }) {}

  void leave() { worker_.leave({}); }

 private:
  net::Worker worker_;
  std::jthread thread_;
};

void measure_ceiling() {
  constexpr int workers = 200;
  constexpr int clients = 100;
  constexpr int learners = 500;
  constexpr int submissions = 20 * learners;
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &files);

  const Classwork work;
  Farm farm;
  work.start(farm);
  Judge& judge = farm.served.here.judge();
  const Result result =
      grade(farm.served.here.source(work.fresh(0)), *judge.open(judge.course().find(problem)),
            current_seed(judge.database()));
  std::vector<Person> people;
  while (people.size() < learners)
    people.push_back(farm.served.add(fmt::format("s{}", people.size())));
  const net::Worker::Address address{
      farm.served.url, farm.served.add("many", "worker").secret("token"), farm.broker.url};
  Greeting greeting{.slots = 1,
                    .languages = {fluency_in(judge.languages().named("cpp"))},
                    .calibration = Duration(1)};
  std::list<SimulatedWorker> simulated;
  while (simulated.size() < workers) {
    greeting.instance = random_secret();
    simulated.emplace_back(address, greeting, result);
  }
  await_acceptance(*farm.teacher, farm.teacher->submit(work.fresh(0), problem));

  const std::array processes = {farm.served.process(), farm.broker.process(), ::getpid()};
  std::array<Milliseconds, 3> cpu{};
  for (std::size_t at = 0; at < cpu.size(); ++at) cpu[at] = -cpu_time_of(processes[at]);
  const auto count = [&](const char* sql) {
    return judge.database().sql().execAndGet(sql).getInt();
  };
  const Milliseconds time = time_of([&] {
    parallel_for(clients, clients, [&](std::size_t client) {
      for (std::size_t index = client; index < submissions; index += clients) {
        people[index % learners].submit(work.fresh(index), problem);
      }
    });
    wait_until([&] { return count("SELECT EXISTS (SELECT 1 FROM jobs)") == 0; });
  });
  for (std::size_t at = 0; at < cpu.size(); ++at) cpu[at] += cpu_time_of(processes[at]);
  for (SimulatedWorker& worker : simulated) worker.leave();
  if (count("SELECT count(*) FROM submissions WHERE current_verdict = 'AC'") != submissions + 1) {
    throw std::runtime_error("not every submission has its verdict");
  }
  fmt::print("{} submissions of {} tests accepted and recorded in {:.1f} s: {:.0f} a second\n",
             submissions, result.tests.size(), time / 1000, 1000 * submissions / time);
  fmt::print("CPU for each: service {:.2f} ms, broker {:.2f} ms, learners and workers {:.2f} ms\n",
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
