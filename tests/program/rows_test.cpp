// append_row and read_rows, on real files as people save them.
#include <gmock/gmock.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "base/values/literal.hpp"
#include "support/process.hpp"
#include "support/property.hpp"

namespace sindarin::test {
namespace {

std::string after_appending(const std::string& bytes, const std::string& cells) {
  const Folder folder;
  if (!bytes.empty()) folder.write("t.csv", bytes);
  const Outcome outcome = run_sindarin({folder.write("a.sdr", "append_row(\"t.csv\", {" + cells + "})")});
  EXPECT_EQ(outcome.errors, "");
  return folder.read("t.csv").substr(bytes.size());
}

TEST(Rows, ARowTakesTheSeparatorEncodingAndLineEndOfItsFile) {
  EXPECT_EQ(after_appending("", R"("a", "1,5", "say ""hi""", " b")"), "a,\"1,5\",\"say \"\"hi\"\"\",\" b\"\n");
  EXPECT_EQ(after_appending("Art\xED"
                            "culo;Precio\r\n",
                            R"("Poción", "1,5")"),
            "Poci\xF3n;1,5\r\n");
  EXPECT_EQ(after_appending("Ventas, marzo\n\nnombre;precio\na;1,5\nb;2,5", R"("c", "d")"), "\nc;d\n");
  EXPECT_EQ(after_appending("x,\"a;b\"\n", R"("c", "d")"), "c,d\n");
  EXPECT_EQ(after_appending("Ventas, marzo\nnombre;precio\n", R"("c", "d")"), "c;d\n");
  EXPECT_EQ(after_appending("Disk 5\" report\na;b\nTV 32\";3\n", R"("c", "d")"), "c;d\n");
  EXPECT_EQ(after_appending("a,b\nx,1\nnota; fin\n", R"("c", "d")"), "c,d\n");
  const TextStyle unicode{.encoding = Encoding::Utf16Little, .line_end = "\r\n"};
  EXPECT_EQ(after_appending(encode_text(repeated("año\tb\n", 20'000), unicode, true), R"("ñ", "d")"),
            encode_text("ñ\td\n", unicode, false));
}

TEST(Rows, NoCellBecomesAFormulaAndNoNumberAText) {
  EXPECT_EQ(
      after_appending(
          "a;b\n", R"x("=1+1", "+cmd", "-a", "@SUM(A1)", " =1", "-1+1", "'=1", "-5", "+3.5", "-1,5", "a=b", "'tis")x"),
      "'=1+1;'+cmd;'-a;'@SUM(A1);\"' =1\";'-1+1;''=1;-5;+3.5;-1,5;a=b;'tis\n");
}

TEST(Rows, AWorkbookIsLeftAlone) {
  const Folder folder;
  const std::string workbook("PK\x03\x04\x14\x00\x06\x00", 8);
  folder.write("t.xlsx", workbook);
  EXPECT_EQ(run_sindarin({folder.write("a.sdr", R"(append_row("t.xlsx", {"a"}))")}).status, 1);
  EXPECT_EQ(folder.read("t.xlsx"), workbook);
}

TEST(Rows, WhatIsAppendedReadsBack) {
  const std::vector<std::string> pieces = {"a", "ñ", "€", " ", ",", ";", "\t", "\"",
                                           "'", "=", "-", "+", "@", "1", ".",  "\n"};
  check_property(60, [&] {
    const auto headings = any_of<std::string>({"", "a,b,c\n", "A;B;C\n", "a\tb\tc", "Título\n\nc;b;a\n"});
    const TextStyle style{
        any_of<Encoding>({Encoding::Utf8, Encoding::MarkedUtf8, Encoding::Utf16Little, Encoding::Windows1252}),
        any_of<std::string_view>({"\n", "\r\n"})};
    std::string rows;
    for (int row = 1 + any_below(8); row > 0; --row) {
      std::array<std::string, 3> cells;
      for (int count = 1 + any_below(10); count > 0; --count)
        cells.at(static_cast<std::size_t>(any_below(3))) += any_of(pieces);
      add_to_list(rows,
                  "Row(" + literal_of(cells[0]) + ", " + literal_of(cells[1]) + ", " + literal_of(cells[2]) + ")");
    }
    const std::string script = "record Row { String a, b, c }  Row[] rows = {" + rows + "}, back\n" +
                               (headings.empty() ? R"(append_row("t.csv", {"a", "b", "c"}))" : "") +
                               R"( for row in rows append_row("t.csv", )" +
                               (headings.ends_with("a\n") ? "{row.c, row.b, row.a}" : "{row.a, row.b, row.c}") +
                               R"()  read_rows(back, "t.csv")  print back = rows)";
    const Folder folder;
    folder.write("t.csv", encode_text(headings, style, true));
    const Outcome outcome = run_sindarin({folder.write("a.sdr", script)});
    RC_LOG() << script << "\n" << folder.read("t.csv") << outcome.errors;
    RC_ASSERT(outcome.output == "1\n");
  });
}

}  // namespace
}  // namespace sindarin::test
