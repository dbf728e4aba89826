// What `export` gathers, what it says, and what it leaves alone.
#include <sys/stat.h>

#include "giving_test.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "support/small_disk.hpp"
#include "tooling/export/export.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::UnorderedElementsAre;

using Export = GivingTest;

TEST_F(Export, ItGathersWhateverALiteralPathNamesAndNothingElse) {
  for (const char* name : {"list.png", "font.png", "test.png", "hotkey.png", "lib/own.png", "bell.wav", "unused.png"})
    author.write(name, picture(1));
  author.write("rooms/score.wired", read_file(project_path("examples/score.wired")));
  author.write("lib/inner.sdr", R"(function Image own() return image(("own.png")))");
  author.write("lib/outer.sdr", R"(include "inner.sdr")");
  author.write("called.sdr", R"(if file_exists("again") call "called.sdr")");
  author.write("heal.sdr", R"(include "lib/outer.sdr"
    Image[] all = {own(), image("list.png")}
    Font digits = learn_font({image("font.png")}, {"1"})
    room_open("rooms/score.wired")
    on key 'F5' { print find(image("hotkey.png"))  call "called.sdr"  play "bell.wav" }
    test "shown" { show(image("test.png"), [0, 0]) }
    print "unused.png")");
  const Outcome outcome = export_script("heal.sdr");
  EXPECT_EQ(outcome.errors, "");
  EXPECT_THAT(outcome.output, HasSubstr("KiB), which holds:\n  heal.sdr\n"));
  EXPECT_THAT(names_in_bundle(),
              UnorderedElementsAre("heal.sdr", "lib/outer.sdr", "lib/inner.sdr", "lib/own.png", "list.png", "font.png",
                                   "rooms/score.wired", "hotkey.png", "called.sdr", "test.png", "bell.wav"));
  EXPECT_EQ(Process({"unzip", "-t", bundle()}).wait().status, 0);
}

TEST_F(Export, EveryBuiltinThatTakesAPathSaysWhatItDoesWithIt) {
  for (const Builtin& builtin : all_builtins()) {
    const bool takes_path =
        std::ranges::any_of(builtin.parameters, [](const auto& each) { return each.name == "path"; });
    EXPECT_EQ(builtin.path_use != PathUse::None, takes_path || builtin.effect == Effect::StartsProgram) << builtin.name;
  }
}

TEST_F(Export, TheSameFilesGiveTheSameBytesAndScriptsKeepTheirOwn) {
  const std::string saved = "print \"se\xF1or\"\r\n";
  author.write("heal.sdr", saved);
  export_script("heal.sdr");
  const std::string first = read_file(bundle());
  last_write_time(author.path() / "heal.sdr", std::filesystem::file_time_type());
  give("heal.sdr");
  EXPECT_EQ(read_file(bundle()), first);
  EXPECT_EQ(Process({"unzip", "-p", bundle(), "heal.sdr"}).wait().output, saved);
}

TEST_F(Export, EveryWayOfNamingAFileStillLeadsToIt) {
  const std::string top = author.path();
  author.write("common/up.png", picture(1));
  author.write("far/one/a.png", picture(2));
  author.write("far/two/a.png", picture(3));
  author.write("game/Pictures/Case.png", picture(4));
  author.write("game/moved.png", picture(5));
  author.write("game/twin.png", picture(6));
  author.write("game/TWIN.png", picture(7));
  author.write("game/odd:name.png", picture(8));
  author.write("game/sindarin-bundle.json", picture(9));
  author.write("far/real/beside.png", picture(10));
  author.write("far/real/linked.sdr", R"(persistent Number n  n += 1  print image("beside.png").width + " " + n)");
  std::filesystem::create_symlink("../far/real/linked.sdr", author.path() / "game/link.sdr");
  std::string script = R"(call "link.sdr"  call ")" + top + "/far/real/linked.sdr\"\n";
  for (const std::string& path :
       Words{"../common/up.png", top + "/far/one/a.png", top + "/far/two/a.png", R"(PICTURES\case.PNG)",
             R"(C:\Macros\moved.png)", "twin.png", "TWIN.png", "odd:name.png", "sindarin-bundle.json"})
    script += "print image(\"" + path + "\").width\n";
  author.write("game/heal.sdr", script);
  give("game/heal.sdr");
  // What is at that path on the friend's disk is none of the macro's.
  author.write("far/one/a.png", picture(99));
  const std::string pictures = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";
  EXPECT_EQ(printed(), "10 1\n10 2\n" + pictures);

  ASSERT_EQ(friend_runs({"export", "heal.sdz", "-o", "again.sdz"}).status, 0);
  EXPECT_EQ(friend_runs({"again.sdz"}).output, "10 1\n10 2\n" + pictures);
}

TEST_F(Export, ItWarnsOfComputedPathsWhichAnAddedFolderServes) {
  author.write("ores/1.png", picture(1));
  author.write("ores/deep/2.png", picture(2));
  author.write("ores/.hidden", "");
  std::filesystem::create_directory_symlink(".", author.path() / "ores/loop");
  author.write("game/own.png", picture(3));
  author.write("game/steps/one.sdr", R"(print image("../own.png").width)");
  author.write("game/heal.sdr", R"(for name in {"1", "deep/2"} print image("../ores/" + name + ".png").width
String step = "steps/one.sdr"  call step)");
  const Outcome outcome = export_script("game/heal.sdr");
  EXPECT_EQ(outcome.status, 0);
  for (const std::string place : {"1:41", "2:37"})
    EXPECT_THAT(outcome.errors, HasSubstr("heal.sdr:" + place + ": warning: this path is worked out"));
  EXPECT_THAT(names_in_bundle(), UnorderedElementsAre("heal.sdr"));

  give("game/heal.sdr", {"--add", "ores/", "--add", "game/steps"});
  EXPECT_THAT(names_in_bundle(), UnorderedElementsAre("game/heal.sdr", "ores/1.png", "ores/deep/2.png",
                                                      "game/steps/one.sdr", "game/own.png"));
  EXPECT_EQ(printed(), "1\n2\n3\n");
}

TEST_F(Export, DataAndStoredVariablesStayBehindAndItSaysSo) {
  author.write("passwords.csv", "Name\nsecret");
  author.write("heal.sdr", R"(persistent String name  name = read_column("passwords.csv", "Name")[0]
    append_line("log.txt", name)  print read_lines("passwords.csv"))");
  ASSERT_EQ(author_runs({"heal.sdr"}).errors, "");
  const Outcome outcome = export_script("heal.sdr");
  EXPECT_THAT(outcome.errors, HasSubstr("note: 'passwords.csv' has been left out"));
  EXPECT_THAT(outcome.errors, HasSubstr("--add 'heal.sdr.state'"));
  EXPECT_THAT(outcome.errors, Not(HasSubstr("'log.txt'")));
  EXPECT_THAT(names_in_bundle(), UnorderedElementsAre("heal.sdr"));

  EXPECT_THAT(export_script("heal.sdr", {"--add", "."}).errors, Not(HasSubstr("passwords")));
  EXPECT_THAT(names_in_bundle(), UnorderedElementsAre("heal.sdr", "log.txt", "passwords.csv"));
}

TEST_F(Export, AMissingPictureIsAWarningUnlessTheMacroTakesIt) {
  author.write("heal.sdr", R"(screenshot("new.png")  print image("new.png").width + image("gone.png").width)");
  const Outcome outcome = export_script("heal.sdr");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.errors, HasSubstr("warning: there is no file 'gone.png'"));
  EXPECT_THAT(outcome.errors, Not(HasSubstr("'new.png'")));
}

TEST_F(Export, AMacroWithErrorsIsRefusedAndTheLastExportStays) {
  home.write("heal.sdz", "the last one");
  author.write("bad.sdr", "print nothing");
  author.write("bad.wired", "nonsense");
  author.write("folder.png/x", "");
  for (const auto& [script, place] :
       {std::pair("print nothing", "heal.sdr:1:7: error"), std::pair(R"(call "bad.sdr")", "bad.sdr:1:7: error"),
        std::pair(R"(room_open("bad.wired"))", "bad.wired:1:1: error"),
        std::pair(R"(print image("folder.png").width)", "heal.sdr:1:13: error")}) {
    author.write("heal.sdr", script);
    const Outcome outcome = export_script("heal.sdr");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr(place), HasSubstr("has not been exported")));
    EXPECT_EQ(home.read("heal.sdz"), "the last one");
  }
}

TEST_F(Export, ItNeverOverwritesAnInputUnderAnyName) {
  author.write("heal.sdr", R"(print image("a.png").width  print read_lines("left.txt"))");
  for (const char* name : {"a.png", "left.txt", "added/b.txt"}) author.write(name, picture(1));
  for (const char* input : {"heal.sdr", "a.png", "left.txt", "added/b.txt"}) {
    const std::string before = author.read(input);
    for (const bool is_hard : {false, true}) {
      std::filesystem::remove(author.path() / "out.sdz");
      is_hard ? create_hard_link(author.path() / input, author.path() / "out.sdz")
              : create_symlink(author.path() / input, author.path() / "out.sdz");
      const Outcome outcome = author_runs({"export", "heal.sdr", "--add", "added", "-o", "added/../out.sdz"});
      EXPECT_EQ(outcome.status, 2) << input;
      EXPECT_THAT(outcome.errors, HasSubstr("a file that the export itself needs"));
      EXPECT_EQ(author.read(input), before);
    }
  }
  give("heal.sdr");
  EXPECT_EQ(friend_runs({"export", "heal.sdz", "-o", "./heal.sdz"}).status, 2);
}

TEST_F(Export, ItsOwnLastResultInAnAddedFolderIsNoInput) {
  author.write("heal.sdr", "print 1");
  for (int time = 0; time < 2; ++time) {
    EXPECT_THAT(author_runs({"export", "heal.sdr", "--add", ".", "-o", "out.sdz"}).output,
                testing::EndsWith("holds:\n  heal.sdr\n"));
  }
}

TEST_F(Export, ABundleIsExportedAgainWithAllThatWasAddedToIt) {
  author.write("names.txt", "ana");
  author.write("heal.sdr", R"(print read_lines("names.txt") + " " + read_lines("more" + ".txt"))");
  give("heal.sdr", {"--add", "names.txt"});
  home.write("names.txt", "private");
  home.write("more.txt", "eva");
  ASSERT_EQ(friend_runs({"export", "heal.sdz", "--add", "more.txt", "-o", author.path() / "b.sdz"}).status, 0);
  EXPECT_EQ(author_runs({"b.sdz"}).output, "{ana} {eva}\n");
}

TEST_F(Export, BadUsageIsExplainedAndWritesNothing) {
  author.write("heal.sdr", "print 1");
  author.write("room.wired", "");
  author.write("folder/a", "");
  resize_file(std::filesystem::path(author.write("huge", "")), (std::uintmax_t{256} << 20U) + 1);
  mkfifo((author.path() / "pipe").c_str(), S_IRWXU);
  const Words before = author.names();
  for (auto [words, cause] : std::vector<std::pair<Words, std::string>>{
           {{}, "no macro was given"},
           {{"heal.sdr"}, "such as -o heal.sdz"},
           {{"-", "-o", "a.sdz"}, "only a script that is in a file"},
           {{"gone.sdr", "-o", "a.sdz"}, "cannot read 'gone.sdr'"},
           {{"room.wired", "-o", "a.sdz"}, "is a room"},
           {{"heal.sdr", "-o", "a.zip"}, "whether to make a bundle or a program"},
           {{"heal.sdr", "-o", "a.exe"}, "can only be made on Windows"},
           {{"heal.sdr", "-o", "folder"}, "it is a folder"},
           {{"heal.sdr", "-o", "gone/a.sdz"}, "cannot write to 'gone/a.sdz'"},
           {{"heal.sdr", "-o", "a.sdz", "--add", "gone"}, "cannot read 'gone'"},
           {{"heal.sdr", "-o", "a.sdz", "--add", "pipe"}, "a pipe or a device"},
           {{"heal.sdr", "-o", "a.sdz", "--add", "huge"},
            "with 'huge', the macro's files are larger than the limit"}}) {
    words.insert(words.begin(), "export");
    const Outcome outcome = author_runs(words);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_THAT(outcome.errors, HasSubstr(cause));
  }
  EXPECT_EQ(author.names(), before);
}

TEST_F(Export, AFullDiskKeepsTheLastExport) {
  const SmallDisk disk;
  disk.write("heal.sdz", "the last one");
  author.write("a.png", picture(1) + repeated("x", 4 * SmallDisk::block));
  const std::string script = author.write("heal.sdr", R"(print image("a.png").width)");
  const Outcome outcome =
      Process(disk.filled_for(sindarin_with({"export", script, "-o", disk.path() / "heal.sdz"}))).wait();
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr(disk.reason()));
  EXPECT_EQ(disk.read("heal.sdz"), "the last one");
}

TEST_F(Export, AnEditorsUnsavedTextsAreWhatIsExported) {
  const std::string script = author.write("heal.sdr", "print 1");
  Library library = make_library();
  library.overlay(script, R"(print 3  call "b.sdr")");
  library.overlay(author.write("b.sdr", "print 2"), "print 4");
  Script& opened = library.open(script);
  library.check(opened);
  EXPECT_THAT(export_macro(library, opened, {.output = bundle()}).files, testing::ElementsAre("heal.sdr", "b.sdr"));
  EXPECT_EQ(printed(), "3\n4\n");
}

}  // namespace
}  // namespace sindarin::test
