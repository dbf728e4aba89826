// Scripts and pictures as people save them, and files that are neither.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/process.hpp"

namespace sindarin::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit);
    bytes += big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

void expect_rejected(const Outcome& outcome, const std::string& cause) {
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.output, "");
  EXPECT_THAT(outcome.errors, HasSubstr(cause));
}

TEST(ScriptFiles, EveryEncodingGivesTheSameRun) {
  const std::u16string wide = u"\uFEFFString año = “5 €” // é\r\nprint AÑO";
  for (const std::string& bytes : {
           "String año = “5 €” // é\nprint AÑO"s,
           "\uFEFFString año = “5 €” // é\nprint AÑO"s,
           "String a\xF1o = \x93"
           "5 \x80\x94 // \xE9\r\nprint A\xD1O\r\n\x1A"s,
           "String año = “5 €” // é\rprint AÑO\r"s,
           "String año = “5 €” // é\u2028print AÑO"s,
           "String\u00A0año\u00A0=\u00A0“5\u00A0€”\n\u200Bprint AÑO\x1A"s,
           "String an\u0303o = “5 €”\nprint AÑO"s,
           utf16(wide, false),
           utf16(wide, true),
       }) {
    const Outcome outcome = dry_run(bytes);
    EXPECT_EQ(outcome.output, "0 print \"5 €\"\n0 end\n") << bytes << outcome.errors;
  }
}

TEST(ScriptFiles, Utf16KeepsCharactersBeyondSixteenBits) {
  EXPECT_THAT(dry_run(utf16(u"\uFEFFprint \"😀\"", false)).output, HasSubstr("😀"));
}

TEST(ScriptFiles, EveryKindOfLineEndCountsOneLine) {
  expect_rejected(dry_run("beep\r\nbeep\rbeep\n\r\nclik"), "main.sdr:5:1:");
}

TEST(ScriptFiles, DamagedTextIsRefused) {
  expect_rejected(dry_run(utf16(u"\uFEFFbeep", false) + "x"), "UTF-16, but is damaged");
  expect_rejected(dry_run(utf16(u"\uFEFFbeep //\xD800x", true)), "UTF-16, but is damaged");
  expect_rejected(dry_run("\uFEFFsay \"a\xF1o\""), "UTF-8, but is damaged");
  expect_rejected(dry_run(utf16(u"beep", false)), "without a byte order mark");
}

TEST(ScriptFiles, WhatIsNoScriptIsNamedForWhatItIs) {
  expect_rejected(dry_run(png_bytes(1, 1, {0})), "'main.sdr' is a picture");
  expect_rejected(dry_run("\xFF\xD8\xFF\xE0 JFIF"), "is a picture");
  expect_rejected(dry_run(R"({\rtf1\ansi beep})"), "formatted document");
  expect_rejected(dry_run("\177ELF\2\1\1\0\0"s), "binary");
  expect_rejected(run_sindarin({"gone.sdr"}), "'gone.sdr': there is no such file");
  expect_rejected(run_sindarin({"run", "."}), "it is a folder");
}

TEST(ScriptFiles, TextThatCannotBeTypedSendsNothing) {
  const Outcome outcome = dry_run("say \"a\x1b\"");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.output, "0 end\n");
  EXPECT_THAT(outcome.errors, HasSubstr("U+001B"));
}

TEST(ScriptFiles, CallsStartFromTheScriptAndNotFromWhereItIsRun) {
  const Folder folder;
  folder.write("mis macros/b.sdr", "print 7");
  std::filesystem::create_symlink(folder.write("mis macros/á.sdr", R"(call "b.sdr")"), folder.path() / "link.sdr");
  for (const char* path : {"mis macros/á.sdr", "link.sdr"}) {
    EXPECT_EQ(run_sindarin({path}, {.folder = folder.path()}).output, "7\n");
  }
}

Outcome run_on_picture(const std::string& bytes, const std::string& script) {
  const Folder folder;
  return dry_run(script, {"--screen", folder.write("screen.png", bytes)});
}

TEST(ScreenPictures, GiveTheScreenItsColoursAndSize) {
  const Outcome outcome =
      run_on_picture(png_bytes(2, 2, {0x010203, 0xFF0000, 0x00FF00, 0xC81E1F}),
                     "print color [0,0]  print color [1,0]  print color [1,1]  mousemove [9,9]  click left [2,0]");
  EXPECT_EQ(outcome.output, "1 print \"[1,2,3]\"\n2 print \"[255,0,0]\"\n3 print \"[200,30,31]\"\n3 move 1 1\n7 end\n");
  EXPECT_EQ(outcome.status, 1);
}

TEST(ScreenPictures, BadOnesAreRefused) {
  const std::string good = png_bytes(40, 40, std::vector<std::uint32_t>(1600, 0x123456));
  expect_rejected(run_on_picture("beep", "beep"), "is not a PNG");
  expect_rejected(run_on_picture(good.substr(0, good.size() - 20), "beep"), "damaged or cut short");
  expect_rejected(run_on_picture(good.substr(0, 12), "beep"), "damaged or cut short");
  expect_rejected(dry_run("beep", {"--screen", "gone.png"}), "no such file");
}

TEST(ScreenPictures, HaveALimitOnTheirSide) {
  const auto wide = [](unsigned width) {
    return run_on_picture(png_bytes(width, 1, std::vector<std::uint32_t>(width)), "beep");
  };
  EXPECT_EQ(wide(16'384).status, 0);
  expect_rejected(wide(16'385), "16,384");
}

}  // namespace
}  // namespace sindarin::test
