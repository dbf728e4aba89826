// How a macro is made into one program, and how the panel is started. A shell script stands in for the Studio here;
// given_test.cpp has the real one.
#include <future>

#include "bundle/bundle.hpp"
#include "bundle/cargo.hpp"
#include "bundle/unpacking.hpp"
#include "giving_test.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/export/gathering.hpp"
#include "tooling/export/program_front.hpp"

namespace sindarin::test {
namespace {

class OneProgram : public GivingTest {
 protected:
  OneProgram() {
    std::filesystem::copy_file(sindarin_with({}).front(), installation.path() / "sindarin");
    author.write("heal.sdr", R"(persistent Number n  n += 1  write_file("last.txt", "" + n))");
  }

  void install_studio() {
    std::filesystem::permissions(installation.write("sindarin-studio", studio), std::filesystem::perms::owner_all);
  }

  Outcome installed_runs(Words words) {
    words.insert(words.begin(), installation.path() / "sindarin");
    return Process(words, {.folder = author.path()}).wait();
  }

  const std::string studio = "#!/bin/sh\nprintf '[%s]' \"$@\"\nexit 7\n";
  Folder installation;
};

TEST_F(OneProgram, WithoutTheStudioThereIsNoPanelAndNoProgram) {
  for (const Words& words : {Words{"panel", "heal.sdr"}, Words{"export", "heal.sdr", "-o", "heal"}}) {
    const Outcome outcome = installed_runs(words);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("sindarin-studio' is not installed"));
  }
  EXPECT_THAT(author.names(), testing::ElementsAre("heal.sdr"));
}

TEST_F(OneProgram, PanelHandsOverToTheStudioBesideIt) {
  install_studio();
  author.write("-my $macro.sdr", "");
  const Outcome outcome = installed_runs({"panel", "--", "-my $macro.sdr"});
  EXPECT_EQ(outcome.output, "[--panel][./-my $macro.sdr]");
  EXPECT_EQ(outcome.status, 7);
  EXPECT_THAT(installed_runs({"panel", "gone.sdr"}).errors, testing::HasSubstr("cannot read 'gone.sdr'"));
}

TEST_F(OneProgram, ItIsTheStudioWithABundleThatEveryCommandTakesUnderAnyName) {
  install_studio();
  ASSERT_EQ(installed_runs({"export", "heal.sdr", "-o", home.path() / "heal"}).errors, "");
  const std::filesystem::path program = home.path() / "heal 1.2";
  std::filesystem::rename(home.path() / "heal", program);
  EXPECT_EQ(Process({program}).wait().status, 7);

  EXPECT_EQ(author_runs({program}).errors, "");
  bundle::replace_entry(program, R"(persistent Number n  n += 10  write_file("last.txt", "" + n))");
  EXPECT_EQ(author_runs({program}).errors, "");
  EXPECT_EQ(home.read("last.txt"), "11");
  EXPECT_THAT(home.names(), testing::ElementsAre("heal 1.2", "heal 1.2.state", "last.txt"));
  EXPECT_EQ(Process({program}).wait().status, 7);
  EXPECT_EQ(copy_of_studio(program).bytes, studio);
}

TEST_F(OneProgram, ItNeverTakesThePlaceOfSindarinItself) {
  install_studio();
  for (const char* name : {"sindarin-studio", "sindarin"}) {
    const std::string before = installation.read(name);
    EXPECT_EQ(installed_runs({"export", "heal.sdr", "-o", installation.path() / name}).status, 2);
    EXPECT_TRUE(installation.read(name) == before);
  }
}

// All but the launcher's `main` is the same on every system.
class WindowsRuntime : public GivingTest {
 protected:
  WindowsRuntime() {
    std::string list;
    for (std::string line : {"P sindarin.exe", "P sdr-launcher.exe", "P espacios.exe", "P sindarin-studio.exe",
                             "P plugins/q.dll", "P tesseract/t.dll", "T licences/qt.txt", "T docs/a.md"}) {
      author.write(line.substr(2), "bytes of " + line.substr(2));
      std::ranges::replace(line, '/', '\\');
      list += line + "\n";
    }
    author.write("sindarin-files.txt", list + "D docs\n");
  }

  bundle::Bytes runtime(bool needs_tesseract) {
    const std::string program = author.write("heal.exe", launcher_with_runtime(author.path(), needs_tesseract).bytes);
    return bundle::Bytes(bundle::read_extent(program, bundle::find_cargo(program, bundle::Cargo::Runtime).value()));
  }
};

TEST_F(WindowsRuntime, ItHasOnlyWhatThePanelNeeds) {
  const std::filesystem::path plain = bundle::unpack_once(runtime(false), home.path());
  EXPECT_EQ(read_file(plain / "sindarin-files.txt"), "P sindarin-studio.exe\nP plugins\\q.dll\nT licences\\qt.txt\n");
  EXPECT_EQ(read_file(plain / "plugins/q.dll"), "bytes of plugins/q.dll");
  EXPECT_FALSE(exists(plain / "tesseract"));
  const std::filesystem::path reading = bundle::unpack_once(runtime(true), home.path());
  EXPECT_NE(reading, plain);
  EXPECT_TRUE(exists(reading / "tesseract/t.dll"));
}

TEST_F(WindowsRuntime, TesseractGoesOnlyWithAMacroThatMayReadText) {
  author.write("reads.sdr", R"(print find_text("Play"))");
  for (const auto& [script, needs_it] :
       {std::pair("print 1", false), std::pair("Font f  print read_number([0, 0, 9, 9], f)", false),
        std::pair("print read_number([0, 0, 9, 9])", true), std::pair(R"(call "reads.sdr")", true),
        std::pair(R"(call "re" + "ads.sdr")", true)}) {
    Library library = make_library();
    EXPECT_EQ(gather(library, library.open(author.write("heal.sdr", script)), {}).needs_tesseract, needs_it) << script;
  }
}

TEST_F(WindowsRuntime, ItIsUnpackedOnceByWhoeverComesFirstAndMendedLater) {
  const bundle::Bytes zip = runtime(false);
  std::vector<std::future<std::string>> starts(4);
  for (auto& start : starts)
    start = std::async([&] { return read_file(bundle::unpack_once(zip, home.path()) / "licences/qt.txt"); });
  for (auto& start : starts) EXPECT_EQ(start.get(), "bytes of licences/qt.txt");

  const std::filesystem::path folder = bundle::unpack_once(zip, home.path());
  last_write_time(folder / "licences/qt.txt", std::filesystem::file_time_type());
  std::filesystem::remove(folder / "plugins/q.dll");
  resize_file(folder / "sindarin-studio.exe", 3);
  EXPECT_EQ(bundle::unpack_once(zip, home.path()), folder);
  EXPECT_EQ(read_file(folder / "plugins/q.dll"), "bytes of plugins/q.dll");
  EXPECT_EQ(read_file(folder / "sindarin-studio.exe"), "bytes of sindarin-studio.exe");
  EXPECT_EQ(last_write_time(folder / "licences/qt.txt"), std::filesystem::file_time_type());
}

}  // namespace
}  // namespace sindarin::test
