// A class at the deadline, and one learner on an idle service. docs/service.md has the method.
// Usage: bench-service [rush|idle] [--no-explain]
#include <algorithm>
#include <csignal>
#include <format>
#include <latch>
#include <print>
#include <random>
#include <thread>

#include "judge/base/parallel.hpp"
#include "tests/bench/baseline.hpp"
#include "tests/bench/handed_in.hpp"
#include "tests/bench/timing.hpp"
#include "tests/serving/served.hpp"

namespace judge::testing {
namespace {

using Clock = std::chrono::steady_clock;

const Words light_problems = {"catch-cow", "red-black", "castle"};
const Words unusual_headers = {"map", "set", "deque", "stack", "cmath", "numeric"};
constexpr int class_size = 300;
constexpr std::chrono::seconds rush_length{10};
constexpr std::size_t baseline_sample = 30;

struct Learner {
  std::string problem;
  std::string source;
  bool is_wrong = false;
  std::string path;
  Clock::time_point submitted;
  Clock::time_point judged;
};

double seconds_between(Clock::time_point from, Clock::time_point to) {
  return std::chrono::duration<double>(to - from).count();
}

class ServiceBench {
 public:
  ServiceBench() {
    Installation& here = served_.here;
    here.settings.problems = source_folder() / "problems";
    // Its own cache, so that what is not prepared here has to be during the rush.
    here.settings.cache = here.files.path() / "cache";
    for (const std::string& slug : light_problems) here.run({"generate", slug, "--out", slug});
    here.run({"prepare"});
    std::mt19937 random(1);
    for (int index = 0; index < class_size; ++index) {
      Learner learner{.problem = light_problems[index / 15 % 3], .is_wrong = index % 3 == 2};
      const auto [right, wrong] = programs_for(here.judge().course().find(learner.problem));
      const Words& pool = learner.is_wrong ? wrong : right;
      learner.source = pool.at(random() % pool.size()) + std::format("int by_{0} = {0};\n", index);
      if (index % 5 == 4) {
        learner.source.insert(0, "#include <" + unusual_headers[random() % 6] + ">\n");
      } else {
        here.judge().toolchain().prepare_for(here.source(learner.source));
      }
      learners_.push_back(learner);
    }
    served_.prepares = true;
    served_.start();
  }

  void rush(bool explains) {
    Person teacher = served_.add("teacher", "teacher");
    std::vector<Person> people;
    people.reserve(class_size);
    for (int index = 0; index < class_size; ++index)
      people.push_back(served_.add(std::format("s{}", index)));
    const double baseline_before = baseline_rate(0);
    std::latch listening(class_size);
    {
      const std::jthread watcher([&](const std::stop_token& stop) {
        for (listening.wait(); !stop.stop_requested();
             std::this_thread::sleep_for(std::chrono::seconds(1))) {
          for (const char* path : {"/grid", "/submissions", "/queue"}) load_page(teacher, path);
        }
      });
      parallel_for(class_size, class_size,
                   [&](std::size_t index) { take_part(index, people[index], listening); });
    }
    const Clock::time_point judged = std::ranges::max_element(learners_, [](auto& a, auto& b) {
                                       return a.judged < b.judged;
                                     })->judged;
    if (explains) {
      for (const Learner& learner : learners_) teacher.settled(learner.path);
      std::print("The last explanation came {:.1f} s after the last verdict\n",
                 seconds_between(judged, Clock::now()));
    }
    served_.stop(SIGTERM);
    report_rush(seconds_between(learners_.front().submitted, judged),
                (baseline_before + baseline_rate(1)) / 2);
  }

  void idle() {
    Person person = served_.add("alone");
    std::map<std::string, std::vector<double>> times;
    int count = 0;
    for (std::size_t index = 0; index < 75; ++index) {
      const Learner& learner = learners_[index];
      if (learner.is_wrong || index % 5 == 4) continue;
      const auto fresh = [&] { return learner.source + std::format("int take = {};\n", ++count); };
      times["judge grade"].push_back(time_command(learner.problem, fresh(), {}, person));
      times["judge grade --server"].push_back(
          time_command(learner.problem, fresh(), {"--server", served_.url}, person));
      times["the API"].push_back(
          time_of([&] { person.settled(person.submit(fresh(), learner.problem)); }));
    }
    for (const auto& [way, own] : times) {
      std::vector<double> ratios;
      for (std::size_t index = 0; index < own.size(); ++index)
        ratios.push_back(own[index] / times["judge grade"][index]);
      std::print("To a verdict by {:<22}{:>6.1f} ms, {:.2f}x\n", way, median(own), median(ratios));
    }
  }

 private:
  Milliseconds time_command(const std::string& problem, const std::string& source,
                            const Words& more, const Person& person) {
    Launch launch = served_.here.launch(
        Words{"grade", problem, served_.here.files.write("main.cpp", source)} + more);
    launch.environment["JUDGE_TOKEN"] = person.secret("token");
    return time_of([&] {
      if (run_process(launch).status != 0) throw std::runtime_error("a right program failed");
    });
  }

  void load_page(Person& person, const std::string& path) {
    const Milliseconds time = time_of([&] {
      if (person.get(path).status != 200) throw std::runtime_error(path + " failed");
    });
    const std::lock_guard lock(mutex_);
    page_times_.push_back(time);
  }

  // One connection holds the stream; the other loads pages and submits.
  void take_part(std::size_t index, Person& person, std::latch& listening) {
    Learner& learner = learners_[index];
    std::string& path = learner.path;
    std::string heard;
    const auto listen = [&](std::string_view data) {
      if (path.empty()) {
        listening.arrive_and_wait();
        std::this_thread::sleep_for(std::chrono::milliseconds(rush_length) * index / class_size);
        load_page(person, "/problems/" + learner.problem);
        learner.submitted = Clock::now();
        path = person.submit(learner.source, learner.problem);
      }
      return !heard.append(data).contains("event: done");
    };
    Person(served_.url, {{"token", person.secret("token")}})
        .send({.path = "/api/v1/events", .on_data = listen});
    learner.judged = Clock::now();
    load_page(person, path + "/result");
    load_page(person, index % 2 == 0 ? "/" : "/submissions");
    if (person.read(path)["verdict"] != (learner.is_wrong ? "WA" : "AC"))
      throw std::runtime_error(path + " is misjudged");
  }

  // A stride of 7 keeps the shares of each kind of source.
  double baseline_rate(std::size_t part) const {
    const auto grade_one = [&](std::size_t index) {
      const Learner& learner = learners_[(part * baseline_sample + index) * 7 % class_size];
      grade_bare(served_.here.files.write(std::format("bare/{}.cpp", index), learner.source),
                 served_.here.files.path() / learner.problem);
    };
    return 1000 * baseline_sample /
           time_of([&] { parallel_for(baseline_sample, sandbox::physical_cores(), grade_one); });
  }

  void report_rush(double seconds, double baseline) const {
    std::vector<double> waits;
    for (const Learner& learner : learners_)
      waits.push_back(seconds_between(learner.submitted, learner.judged));
    std::print("{} verdicts in {:.1f} s: {:.1f} a second; baseline {:.1f} a second; {:.2f}x\n",
               class_size, seconds, class_size / seconds, baseline,
               class_size / seconds / baseline);
    std::print("Wait for a verdict: median {:.1f} s, longest {:.1f} s\n", median(waits),
               quantile(waits, 1));
    std::print("{} pages meanwhile: median {:.1f} ms, 99th percentile {:.1f} ms\n",
               page_times_.size(), median(page_times_), quantile(page_times_, 0.99));
  }

  Served served_;
  std::vector<Learner> learners_;
  std::mutex mutex_;
  std::vector<double> page_times_;
};

}  // namespace
}  // namespace judge::testing

int main(int argc, char** argv) {
  using namespace judge;
  const Words arguments(argv + 1, argv + argc);
  testing::ServiceBench bench;
  // First, since it leaves the unusual headers unprepared.
  if (!has(arguments, "rush")) bench.idle();
  if (!has(arguments, "idle")) bench.rush(!has(arguments, "--no-explain"));
}
