// The sandbox's own contract, with the system's programs. tests/containment tries to break it.
#include "sandbox/slots.hpp"

#include <rapidcheck.h>
#include <sys/socket.h>

#include <thread>

#include "sandbox/protocol.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/mode.hpp"

namespace judge::testing {
namespace {

using namespace std::chrono_literals;
using sandbox::Command;
using sandbox::Ending;
using sandbox::Outcome;

Command shell(const std::string& script) {
  return {.arguments = {"/bin/sh", "-c", script},
          .limits = {.cpu_time = 5s, .wall_time = 20s, .memory = mib(64), .output = mib(1)},
          .may_start_processes = true};
}

class Slot : public ::testing::TestWithParam<Mode> {
 protected:
  void SetUp() override {
    if (const std::string why = obstacle_to(GetParam()); !why.empty()) GTEST_SKIP() << why;
    mode_.emplace(GetParam());
  }

  sandbox::Slots& slots() { return mode_->installation().judge().toolchain().slots(); }

  std::optional<InMode> mode_;
};

TEST_P(Slot, CarriesFilesInAndOut) {
  Command command =
      shell("cat - deep/copy link; echo $WORD > a.out; echo > b.txt; echo e >&2; exit 3");
  command.input = File::in_memory("1");
  command.copies = {{"deep/copy", File::in_memory("2")}};
  command.links = {{"link", File::in_memory("3")}};
  command.environment = {"WORD=made"};
  command.collect = "*.out";
  const Outcome outcome = slots().run(command);
  EXPECT_TRUE(outcome.exited_with(3));
  EXPECT_EQ(outcome.output.read_all(), "123");
  EXPECT_EQ(outcome.errors, "e\n");
  ASSERT_EQ(outcome.files.size(), 1);
  EXPECT_EQ(outcome.files[0].content.read_all(), "made\n");
  EXPECT_EQ(slots().run(shell("ls -A")).output.read_all(), "");
}

TEST_P(Slot, ChildrenAreCountedAndDieWithTheCommand) {
  const Outcome detached = slots().run(shell("(sleep 30; echo late) & echo early"));
  EXPECT_TRUE(detached.exited_with(0));
  EXPECT_EQ(detached.output.read_all(), "early\n");

  Command busy = shell(
      "count='i=0; while [ $i -lt 9999999 ]; do i=$((i+1)); done'; "
      "sh -c \"$count\" & sh -c \"$count\" & sleep 30");
  busy.limits.cpu_time = 100ms;
  EXPECT_EQ(slots().run(busy).ending, Ending::cpu_time);

  // Each stays within the limit, which together they pass.
  const Command greedy =
      shell("for i in 1 2 3 4; do dd if=/dev/urandom bs=20M count=1 | sleep 30 & done; wait");
  EXPECT_EQ(slots().run(greedy).ending, Ending::memory);

  Command prolific = shell("for i in $(seq 100); do sleep 30 & done; wait");
  prolific.limits.memory = gib(1);
  const Outcome flood = slots().run(prolific);
  EXPECT_TRUE(flood.ending == Ending::tasks || flood.errors.contains("Cannot fork"))
      << flood.errors;
}

TEST_P(Slot, ACancelledRunEndsAndLeavesTheNextAlone) {
  std::stop_source stop;
  const std::jthread canceller([&] {
    std::this_thread::sleep_for(20ms);
    stop.request_stop();
  });
  EXPECT_EQ(slots().run(shell("sleep 30"), stop.get_token()).ending, Ending::cancelled);
  for (int i = 0; i < 10; ++i) {
    slots().run(shell("true"), stop.get_token());
    EXPECT_TRUE(slots().run(shell("true")).exited_with(0));
  }
}

TEST_P(Slot, OurOwnMistakesThrowAndSpoilNothing) {
  Command absent = shell("");
  absent.arguments = {"/usr/bin/no-such-program"};
  EXPECT_THAT(message_of<std::runtime_error>([&] { slots().run(absent); }),
              HasSubstr("cannot start"));
  Command escaping = shell("true");
  escaping.copies = {{"../outside", File::in_memory("")}};
  EXPECT_THAT(message_of<std::runtime_error>([&] { slots().run(escaping); }),
              HasSubstr("outside its folder"));
  Command endless = shell("true");
  endless.limits.wall_time = {};
  EXPECT_THROW(slots().run(endless), std::invalid_argument);
  EXPECT_TRUE(slots().run(shell("exit 127")).exited_with(127));
}

class SlotFolder : public Slot {};

TEST_P(SlotFolder, ThatOfAKilledHelperIsSwept) {
  fs::create_directories(fs::temp_directory_path() / "judge-slot-killed/work");
  slots().protections();
  slots().shut_down();
  EXPECT_EQ(mode_->leases(), 0);
}

INSTANTIATE_TEST_SUITE_P(Modes, SlotFolder,
                         ::testing::Values(Mode{.isolation = sandbox::Isolation::landlock}),
                         ::testing::PrintToStringParamName());

std::vector<Mode> modes_without_cgroup() {
  std::vector<Mode> modes = all_modes();
  std::erase_if(modes, [](const Mode& mode) { return mode.has_cgroup; });
  return modes;
}

INSTANTIATE_TEST_SUITE_P(Modes, Slot, ::testing::ValuesIn(modes_without_cgroup()),
                         ::testing::PrintToStringParamName());

TEST(Policy, ExposesWhatLinksLeadTo) {
  const TemporaryFolder folder;
  folder.write("shown/file", "");
  fs::create_directory_symlink("shown", folder.path() / "link");
  const sandbox::Policy policy{.readable = {folder.path() / "shown"}};
  EXPECT_TRUE(policy.exposes(folder.path() / "link/file"));
  EXPECT_TRUE(policy.exposes(folder.path() / "shown/not/yet"));
  EXPECT_FALSE(policy.exposes(folder.path() / "shown-too"));
  EXPECT_FALSE(policy.exposes(folder.path() / "shown/.."));
}

TEST(Protocol, ARequestArrivesAsItWasSent) {
  int ends[2];
  ASSERT_EQ(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends), 0);
  const File near(ends[0]);
  const File far(ends[1]);
  EXPECT_TRUE(rc::check([&](const Words& arguments, const Words& texts, std::int64_t memory) {
    Command sent{.arguments = arguments, .limits = {.memory = {memory}}};
    for (const std::string& text : texts) sent.copies.push_back({text, File::in_memory(text)});
    sandbox::send(near, sandbox::Request{.command = sent});
    const Command got = sandbox::receive<sandbox::Request>(far).value().command;
    RC_ASSERT(got.arguments == arguments && got.limits.memory.count == memory);
    RC_ASSERT(got.copies.size() == texts.size());
    for (const auto& [name, content] : got.copies) RC_ASSERT(content.read_all() == name);
  }));
}

}  // namespace
}  // namespace judge::testing
