#include "base/text/encoding.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/failure.hpp"
#include "support/files.hpp"

namespace sindarin::test {
namespace {

auto fails_saying(const std::string& words) {
  return testing::ThrowsMessage<Failure>(testing::HasSubstr(words));
}

TEST(Encodings, EveryByteOfWindows1252IsSavedAsItWasRead) {
  std::string bytes;
  for (int byte = ' '; byte <= 0xFF; ++byte) bytes += static_cast<char>(byte);
  const std::string text = decode_text_file(bytes, "a");
  EXPECT_THAT(text, testing::HasSubstr("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ\u00A0¡"));
  EXPECT_EQ(encode_text(text, style_of(bytes), true), bytes);
}

TEST(Encodings, ALongTextComesBackWhole) {
  for (const Encoding encoding : {Encoding::Utf16Little, Encoding::Utf16Big, Encoding::Windows1252}) {
    const std::string text = repeated(encoding == Encoding::Windows1252 ? "añ€\n" : "añ€😀\n", 30'000);
    EXPECT_TRUE(decode_text_file(encode_text(text, {encoding, "\r\n"}, true), "a") == text);
  }
}

TEST(Encodings, WhatWindows1252LacksIsNamed) {
  for (const auto& [text, name] : {std::pair{"añ日b", "U+65E5"},
                                   {"a\u0080", "U+0080"},
                                   {"\u0083", "U+0083"},
                                   {"Łódź", "U+0141"},
                                   {"a\U000E0041b", "U+E0041"}}) {
    const std::string_view lacking = text;
    EXPECT_THAT([&] { encode_text(lacking, {Encoding::Windows1252}, false); }, fails_saying(name));
  }
}

TEST(Encodings, AFileThatMixesTwoIsRefusedWithTheLine) {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    std::string rows;
    for (const char* row : {"Name", "Muñoz", "Pe\361a"}) rows.append(row).append(end);
    EXPECT_THAT([&] { decode_text_file(rows, "a"); }, fails_saying("line 3 is not UTF-8, but line 2 is"));
    EXPECT_THAT([&] { decode_text_file("\uFEFF" + rows, "a"); }, fails_saying("damaged in line 3"));
  }
  EXPECT_THAT([] { decode_text_file("\xF1\nplain\nñ", "a"); }, fails_saying("line 1 is not UTF-8, but line 3 is"));
}

TEST(Encodings, APairThatLooksLikeUtf8WithinALineOfWindows1252IsNoMixture) {
  EXPECT_EQ(decode_text_file("plain\n\xAB"
                             "CAF\xC9\xBB\n",
                             "a"),
            "plain\n«CAFÉ»\n");
}

}  // namespace
}  // namespace sindarin::test
