// What a macro shows and asks where there is no display, and its sounds as files.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <bit>
#include <cmath>

#include "base/failure.hpp"
#include "runtime/face/wav_file.hpp"
#include "support/process.hpp"
#include "support/wav.hpp"

namespace sindarin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(WithoutADisplay, StatusAndNotifyGoToStandardErrorAsPlainText) {
  const Outcome outcome = run_sindarin(
      {"-e", R"(status "one"  status "one"  status ""  status 2 at [5, 5]  highlight [1, 2]  notify $1)", "a\x1B[2Jb"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.output, "");
  EXPECT_THAT(lines_of(outcome.errors), ElementsAre("one", "2", testing::MatchesRegex("a[^\x1B]+\\[2Jb")));
}

TEST(WithoutADisplay, ALoopOfStatusesIsThinnedOutAndEndsOnItsLast) {
  const Words lines = lines_of(run_sindarin({"-e", "for i from 1 to 100000 status i"}).errors);
  EXPECT_LT(lines.size(), 5000U);
  EXPECT_EQ(lines.front(), "1");
  EXPECT_EQ(lines.back(), "100000");
}

TEST(WithoutADisplay, TheLastStatusShowsWhileTheMacroWaits) {
  Process macro(sindarin_with({"-e", "for i from 1 to 1000 status i  wait 600"}));
  macro.await_errors("1000\n");
  EXPECT_FALSE(macro.has_ended());
}

TEST(WithoutADisplay, QuestionsUseTheTerminal) {
  const Outcome outcome = run_sindarin({"-e", R"(String[] ores = {"iron", "Gold"}
    repeat 4 print confirm("Sure?")  repeat 3 print "<" + choose("Ore?", ores) + ">")"},
                                       {.input = "y\nperhaps\nSí\nno\n\n7\n2\ngold\n\n"});
  EXPECT_EQ(outcome.output, "1\n1\n0\n0\n<Gold>\n<Gold>\n<>\n");
  EXPECT_THAT(outcome.errors, HasSubstr("Sure? (y/n) "));
  EXPECT_THAT(outcome.errors, HasSubstr("Ore?\n  1. iron\n  2. Gold\n"));
  EXPECT_THAT(run_sindarin({"-e", R"(confirm("Sure?"))"}).errors, HasSubstr("standard input has ended"));
}

std::vector<std::int16_t> samples_of(const WavShape& shape, const std::string& data, const std::string& between = "") {
  return decode_wav(wav_bytes(shape, data, between), "a.wav").samples;
}

std::string refusal_of(const std::string& bytes) try {
  decode_wav(bytes, "a.wav");
  return "";
} catch (const Failure& failure) {
  return failure.what();
}

TEST(WavFiles, EachWayOfSavingGivesTheSameSamples) {
  const auto real = [](auto number, auto bits) {
    return low_first(std::bit_cast<decltype(bits)>(number), sizeof bits);
  };
  const auto loud_and_low = ElementsAre(16384, -32768);
  EXPECT_THAT(samples_of({.bits = 8}, std::string("\xC0\x00", 2)), loud_and_low);
  EXPECT_THAT(samples_of({}, low_first(0x8000'4000, 4)), loud_and_low);
  EXPECT_THAT(samples_of({.bits = 24}, low_first(0x800000'400000, 6)), loud_and_low);
  EXPECT_THAT(samples_of({.bits = 32}, low_first(0x80000000'40000000, 8)), loud_and_low);
  EXPECT_THAT(samples_of({.tag = 3, .bits = 32}, real(0.5F, 0U) + real(-7.0F, 0U)), ElementsAre(16384, -32767));
  EXPECT_THAT(samples_of({.tag = 3, .bits = 64}, real(0.5, 0UL) + real(std::nan(""), 0UL)), ElementsAre(16384, 0));
  // The smallest and the largest of each sign, from the tables of G.711.
  EXPECT_THAT(samples_of({.tag = 6, .bits = 8}, "\xD5\x55\xAA\x2A"), ElementsAre(8, -8, 32256, -32256));
  EXPECT_THAT(samples_of({.tag = 7, .bits = 8}, std::string("\xFE\x7E\x80\x00", 4)), ElementsAre(8, -8, 32124, -32124));
  EXPECT_THAT(samples_of({.channels = 3}, low_first(0x0003'0002'0001, 6)), ElementsAre(1, 2));
  EXPECT_THAT(samples_of({}, low_first(5, 2), "LIST" + low_first(3, 4) + "odd "), ElementsAre(5));
}

TEST(WavFiles, TheExtensibleFormAndOneWrittenToAPipeAreRead) {
  const std::string plain = wav_bytes({.tag = 0xFFFE}, low_first(5, 2));
  const std::string extension =
      low_first(22, 2) + low_first(16, 2) + low_first(4, 4) + low_first(1, 2) + std::string(14, 'x');
  const std::string extensible =
      plain.substr(0, 16) + low_first(40, 4) + plain.substr(20, 16) + extension + plain.substr(36);
  EXPECT_THAT(decode_wav(extensible, "a.wav").samples, ElementsAre(5));
  EXPECT_THAT(decode_wav(wav_bytes({}, low_first(5, 2)).replace(40, 4, low_first(UINT32_MAX, 4)), "a.wav").samples,
              ElementsAre(5));
}

TEST(WavFiles, WhatCannotBePlayedIsRefusedWithItsCause) {
  const std::string whole = square_wave(10, 100);
  for (std::size_t size = 0; size < whole.size(); ++size)
    EXPECT_THAT(refusal_of(whole.substr(0, size)), HasSubstr(size < 12 ? "not a WAV" : "damaged")) << size;
  EXPECT_THAT(refusal_of(wav_bytes({.tag = 2, .bits = 4}, "ab")), HasSubstr("compressed"));
  EXPECT_THAT(refusal_of(wav_bytes({.channels = 0}, "ab")), HasSubstr("damaged"));
  EXPECT_THAT(refusal_of(wav_bytes({.rate = 0}, "ab")), HasSubstr("damaged"));
}

TEST(WavFiles, ADryRunTracesASoundAndRefusesOneThatIsTooLarge) {
  const Folder folder;
  folder.write("ding.wav", square_wave(10, 100));
  std::filesystem::resize_file(folder.write("huge.wav", square_wave(10, 100)), (std::uintmax_t{64} << 20U) + 1);
  const Outcome outcome = run_sindarin({"--dry-run", folder.write("a.sdr", "play \"ding.wav\"\nplay \"huge.wav\"")});
  EXPECT_THAT(outcome.output, testing::StartsWith("0 play \"ding.wav\"\n"));
  EXPECT_THAT(outcome.errors, testing::ContainsRegex("a.sdr:2:1: .*64 MiB"));
}

}  // namespace
}  // namespace sindarin::test
