#include "tests/packages/fixture.hpp"
#include "tests/serving/served.hpp"
#include "tests/support/archives.hpp"

namespace judge::testing {
namespace {

const NamedBytes icpc_sum = {{"problem.yaml", "{name: Adding, limits: {time_multiplier: 1}}"},
                             {"data/sample/1.in", "1 2\n"},
                             {"data/sample/1.ans", "3\n"},
                             {"data/secret/1.in", "-98765 1\n"},
                             {"data/secret/1.ans", "-98764\n"},
                             {"submissions/accepted/right.cpp", right_sum}};

// In `own`, a package of each kind, whose hidden test `unsigned_sum` fails.
void write_own_packages(const TemporaryFolder& folder) {
  for (const auto& [path, content] : icpc_sum) folder.write("own/icpc/" + path, content);
  folder.write("own/zipped.zip", zip_of(icpc_sum));
  folder.write("own/hydro/testdata/config.yaml", "time: 1s");
  for (const std::string place : {"own/plain/", "own/hydro/testdata/"}) {
    folder.write(place + "1.in", "-98765 1\n");
    folder.write(place + "1.out", "-98764\n");
  }
}

class PackageCommands : public Packages, public ::testing::WithParamInterface<std::string> {
 protected:
  PackageCommands() {
    write_own_packages(here_.files);
    here_.files.write("class/ada.cpp", right_sum);
    here_.files.write("class/bo.cpp", unsigned_sum);
  }

  const std::string path_ = "own/" + GetParam();
};

TEST_P(PackageCommands, GradeTakesItAndKeepsItsTestsHidden) {
  EXPECT_EQ(here_.run({"grade", path_, "class/ada.cpp"}).status, 0);
  const Ended wrong = here_.run({"grade", path_, "class/bo.cpp", "--json"});
  EXPECT_EQ(wrong.status, 1);
  EXPECT_EQ(wrong.errors, "");
  EXPECT_EQ(Json::parse(wrong.output)["verdict"], "WA");
  EXPECT_THAT(wrong.output, Not(HasSubstr("9876")));
}

TEST_P(PackageCommands, VerifyAndClassTakeIt) {
  EXPECT_EQ(verified(path_)["passed"], true);
  const Json results =
      Json::parse(here_.run({"class", "class", "--problem", path_, "--json"}).output);
  ASSERT_EQ(results.size(), 2);
  EXPECT_EQ(results[0]["verdict"], "AC");
  EXPECT_EQ(results[1]["verdict"], "WA");
}

INSTANTIATE_TEST_SUITE_P(Formats, PackageCommands,
                         ::testing::Values("plain", "hydro", "icpc", "zipped.zip"),
                         [](const auto& name) { return fs::path(name.param).stem().string(); });

TEST_F(Packages, ARefusalIsBadInputAndStoresNothing) {
  here_.files.write("right.cpp", right_sum);
  const fs::path folder = write({{"problem.yaml", "type: multi-pass"}, {"data/secret/1.in", ""}});
  const Ended ended = here_.run({"grade", folder, "right.cpp"});
  EXPECT_EQ(ended.status, 2);
  EXPECT_THAT(ended.errors, HasSubstr("`multi-pass` problems are not supported"));
  EXPECT_EQ(Json::parse(here_.run({"history", "--json"}).output), Json::array());
}

TEST(ServedPackages, AreShownWithTheirRealLimitsAndGraded) {
  Served served;
  write_own_packages(served.here.files);
  served.start({"--problems", "own"});
  Person mei = served.add("mei");
  for (const std::string slug : {"plain", "hydro", "icpc", "zipped"}) {
    EXPECT_EQ(mei.settled(mei.submit(right_sum, slug))["verdict"], "AC") << slug;
    const Json wrong = mei.settled(mei.submit(unsigned_sum, slug));
    EXPECT_EQ(wrong["verdict"], "WA") << slug;
    EXPECT_THAT(wrong.dump(), Not(HasSubstr("9876")));
    EXPECT_THAT(mei.read("/problems/" + slug).dump(), Not(HasSubstr("9876")));
  }
  const Json shown = mei.read("/problems/icpc");
  EXPECT_EQ(shown["title"], "Adding");
  EXPECT_EQ(shown["limits"]["cpp"]["time_ms"], 1000);
  EXPECT_EQ(shown["samples"][0]["output"], "3\n");
  EXPECT_EQ(mei.read("/problems/plain")["has_editorial"], false);
}

TEST(ServedPackages, ARunOnOwnInputHasTheIncludedAndNamedFiles) {
  Served served;
  for (const auto& [name, content] :
       Files{{"config.yaml", "{filename: a, user_extra_files: [given.h]}"},
             {"given.h", "#define GIVEN 1\n"},
             {"1.in", ""},
             {"1.out", ""}}) {
    served.here.files.write("own/files/" + name, content);
  }
  served.start({"--problems", "own"});
  Person mei = served.add("mei");
  const std::string source =
      "#include \"given.h\"\n" +
      c_program(R"(fputc(fgetc(fopen("a.in", "r")) + GIVEN, fopen("a.out", "w"));)");
  const Answer run =
      mei.api("POST", "/runs",
              {{"problem", "files"}, {"filename", "a.cpp"}, {"source", source}, {"input", "x"}});
  EXPECT_EQ(run.json()["output"], "y") << run.body;
}

}  // namespace
}  // namespace judge::testing
