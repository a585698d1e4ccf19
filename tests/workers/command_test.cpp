// `judge worker` and `judge serve --queue`, as an operator meets them.
#include <csignal>

#include "judge/store/sqlite.hpp"
#include "tests/serving/farm.hpp"
#include "tests/support/checks.hpp"
#include "tests/workers/programs.hpp"

namespace judge::testing {
namespace {

class Operating : public ::testing::Test {
 protected:
  static std::string complaint_of(FarmHand& worker, int status = 2) {
    worker.start();
    const Ended ended = worker.child->wait();
    EXPECT_EQ(ended.status, status) << ended.errors;
    return ended.errors;
  }

  std::string complaint_of_service(const Words& arguments) {
    const Ended ended =
        farm_.served.here.run(Words{"serve", "--listen", "127.0.0.1:0"} + arguments);
    EXPECT_EQ(ended.status, 2);
    return ended.errors;
  }

  Farm farm_;
};

TEST_F(Operating, MistakesInStartingAreNamed) {
  farm_.broker.start();
  const std::string queue = farm_.broker.url;
  EXPECT_THAT(complaint_of_service({"--slots", "0"}), HasSubstr("nothing would be graded"));
  EXPECT_THAT(complaint_of_service({"--queue", queue}), HasSubstr("JUDGE_QUEUE_TOKEN"));
  EXPECT_THAT(complaint_of_service({"--queue", queue.substr(7)}), HasSubstr("nats:// or tls://"));
  EXPECT_THAT(complaint_of_service({"--queue", queue, "--lease", "0s"}), HasSubstr("from 1s"));
  EXPECT_THAT(complaint_of_service({"--queue", replace_all(queue, "nats:", "tls:")}),
              HasSubstr("cannot trust"));

  farm_.served.start();
  FarmHand& worker = farm_.prepare_worker("one");
  EXPECT_THAT(complaint_of(worker), HasSubstr("without --queue"));
  worker.environment["JUDGE_TOKEN"] = farm_.served.add("mei").secret("token");
  EXPECT_THAT(complaint_of(worker), HasSubstr("Only a worker's account"));
  worker.environment["JUDGE_TOKEN"] = "";
  EXPECT_THAT(complaint_of(worker), HasSubstr("--role worker"));
}

TEST_F(Operating, TheShippedConfigurationCarriesJobsOverTls) {
  const TemporaryFolder folder;
  const Words openssl = split_words(
      "openssl req -x509 -newkey ed25519 -nodes -subj /CN=localhost "
      "-addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem");
  ASSERT_EQ(run_process({.words = openssl, .folder = folder.path()}).status, 0);
  const std::string shipped = content_of(source_folder() / "deploy" / "nats.conf");
  farm_.broker.start(
      folder.write("nats.conf", replace_all(shipped, "/etc/nats", folder.path().string())));
  const std::string port = farm_.broker.url.substr(farm_.broker.url.rfind(':'));
  farm_.broker.url = "tls://localhost" + port;
  EXPECT_THAT(complaint_of_service({"--queue", farm_.broker.url}), HasSubstr("cannot trust"));

  ::setenv("SSL_CERT_FILE", (folder.path() / "fullchain.pem").c_str(), 1);
  EXPECT_THAT(complaint_of_service({"--queue", "tls://127.0.0.1" + port}),
              HasSubstr("cannot trust"));
  EXPECT_THAT(complaint_of_service({"--queue", farm_.broker.url}), HasSubstr("JUDGE_QUEUE_TOKEN"));
  farm_.start_service();
  farm_.add_worker("one");
  ::unsetenv("SSL_CERT_FILE");
  EXPECT_EQ(farm_.teacher->settled(farm_.teacher->submit(right_sum))["graded_by"], "one");
}

TEST_F(Operating, TheTeacherSeesAWorkerUntilItIsRevokedAndTheServiceGradesOn) {
  farm_.lease = "2s";
  farm_.start_service({"--slots", "1"});
  FarmHand& worker = farm_.prepare_worker("lab-3", 2);
  worker.here.files.write("data/languages.yaml",
                          "java: {name: Java, extensions: [.java], compile: 'absent {sources}'}");
  worker.start();
  worker.await_start();
  const Json shown = farm_.teacher->read("/queue")["workers"][1];
  EXPECT_EQ(shown["slots"], 2);
  EXPECT_EQ(shown["languages"], (Json{"cpp", "c", "python"}));
  EXPECT_EQ(shown["sandbox"], farm_.teacher->read("/queue")["workers"][0]["sandbox"]);
  EXPECT_GE(shown["speed_percent"], 66);
  EXPECT_THAT(farm_.teacher->get("/queue").body, HasSubstr("lab-3"));

  farm_.teacher->api("POST", "/users/revoke", {{"name", "lab-3"}});
  const Ended ended = worker.child->wait();
  EXPECT_EQ(ended.status, 2);
  EXPECT_THAT(ended.errors, HasSubstr("revoked"));
  EXPECT_FALSE(fs::exists(worker.here.settings.data / "judge.db"));
  EXPECT_EQ(farm_.teacher->settled(farm_.teacher->submit(right_sum))["graded_by"], "local");
}

TEST_F(Operating, SigtermFinishesAShortJobAndHandsBackALongOne) {
  write_sum_problem(farm_.served.course, {{"limits", "{time: 60s, memory: 64MiB}"}});
  farm_.lease = "10min";
  farm_.start_service();
  FarmHand& worker = farm_.add_worker("one", 2);
  Person& teacher = *farm_.teacher;
  // One test alone is slow, so that it leaves a slot to the other.
  const std::string slow = teacher.submit(
      sum_program(R"(if (a == -5) sleep(50); printf("%ld\n", a + b);)", "#include <unistd.h>"));
  wait_until([&] { return farm_.holder_of(slow) == "one"; });
  const std::string quick = teacher.submit(sleepy_sum(100));
  wait_until([&] { return farm_.holder_of(quick) == "one"; });
  worker.child->signal(SIGTERM);
  EXPECT_EQ(worker.child->wait().status, 128 + SIGTERM);
  EXPECT_EQ(teacher.read(quick)["verdict"], "AC");
  EXPECT_EQ(teacher.read(slow)["status"], "queued");
  EXPECT_THAT(farm_.worker_names(), ::testing::IsEmpty());
  EXPECT_EQ(
      farm_.served.here.judge().database().sql().execAndGet("SELECT failures FROM jobs").getInt(),
      0);
}

}  // namespace
}  // namespace judge::testing
