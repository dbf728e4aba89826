// Each limit from both sides, and scripts that are large without being near one.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>

#include "support/process.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;
using testing::Not;

void expect_prints(const Outcome& outcome, const std::string& text) {
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.output, HasSubstr(" print \"" + text + "\"\n"));
}

void expect_refusal(const Outcome& outcome, int status, const std::string& limit) {
  EXPECT_EQ(outcome.status, status);
  EXPECT_THAT(outcome.errors, HasSubstr(limit));
  EXPECT_LT(outcome.errors.size(), 4000U);
}

TEST(Limits, SourceSize) {
  std::string script = "print 1 //";
  script.resize(std::size_t{16} << 20U, 'x');
  expect_prints(dry_run(script), "1");
  expect_refusal(dry_run(script + "x"), 2, "16 MiB");
}

TEST(Limits, AnEndlessFileIsRefused) {
  expect_refusal(run_sindarin({"check", "/dev/zero"}), 2, "16 MiB");
}

TEST(Limits, Nesting) {
  struct Shape {
    std::string before, open, middle, close, printed;
  };
  for (const Shape& shape : std::vector<Shape>{{"", "{ ", "print 7", " }", "7"},
                                               {"", "begin ", "print 7", " end", "7"},
                                               {"", "if 1 ", "print 7", "", "7"},
                                               {"", "repeat 1 { ", "print 7", " }", "7"},
                                               {"", "if 0 beep else { ", "print 7", " }", "7"},
                                               {"print ", "(", "7", ")", "7"},
                                               {"print ", "$\"{", "7", "}\"", "7"},
                                               {"print ", "0 or 1 and 1 = 1 + 0 * (", "7", ")", "1"},
                                               {"Number n = 7 print ", "- ", "n", "", "7"},
                                               {"print ", "!", "7", "", "1"},
                                               {"print ", "not ", "7", "", "1"}}) {
    SCOPED_TRACE(shape.open);
    const auto nested = [&](std::size_t depth) {
      return dry_run(shape.before + repeated(shape.open, depth) + shape.middle + repeated(shape.close, depth));
    };
    expect_prints(nested(500), shape.printed);
    expect_refusal(nested(501), 2, "500 levels");
    expect_refusal(nested(20'000), 2, "500 levels");
  }
  expect_refusal(dry_run("print " + repeated("[", 20'000)), 2, "500 levels");
}

TEST(Limits, AllKindsOfNestingAtOnce) {
  expect_prints(dry_run(repeated("if 1 {", 500) + "print " + repeated("1 * -(", 500) + "7" + repeated(")", 500) +
                        repeated("}", 500)),
                "7");
}

TEST(Limits, FlatChainsAreNotNesting) {
  constexpr std::size_t length = 50'000;
  expect_prints(dry_run("print 0" + repeated(" + 1", length)), "50000");
  expect_prints(dry_run("if 1" + repeated(" and 1", length) + " print 0" + repeated(" or 0", length)), "0");
  expect_prints(dry_run("if 0 beep" + repeated(" else if 0 beep", length) + " else print 7"), "7");
  expect_prints(dry_run("print \"\"" + repeated(" + 1", length)), repeated("1", length));
}

TEST(Limits, ManyVariablesAndConstants) {
  std::string script;
  for (int i = 0; i < 70'000; ++i) script += "String v" + std::to_string(i) + " = \"" + std::to_string(i) + "\"\n";
  expect_prints(dry_run(script + "print V1 + v69999"), "169999");
}

TEST(Limits, CallDepth) {
  const std::string script = R"(if $1 > 0 call "main.sdr" ($1 - 1) else print "bottom")";
  expect_prints(dry_run(script, {}, {"10000"}), "bottom");
  const Outcome too_deep = dry_run(script, {}, {"10001"});
  expect_refusal(too_deep, 1, "10,000");
  EXPECT_THAT(too_deep.errors, HasSubstr("9992 more calls"));
}

TEST(Limits, FunctionDepth) {
  const std::string down = R"(function String down(Number n, String s) { if n = 1 return s  return down(n - 1, s) } )";
  expect_prints(dry_run(down + R"(print down(10000, "bottom"))"), "bottom");
  expect_refusal(dry_run(down + R"(print down(10001, "bottom"))"), 1, "10,000");
  expect_prints(dry_run(down + R"(try print down(0, "") catch why print down(3, "caught"))"), "caught");
}

TEST(Limits, ListSize) {
  const std::string largest = "Number[] xs  repeat 16000000 append(xs, 1)  print length(xs)  ";
  expect_prints(dry_run(largest), "16000000");
  expect_refusal(dry_run(largest + "append(xs, 1)"), 1, "16 million");
}

TEST(Limits, MapSize) {
  const std::string largest = "Number[Number] m  for i from 1 to 16000000 m[i] = 1  print length(m)  ";
  expect_prints(dry_run(largest + "m[1] = 2", {"--max-time", "999h"}), "16000000");
  expect_refusal(dry_run(largest + "m[0] = 1", {"--max-time", "999h"}), 1, "16 million");
}

// Heaped up in one run of slots, these would take 45,000 million steps.
TEST(Limits, NoStrideOfKeysMakesAMapSlow) {
  expect_prints(dry_run(R"(Number[Number] m  for i from 1 to 300000 m[i * 1548008755920] = i
                           remove(m, 1548008755920)  print length(m) + m[3096017511840])"),
                "300001");
}

TEST(Limits, DepthOfTypes) {
  const auto of_lists = [](std::size_t depth) {
    return dry_run("Number" + repeated("[]", depth) + " xs = " + repeated("{", depth) + "7" + repeated("}", depth) +
                   "  from_json(xs, to_json(xs))  print xs" + repeated("[0]", depth));
  };
  expect_prints(of_lists(100), "7");
  expect_refusal(of_lists(101), 2, "100 levels");
  expect_refusal(dry_run("print " + repeated("{1: ", 101) + "7" + repeated("}", 101)), 2, "100 levels");

  const auto of_records = [](int depth, const std::string& names) {
    std::string script = "R1 first  print length(to_json(first)) > 0";
    for (int i = 1; i <= depth; ++i)
      script += "\nrecord R" + std::to_string(i) + " { " + (i < depth ? "R" + std::to_string(i + 1) : "Number") +
                names + " }";
    return dry_run(script);
  };
  expect_prints(of_records(100, " a"), "1");
  expect_refusal(of_records(101, " a"), 2, "100 levels");
  expect_refusal(of_records(1000, " a"), 2, "100 levels");
  expect_refusal(of_records(1001, " a"), 2, "1,000 records");
  expect_prints(of_records(15, " a, b"), "1");
  expect_refusal(of_records(16, " a, b"), 2, "100,000 values");
}

TEST(Limits, FieldsOfARecord) {
  const auto with_fields = [](int count) {
    std::string names = "f0";
    for (int i = 1; i < count; ++i) names += ", f" + std::to_string(i);
    return dry_run("record R { Region " + names + R"( }  R r  from_json(r, "{""f249"": [1, 2, 3, 4]}")  print r.f249)");
  };
  expect_prints(with_fields(250), "[1,2,3,4]");
  expect_refusal(with_fields(251), 2, "250 fields");
}

TEST(Limits, DepthOfJson) {
  const auto nested = [](std::size_t depth) {
    return dry_run(R"(record R { Number n }  R r  try from_json(r, "{""n"": 7, ""other"": )" +
                   repeated("[", depth - 1) + repeated("]", depth - 1) + R"(}") catch why print why  print r.n)");
  };
  expect_prints(nested(100), "7");
  for (const std::size_t depth : {101U, 1'000'000U})
    EXPECT_THAT(nested(depth).output, testing::AllOf(HasSubstr("100 levels"), HasSubstr("print \"0\"")));
}

TEST(Limits, CellsInARow) {
  const Folder folder;
  const auto read_row_of = [&](std::size_t cells) {
    return dry_run(R"(print read_column($1, "a")[0])", {},
                   {folder.write("t.csv", "a" + repeated(",", cells - 1) + "\n7")});
  };
  expect_prints(read_row_of(16'384), "7");
  expect_refusal(read_row_of(16'385), 1, "16,384");
}

TEST(Limits, ACellMayBeLongerThanThePiecesThatAreParsed) {
  expect_prints(dry_run(R"(String quote = """"  String cell = "ñ" + quote  repeat 18 cell += cell
    print split_csv(quote + replace(cell, quote, quote + quote) + quote + "," + cell) = {cell, cell})"),
                "1");
}

TEST(Limits, SuffixesNest) {
  expect_refusal(dry_run("print $1" + repeated("[0].x", 10'000)), 2, "500 levels");
}

TEST(Limits, GoingThroughAnAccentedTextIsLinear) {
  expect_prints(dry_run(R"(String s = "añ"  repeat 17 s += s  Number n
    for i from 0 to length(s) - 1 if substring(s, i, 1) = "ñ" n += 1
    print n)"),
                "131072");
}

TEST(Limits, StringSize) {
  const std::string largest = R"(String s = "x"  repeat 26 s = s + s  print "full"  )";
  expect_prints(dry_run(largest), "full");
  expect_refusal(dry_run(largest + R"(s = s + "x")"), 1, "64 MiB");
  expect_refusal(dry_run(largest + R"(print 1 + s)"), 1, "64 MiB");
}

// A copy on each pass would be 500 GB of copying, and would use up the simulated hour.
TEST(Limits, AStringGrowsInPlace) {
  expect_prints(dry_run(R"(String s  repeat 500000 s = s + "a" + 1  print "done")"), "done");
  expect_prints(dry_run(R"(repeat 500000 $1 = $1 + "a" + 1  print "done")", {}, {"x"}), "done");
  expect_prints(dry_run(R"(record R { String s }  R r  String[Number] m
    repeat 200000 { r.s += "abcde"  r.s = r.s + "fghij"  m[1] += "abcdefghij" }  print "done")"),
                "done");
}

TEST(Limits, ErrorsShown) {
  const Outcome fifty = dry_run(repeated("print nope\nprint )\n", 25));
  EXPECT_THAT(fifty.errors, HasSubstr("main.sdr:50:7: error"));
  EXPECT_THAT(fifty.errors, Not(HasSubstr("more")));

  const Outcome more = dry_run(repeated("print nope\nprint )\n", 25) + repeated("clik\n", 20'000));
  EXPECT_THAT(more.errors, HasSubstr("main.sdr:49:7: error"));
  EXPECT_THAT(more.errors, Not(HasSubstr("main.sdr:51:")));
  EXPECT_THAT(more.errors, HasSubstr("20000 more"));
  EXPECT_THAT(dry_run(repeated("break\n", 51)).errors, HasSubstr("1 more"));
}

TEST(Limits, AnEndlessMacroDoesNotGrow) {
  const Folder folder;
  folder.write("step.sdr", R"(Macrokey k = 'a' + 'ctrl'  $1 = "pass " + $2 + k)");
  folder.write("main.sdr", R"(
    Number n  String s
    while true {
      n = n + 1
      call "step" + ".sdr" (s, n)
      if n = 2000 or n = 30000 { print "reached " + n  wait 1 }
    })");
  // Otherwise AddressSanitizer keeps freed memory aside.
  const Setting setting{.environment = {{"ASAN_OPTIONS", "quarantine_size_mb=0"}}, .folder = folder.path()};
  // Keeping the computer awake costs a thread and a library, once, at a time that may fall between the two looks.
  Process macro(sindarin_with({"--allow-sleep", "main.sdr"}), setting);
  macro.await_output("reached 2000");
  const long early = macro.peak_memory_kib();
  macro.await_output("reached 30000");
  EXPECT_LT(macro.peak_memory_kib() - early, 256);
}

}  // namespace
}  // namespace sindarin::test
