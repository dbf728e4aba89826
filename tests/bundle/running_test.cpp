// A bundle in the hands of someone who has none of its sources.
#include "bundle/bundle.hpp"
#include "giving_test.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/user_settings.hpp"

namespace sindarin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Bundle : public GivingTest {
 protected:
  static void choose(const std::string& macro, const std::string& danger) {
    Library library = make_library();
    store_setting(library, library.open(macro), "danger", danger);
  }

  void shell(const std::string& line) {
    const Outcome outcome = Process({"sh", "-c", line}, {.folder = home.path()}).wait();
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
  }
};

TEST_F(Bundle, ItRunsAsItsSourcesDid) {
  author.write("pictures/poción.png", picture(3));
  author.write("lib/sums.sdr", "function Number two() return 2");
  author.write("lib/greet.sdr", R"(print "hola " + $1 + image("../pictures/poción.png").width)");
  author.write("heal.sdr", R"(include "lib/sums.sdr"  key 'F1'  call "lib/greet.sdr"(two())  print $1)");
  const Outcome loose = author_runs({"--dry-run", "heal.sdr", "x"});
  ASSERT_THAT(loose.output, HasSubstr("hola 23")) << loose.errors;
  give("heal.sdr");
  EXPECT_EQ(friend_runs({"--dry-run", "heal.sdz", "x"}).output, loose.output);
  EXPECT_THAT(home.names(), ElementsAre("heal.sdz"));
}

TEST_F(Bundle, ItPlaysItsOwnSounds) {
  author.write("sounds/bell.wav", read_file(project_path("tests/fuzz/inputs/sound/mono.wav")));
  author.write("heal.sdr", R"(play "sounds/bell.wav")");
  give("heal.sdr");
  const Outcome outcome = friend_runs({"--dry-run", "heal.sdz"});
  EXPECT_EQ(outcome.errors, "");
  EXPECT_THAT(outcome.output, HasSubstr(R"(play "sounds/bell.wav")"));
}

TEST_F(Bundle, ItsUsersSettingsOutliveANewVersion) {
  author.write("heal.sdr", "setting Number danger = 40  print danger");
  ASSERT_EQ(export_script("heal.sdr").status, 0);
  choose(bundle(), "55");
  author.write("heal.sdr", "setting Number danger = 30  print danger + 1");
  give("heal.sdr");
  EXPECT_EQ(printed(), "56\n");
}

TEST_F(Bundle, ItsAuthorsSettingsComeWithItOnlyIfTheyAreAdded) {
  choose(author.write("heal.sdr", "setting Number danger = 40  print danger"), "55");
  ASSERT_EQ(export_script("heal.sdr").status, 0);
  EXPECT_EQ(printed(), "40\n");
  give("heal.sdr", {"--add", "heal.sdr.state"});
  EXPECT_EQ(printed(), "55\n");
}

TEST_F(Bundle, AnErrorIsPlacedInsideIt) {
  author.write("heal.sdr", "\n\ncall \"lib/b.sdr\"");
  author.write("lib/b.sdr", "\nfail \"no\"");
  give("heal.sdr");
  EXPECT_THAT(friend_runs({"heal.sdz"}).errors, StartsWith("heal.sdz/lib/b.sdr:2:1: error: no"));
}

TEST_F(Bundle, CheckAndTestTakeItAloneOrInAFolder) {
  author.write("a.png", picture(4));
  author.write("heal.sdr", R"(write_file("log", "")
test "wide" { assert image("a.png").width = 4 })");
  give("heal.sdr");
  EXPECT_THAT(friend_runs({"check", "heal.sdz"}).errors, StartsWith("heal.sdz/heal.sdr:1:1: note: this writes a file"));
  for (const char* path : {"heal.sdz", "."})
    EXPECT_THAT(friend_runs({"test", path}).output, testing::EndsWith("1 passed, 0 failed\n"));
}

TEST_F(Bundle, EachScriptAndRoomKeepsItsOwnVariablesBesideIt) {
  author.write("score.wired", "variable total(scope: global, keep: permanent)");
  author.write("lib/count.sdr", "persistent Number n  n += 10  print n");
  author.write("lib+count.sdr", "persistent Number n  n += 100  print n");
  author.write("heal.sdr", R"(persistent Number n  n += 1  print n  call "lib/count.sdr"  call "lib+count.sdr"
    room_open("score.wired")  room_set("total", room_get("total") + 5)  print room_get("total"))");
  give("heal.sdr");
  EXPECT_EQ(printed(), "1\n10\n100\n5\n");
  EXPECT_EQ(printed(), "2\n20\n200\n10\n");
  EXPECT_THAT(home.names(), ElementsAre("heal.sdz", "heal.sdz.lib%+count.sdr.state", "heal.sdz.lib+count.sdr.state",
                                        "heal.sdz.score.wired.state", "heal.sdz.state"));
  EXPECT_EQ(friend_runs({"state", "heal.sdz"}).output, "Number n = 2\n");
  EXPECT_EQ(friend_runs({"state", "heal.sdz/lib/count.sdr"}).output, "Number n = 20\n");
  EXPECT_EQ(friend_runs({"state", "--reset", "heal.sdz"}).status, 0);
  EXPECT_EQ(friend_runs({"heal.sdz/heal.sdr"}).output, "1\n30\n300\n15\n");
}

TEST_F(Bundle, StoredVariablesThatWereAddedAreItsFirstValues) {
  author.write("heal.sdr", "persistent Number n  n += 1  print n");
  ASSERT_EQ(author_runs({"heal.sdr"}).output, "1\n");
  give("heal.sdr", {"--add", "heal.sdr.state"});
  friend_runs({"--dry-run", "heal.sdz"});
  EXPECT_THAT(home.names(), ElementsAre("heal.sdz"));
  EXPECT_EQ(printed(), "2\n");
  EXPECT_EQ(printed(), "3\n");
}

TEST_F(Bundle, ALinkToItKeepsItsFilesBesideTheRealOne) {
  author.write("heal.sdr", R"(persistent Number n  n += 1  write_file("last.txt", "" + n))");
  give("heal.sdr");
  std::filesystem::create_symlink(bundle(), author.path() / "shortcut");
  EXPECT_EQ(author_runs({"./shortcut"}).errors, "");
  printed();
  EXPECT_EQ(home.read("last.txt"), "2");
  EXPECT_THAT(author.names(), ElementsAre("shortcut"));
}

TEST_F(Bundle, WhatItWritesGoesBesideItAndIsWhatItThenReads) {
  author.write("names.txt", "ana\n");
  author.write("heal.sdr", R"(append_line("names.txt", "eva")  print read_lines("names.txt")
    write_file("logs/today.txt", "ok")  print read_lines("logs/today.txt"))");
  give("heal.sdr", {"--add", "names.txt"});
  const std::string before = read_file(bundle());
  EXPECT_EQ(friend_runs({"--dry-run", "heal.sdz"}).status, 1);
  EXPECT_THAT(home.names(), ElementsAre("heal.sdz"));

  EXPECT_EQ(printed(), "{ana,eva}\n{ok}\n");
  EXPECT_EQ(author_runs({bundle()}).output, "{ana,eva,eva}\n{ok}\n");
  EXPECT_EQ(home.read("logs/today.txt"), "ok");
  EXPECT_EQ(read_file(bundle()), before);
  EXPECT_THAT(author.names(), testing::IsEmpty());
}

TEST_F(Bundle, NoStrayFileTakesThePlaceOfAScriptOrAPicture) {
  author.write("a.png", picture(1));
  author.write("b.sdr", "print 1");
  author.write("heal.sdr", R"(call "b.sdr"  print image("a.png").width  print image("A" + ".png").width)");
  give("heal.sdr");
  for (const char* name : {"a.png", "A.png"}) home.write(name, picture(9));
  for (const char* name : {"b.sdr", "heal.sdr"}) home.write(name, "print 9");
  EXPECT_EQ(printed(), "1\n1\n1\n");
}

TEST_F(Bundle, APictureThatItRetakesIsReadFromBesideItInLaterRunsToo) {
  for (const char* name : {"seen.png", "seen-1.bmp", "fixed.png"}) author.write(name, picture(1));
  author.write("heal.sdr",
               R"(print image("seen.png").width + " " + image("seen-1.bmp").width + " " + image("fixed.png").width
    if file_exists("never") { screenshot("seen.png")  screenshot("seen-" + 1 + ".bmp") })");
  give("heal.sdr");
  for (const char* name : {"seen.png", "seen-1.bmp", "fixed.png"}) home.write(name, picture(9));
  EXPECT_EQ(printed(), "9 9 1\n");
}

TEST_F(Bundle, WhatItLacksIsLookedForBesideIt) {
  author.write("a.png", picture(2));
  author.write("heal.sdr", R"(print read_lines("mine.txt")  call "EXTRA.sdr"  print image("a.png").width)");
  give("heal.sdr");
  EXPECT_THAT(friend_runs({"heal.sdz"}).errors, HasSubstr("cannot read 'mine.txt'"));
  home.write("mine.txt", "x");
  home.write("extra.sdr", R"(persistent Number n = 7  print image("a.png").width)");
  EXPECT_EQ(printed(), "{x}\n2\n2\n");
  EXPECT_EQ(friend_runs({"state", "extra.sdr"}).output, "Number n = 7\n");
}

TEST_F(Bundle, AProgramThatItStartsFindsTheFilesThatWereAdded) {
  std::filesystem::permissions(author.write("helper", "#!/bin/sh\ncat words.txt"), std::filesystem::perms::owner_all);
  author.write("words.txt", "hola");
  author.write("heal.sdr", R"(print run("./helper"))");
  give("heal.sdr", {"--add", "helper", "--add", "words.txt"});
  EXPECT_EQ(author_runs({bundle()}).output, "hola\n");
  home.write("words.txt", "mine");
  EXPECT_EQ(printed(), "mine\n");
}

TEST_F(Bundle, AScriptCanCallOne) {
  author.write("a.png", picture(5));
  author.write("heal.sdr", R"(print $1 + image("a.png").width)");
  give("heal.sdr");
  EXPECT_EQ(friend_runs({home.write("mine.sdr", R"(call "heal.sdz"(10))")}).output, "15\n");
}

TEST_F(Bundle, ARunKeepsTheVersionThatItStartedWith) {
  author.write("a.png", picture(5));
  author.write("heal.sdr", R"(print "ready"  wait until file_exists("go")  print image("a.png").width)");
  give("heal.sdr");
  Process macro(sindarin_with({bundle()}));
  macro.await_output("ready");
  std::filesystem::remove(bundle());
  home.write("go", "");
  EXPECT_EQ(macro.wait().output, "ready\n5\n");
}

TEST_F(Bundle, FmtTidiesItsScriptsAndKeepsTheRest) {
  author.write("a.png", picture(5));
  author.write("b.sdr", "print   2");
  author.write("heal.sdr", R"(call   "b.sdr"
print image( "a.png" ).width)");
  give("heal.sdr");
  EXPECT_EQ(friend_runs({"fmt", "--check", "heal.sdz"}).status, 1);
  EXPECT_EQ(friend_runs({"fmt", "heal.sdz"}).status, 0);
  EXPECT_EQ(Process({"unzip", "-p", bundle(), "b.sdr"}).wait().output, "print 2\n");
  EXPECT_EQ(friend_runs({"fmt", "--check", "heal.sdz"}).status, 0);
  EXPECT_EQ(printed(), "2\n5\n");
}

TEST_F(Bundle, ItOpensAfterItIsUnzippedChangedAndZippedAgain) {
  author.write("imágenes/poción.png", picture(5));
  author.write("heal.sdr", R"(print image("imágenes/poción.png").width)");
  give("heal.sdr");
  shell("unzip -q heal.sdz -d heal && echo >>heal/heal.sdr && echo print 6 >>heal/heal.sdr");
  // The last writes names as Windows's own tools do: in the code page of DOS, and with backslashes.
  for (const char* zipping : {"cd heal && zip -qr ../heal.sdz .", "zip -qr heal.sdz heal", "zip -qr0 heal.sdz heal",
                              "zip -qr - heal | cat >heal.sdz", R"py(python3 -c '
import pathlib, zipfile
zipfile.ZipInfo._encodeFilenameFlags = lambda item: (item.filename.replace("/", "\\").encode("cp850"), 0)
with zipfile.ZipFile("heal.sdz", "w", zipfile.ZIP_DEFLATED) as zipped:
    for path in pathlib.Path("heal").rglob("*"): zipped.write(path)
    zipped.writestr("__MACOSX/._heal", "")')py"}) {
    SCOPED_TRACE(zipping);
    std::filesystem::remove(bundle());
    shell(zipping);
    EXPECT_EQ(printed(), "5\n6\n");
  }
}

TEST_F(Bundle, AnEditorReplacesOneEntryAndChecksItsUnsavedText) {
  author.write("b.sdr", "print 2");
  author.write("heal.sdr", R"(call "b.sdr")");
  give("heal.sdr");
  const std::filesystem::path main = bundle::main_script_of(bundle());
  EXPECT_EQ(main, home.path() / "heal.sdz/heal.sdr");
  EXPECT_EQ(bundle::bundle_of(main), bundle());
  EXPECT_TRUE(bundle::is_bundle(bundle()));
  EXPECT_FALSE(bundle::is_bundle(main) || bundle::is_bundle(home.path()));

  Library library = make_library();
  library.overlay(main, "print nothing");
  EXPECT_TRUE(has_errors(library.check(library.open(bundle()))));

  bundle::replace_entry(main, R"(print 1  call "b.sdr")");
  EXPECT_EQ(printed(), "1\n2\n");
  const std::string before = read_file(bundle());
  EXPECT_THROW(bundle::replace_entry(home.path() / "heal.sdz/../out.sdr", ""), Failure);
  EXPECT_EQ(read_file(bundle()), before);
  EXPECT_THAT(home.names(), ElementsAre("heal.sdz"));
}

}  // namespace
}  // namespace sindarin::test
