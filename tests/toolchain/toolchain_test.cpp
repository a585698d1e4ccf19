#include "judge/toolchain/toolchain.hpp"

#include <elf.h>

#include "judge/toolchain/headers.hpp"
#include "judge/toolchain/symbols.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"

namespace judge::testing {
namespace {

class ToolchainTest : public ::testing::Test {
 protected:
  Toolchain& toolchain() { return here_.judge().toolchain(); }

  // A comment keeps the cache from answering.
  Source unseen(const std::string& text) { return here_.source(text + "\n// " + random_secret()); }

  std::string outcome_of(const Build& build) {
    if (!build.program) return "CE";
    const sandbox::Outcome outcome = toolchain().slots().run(build.program->command({}));
    return outcome.exited_with(0) ? outcome.output.read_all() : "RE";
  }

  std::string outcome_with_plain_gcc(const std::string& text) {
    const fs::path program = here_.files.path() / "plain";
    const fs::path source = here_.files.write("plain.cpp", text);
    if (run_process({{"g++", "-O2", "-std=gnu++17", source, "-o", program}}).status != 0)
      return "CE";
    const Ended ended = run_process({{program}});
    return ended.status == 0 ? ended.output : "RE";
  }

  static bool is_static(const Build& build) {
    return !build.program.value().files.at(0).content.read(0, kib(4)).contains("/ld-linux");
  }

  Installation here_;
};

struct Trap {
  const char* name;
  const char* outcome;
  std::string text;
};

const std::string with_cstdio = "#include <cstdio>\n";
const std::string with_iostream = "#include <iostream>\n";
const std::string with_all = "#include <bits/stdc++.h>\nusing namespace std;\n";

const Trap traps[] = {
    {"MissingInclude", "CE", with_cstdio + "int main() { std::vector<int> v; }"},
    {"GlobalY1", "1", with_cstdio + "int y1 = 1; int main() { printf(\"%d\", y1); }"},
    {"GlobalY1WithAllHeaders", "CE", with_all + "int y1; int main() {}"},
    {"MacroBeforeIncludes", "RE",
     "#define _GLIBCXX_ASSERTIONS\n#include <vector>\nint main() { std::vector<int> v(1); v[1]; }"},
    {"MacroAfterIncludes", "8",
     with_all + "#define int long long\nsigned main() { cout << sizeof(int); }"},
    {"CommentThatEatsAnInclude", "CE",
     "// \\\n" + with_iostream + "int main() { std::cout << 1; }"},
    {"LineNumbers", "3", with_cstdio + with_iostream + "int main() { std::cout << __LINE__; }"},
    {"OptimisePragma", "ab",
     with_all + "#pragma GCC optimize(3)\nint main() { cout << string(\"a\") + \"b\"; }"},
    {"LateSpecialisation", "7",
     with_all + "template <> struct std::hash<pair<int, int>> { size_t operator()(pair<int, int>) "
                "const { return 7; } };\nint main() { cout << hash<pair<int, int>>()({}); }"},
    {"GlobalsNamedAsInTheCLibrary", "a 6",
     with_cstdio +
         "int write[3] = {1}, brk = 2, mmap = 3;\n"
         "int main() { printf(\"%s %d\", new char[1 << 20]{'a'}, write[0] + brk + mmap); }"},
    {"OwnOperatorNew", "1",
     with_iostream +
         "int calls; char pool[999]; void* operator new(size_t) { ++calls; return pool; }"
         "\nvoid operator delete(void*) noexcept {}\n"
         "int main() { std::string s; s.reserve(99); std::cout << calls; }"},
    {"ExceptionsAndDestructors", "caught end",
     with_all +
         "struct A { ~A() { cout << \" end\"; } } a;\nint main() { try { vector<int>().at(0); "
         "} catch (out_of_range&) { cout << \"caught\"; } }"},
    {"Threads", "5",
     with_all + "thread_local int x = 1;\nint main() { int y; thread t([&] { y = x + 4; }); "
                "t.join(); cout << y; }"},
    {"UncommonLibraryCalls", "24 0.5",
     with_all + "int main(int n, char**) { cout << tgamma(n + 4) << ' ' << erfc(n - 1.0) / 2; }"},
    {"SharedStaticData", "12345",
     with_all + "int main(int n, char**) { cout << to_string(n + 12344); }"},
    {"UndefinedFunction", "CE", with_cstdio + "void f(); int main() { f(); }"},
    {"NoMain", "CE", with_cstdio},
};

class SameAsPlainGcc : public ToolchainTest, public ::testing::WithParamInterface<Trap> {};

TEST_P(SameAsPlainGcc, WithEveryShortcutAndFromTheCache) {
  const Trap& trap = GetParam();
  ASSERT_EQ(outcome_with_plain_gcc(trap.text), trap.outcome);
  // Sets with more in them than the source asks for are at hand too, and must not be used.
  for (const std::string& text : {with_all, with_iostream, trap.text}) {
    toolchain().prepare_for(here_.source(text));
  }
  const Source source = unseen(trap.text);
  for (int time = 1; time <= 3; ++time) {
    EXPECT_EQ(outcome_of(toolchain().compile(source)), trap.outcome) << "time " << time;
  }
}

INSTANTIATE_TEST_SUITE_P(Traps, SameAsPlainGcc, ::testing::ValuesIn(traps),
                         [](const auto& trap) { return trap.param.name; });

TEST_F(ToolchainTest, WishesForWhatItLacksAndThenUsesIt) {
  here_.settings.cache = here_.files.path() / "cache";
  const std::string text = with_cstdio + "int main() { puts(\"a\"); }";
  EXPECT_FALSE(is_static(toolchain().compile(unseen(text))));
  EXPECT_EQ(toolchain().take_wishes(), Words{"cpp:gnu++17:cstdio"});

  toolchain().prepare_for(here_.source(text));
  const Build build = toolchain().compile(unseen(text));
  EXPECT_TRUE(is_static(build));
  EXPECT_EQ(outcome_of(build), "a\n");
  EXPECT_EQ(toolchain().take_wishes(), Words());
}

TEST_F(ToolchainTest, HeadersWorkWithThePluginAndWithOneThatWillNotLoad) {
  here_.settings.cache = here_.files.path() / "cache";
  const Compiler compiler = toolchain().compiler_for(here_.source("int x;"));
  const PrecompiledHeaders headers(compiler);
  Bytes previous;
  for (const fs::path& plugin :
       {here_.files.write("broken.so", "not a plugin"), build_folder() / "judge-instantiate.so"}) {
    headers.build({"iostream"}, plugin);
    const PrecompiledHeaders::Header header = headers.best_for({"iostream", "map"}).value();
    // -H marks with `!` a precompiled header that g++ really uses.
    sandbox::Command command{.arguments = compiler.invocation({"-H", "a.cpp", "-o", "program"}),
                             .copies = {named_text("a.cpp", "int main() { std::cout << 1; }")},
                             .collect = "program"};
    header.add_to(command);
    const Compiled compiled = compiler.run(command);
    EXPECT_THAT(compiled.log, HasSubstr("! ./prepared.h.gch"));
    EXPECT_EQ(outcome_of({Program{&compiler.language(), {}, compiled.files}}), "1");
    EXPECT_GT(header.file.size(), previous + kib(100)) << "the plugin instantiated nothing";
    previous = header.file.size();
  }
  EXPECT_FALSE(headers.best_for({"map"}));
}

TEST_F(ToolchainTest, ACleanProgramLeavesNoLogWhenLinkedAsUsual) {
  here_.settings.cache = here_.files.path() / "cache";
  for (const Purpose purpose : {Purpose::submission, Purpose::diagnosis}) {
    const Build build = toolchain().compile(unseen("int main() { delete new char; }"), purpose);
    EXPECT_TRUE(build.program);
    EXPECT_EQ(build.log, "");
  }
}

TEST(Symbols, OfADamagedObjectAreNone) {
  EXPECT_EQ(read_symbols(File::in_memory(std::string(64, '\xec'))).defined, Words());
  const Elf64_Ehdr header{.e_shoff = 1ULL << 63, .e_shnum = 2};
  std::string far_sections(reinterpret_cast<const char*>(&header), sizeof header);
  far_sections.resize(4096);
  EXPECT_EQ(read_symbols(File::in_memory(far_sections)).defined, Words());
}

TEST_F(ToolchainTest, TheStandardIsAnOption) {
  const std::string text = with_cstdio + "int main() { printf(\"%ld\", __cplusplus); }";
  const auto with_standard = [&](const char* standard) {
    return make_source({{"a.cpp", text}}, toolchain().languages(), {.standard = standard});
  };
  EXPECT_EQ(outcome_of(toolchain().compile(with_standard(""))), "201703");
  EXPECT_EQ(outcome_of(toolchain().compile(with_standard("c++20"))), "202002");
  EXPECT_EQ(outcome_of(toolchain().compile(with_standard("c++23"))), "202302");
  EXPECT_THAT(message_of<BadInput>([&] { with_standard("c++17 -O0"); }), HasSubstr("gnu++17"));
}

TEST_F(ToolchainTest, WarningsAreKeptUnderEachLearnersOwnFileName) {
  const std::string text = "int f() {}\nint main() {}\n// " + random_secret();
  for (const std::string name : {"first.cpp", "second.cpp", "third.cpp"}) {
    const Build build = toolchain().compile(here_.source(text, name));
    EXPECT_TRUE(build.program);
    EXPECT_THAT(build.log, HasSubstr(name + ":1:10: warning"));
  }
}

TEST_F(ToolchainTest, ACompilerThatTheSandboxCannotSeeIsNamed) {
  const fs::path compiler = here_.files.write("tools/compile", "");
  fs::permissions(compiler, fs::perms(0755));
  EXPECT_THAT(message_of<NotInstalled>([&] { find_program(compiler, {}, {}); }),
              HasSubstr("the sandbox cannot read at " + compiler.string()));
}

TEST_F(ToolchainTest, ABrokenCompilerIsNotACompileError) {
  here_.files.write("data/languages.yaml",
                    "cpp: {name: C++, package: g++, gcc: true, extensions: .cpp, "
                    "probe: 'int main() {}', "
                    "compile: 'g++ -lno-such-library {sources} -o program'}");
  EXPECT_THAT(message_of<std::runtime_error>([&] { toolchain().compile(unseen("int main() {}")); }),
              HasSubstr("cannot compile any program"));
}

}  // namespace
}  // namespace judge::testing
