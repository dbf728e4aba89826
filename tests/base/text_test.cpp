#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/diagnostics/diagnostic.hpp"
#include "base/values/duration.hpp"
#include "base/values/key.hpp"
#include "support/files.hpp"

namespace sindarin::test {
namespace {

using namespace std::chrono_literals;

TEST(Keys, EveryNameThatJavaPrintsIsKnown) {
  const std::vector<std::string> rows = lines_of(read_file(project_path("tests/data/java-key-names.tsv")));
  ASSERT_GT(rows.size(), 60U);
  for (const std::string& row : std::span(rows).subspan(1)) {
    const std::size_t first_tab = row.find('\t');
    const std::size_t last_tab = row.rfind('\t');
    const std::string canonical = row.substr(0, first_tab);
    for (const std::string& name :
         {canonical, row.substr(first_tab + 1, last_tab - first_tab - 1), row.substr(last_tab + 1)}) {
      EXPECT_EQ(key_name(find_key(name).value_or(Key{})), canonical) << name;
    }
  }
}

TEST(Keys, CanonicalNamesReadBack) {
  for (const Key key : named_keys()) EXPECT_EQ(find_key(key_name(key)), key) << key_name(key);
}

TEST(Keys, AnAccentSavedApartIsTheSameKey) {
  EXPECT_EQ(find_key("N\u0303"), Key{U'ñ'});
}

TEST(Durations, FlagsReadEveryUnit) {
  EXPECT_EQ(parse_duration("90"), 90s);
  EXPECT_EQ(parse_duration("1.5s"), 1500ms);
  EXPECT_EQ(parse_duration("500ms"), 500ms);
  EXPECT_EQ(parse_duration("10min"), 10min);
  EXPECT_EQ(parse_duration("2h"), 2h);
  EXPECT_EQ(parse_duration("3 SEC"), 3s);
  EXPECT_EQ(parse_duration("7msec"), 7ms);
  EXPECT_EQ(parse_duration("7milisec"), 7ms);
  EXPECT_EQ(parse_duration("99999999999999999999999h"), forever);
}

TEST(Durations, FlagsRefuseAnythingElse) {
  for (const char* text : {"", "s", "-1", "1.", ".", "1.2.3", "1,5", "5m", "1e3", "5 days", " 5"}) {
    EXPECT_EQ(parse_duration(text), std::nullopt) << text;
  }
}

std::string rendered(const std::string& text, const std::string& marked) {
  const auto begin = static_cast<std::uint32_t>(text.find(marked));
  const Place place = Source("a.sdr", text).place({begin, begin + static_cast<std::uint32_t>(marked.size())});
  return render({.place = place, .message = to_message("bad"), .hint = to_message("mend it")}, Language::English,
                false);
}

TEST(Diagnostics, TheCaretStandsUnderTheFaultAfterTabsAndWideCharacters) {
  EXPECT_EQ(rendered("beep\n\tsay \"日本\" nope 1\nbeep", "nope"),
            "a.sdr:2:11: error: bad\n"
            "  2 |  say \"日本\" nope 1\n"
            "    |             ^~~~\n"
            "  hint: mend it\n");
}

TEST(Diagnostics, ALongLineIsClippedRoundTheCaret) {
  const std::vector<std::string> lines = lines_of(rendered(repeated("a", 5000) + "X" + repeated("ñ", 5000), "X"));
  EXPECT_EQ(lines[0], "a.sdr:1:5001: error: bad");
  EXPECT_EQ(lines[1], "  1 | …" + repeated("a", 60) + "X" + repeated("ñ", 30) + "…");
  EXPECT_EQ(lines[2], "    | " + repeated(" ", 61) + "^");
}

TEST(Diagnostics, AScriptCannotSendEscapeSequencesToTheTerminal) {
  EXPECT_THAT(rendered("say \"\x1b[2J\" nope", "nope"), testing::Not(testing::HasSubstr("\x1b")));
}

}  // namespace
}  // namespace sindarin::test
