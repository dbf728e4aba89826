// Work that must not grow with the square of its input. It is judged by what the machine counts, never by a clock.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/memory_limit.hpp"
#include "base/text/piece_finder.hpp"
#include "base/text/text.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "support/process.hpp"
#include "support/property.hpp"
#include "support/simulation.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;

// Of a script that only computes, with SIZE in it replaced. Bytes that are copied or gone through count as steps.
std::int64_t steps_of(std::string text, int size) {
  for (std::size_t at = 0; (at = text.find("SIZE")) != std::string::npos;) text.replace(at, 4, std::to_string(size));
  Library library = make_library();
  Script& script = library.add(text, "main.sdr");
  EXPECT_FALSE(has_errors(library.check(script)));
  std::optional<Variable> kept;
  World world{.linker = library,
              .workspace = {.random = Random(1)},
              .find_persistent = [&](const Source&, const PersistentName& name) -> Variable& {
                return kept.emplace(name.type);
              }};
  Machine machine(world, library.compile(script, {}), {});
  std::int64_t steps = 0;
  for (Suspension slice{.reason = Suspension::Reason::SliceOver}; slice.reason != Suspension::Reason::Finished;) {
    slice = machine.resume();
    steps += slice.work.steps;
  }
  return steps;
}

TEST(Growth, TenTimesTheInputTakesAboutTenTimesTheSteps) {
  const std::string two_texts = R"(String a = "ñ"  String b = "é"  repeat SIZE { a += "x"  b += "y" } )";
  for (
      const std::string& script : std::vector<std::string>{
          two_texts + "for i from 0 to SIZE { substring(a, i, 1)  substring(b, i, 1) }",
          two_texts + "for i from 0 to SIZE { substring(a, i, 1)  substring(a, SIZE - i, 1) }",
          R"(String s  while length(s) < SIZE s += "ñ")",
          R"(String s  function fill() { while 1 + length(s) < SIZE and s != "x" s += 1 }  fill())",
          R"(persistent String s  while "" = s or length(s) < SIZE s += "ñ")",
          R"(String[] list = {""}  repeat SIZE list[0] += "text")",
          R"(String[] list = {"", ""}  for i from 0 to SIZE list[i % 2] = list[i % 2] + i + ",")",
          R"(String[] list = {""}  while index_of(list[0], substring("", 0, 0)) + length(list[0]) < SIZE list[0] += "ñ")",
          "Number[] queue  repeat SIZE append(queue, 1)  repeat SIZE { remove_at(queue, 0)  append(queue, 2) }",
          R"(String p  repeat SIZE p += "-"  contains("short", p)  contains(p + p, "x" + p)  contains(p + p, p + "x"))"}) {
    EXPECT_LT(steps_of(script, 100'000), 15 * steps_of(script, 10'000)) << script;
  }
}

TEST(Growth, AnItemGrowsWithoutChangingItsCopies) {
  EXPECT_EQ(simulate(R"(String[] a = {"x", "y"}  String before = a[0]  String[] b = copy(a)
                        function String change() { a[0] = "changed"  return "!" }
                        a[0] += 1  a[0] += a[0]  a[1] = a[0] + "-" + a[1]  print a  a[0] += change()
                        print "" + a + before + b
                        function String shrink() { remove_at(a, 1)  return "!" }
                        try a[1] += shrink() catch why print a)")
                .printed,
            "{x1x1,x1x1-y}\n{x1x1!,x1x1-y}x{x,y}\n{x1x1!}\n");
}

TEST(Growth, CharactersAreFoundInTextsThatGrowAndAreReplaced) {
  check_property(60, [] {
    std::string script = "String s  String c  String[] cs\n";
    for (int step = any_below(12); step >= 0; --step) {
      if (any_below(6) == 0) script += "s = \"é\"  cs = {\"é\"}\n";
      const auto character = any_of<std::string>({"\"a\"", "\"ñ\"", "\"€\"", "\"𝄞\""});
      script += "c = " + character + "  repeat " + std::to_string(any_below(70)) + R"( { s += c  append(cs, c) }
        if length(s) != length(cs) or substring(s, length(cs), 1) != "" print "wrong length"
        for i from length(cs) - 1 to 0 step -1 if substring(s, i, 1) != cs[i] print i
      )";
    }
    const Simulation run = simulate(script + "print \"same\"", forever);
    RC_ASSERT(run.printed == "same\n");
  });
}

TEST(Growth, AListIsTheSameWhicheverEndItLosesItemsFrom) {
  check_property(100, [] {
    const bool holds_texts = any_below(2) == 0;
    std::string script = holds_texts ? "String[] xs\n" : "Location[] xs\n";
    std::vector<std::string> model;
    for (int step = 0; step < 200; ++step) {
      const std::string item = "[" + std::to_string(step) + ",1]";
      if (model.empty() || any_below(100) < 52) {
        model.push_back(item);
        script += holds_texts ? "append(xs, \"" + item + "\")\n" : "append(xs, " + item + ")\n";
      } else {
        const int index = any_below(2) * any_below(static_cast<int>(model.size()));
        model.erase(model.begin() + index);
        script += "remove_at(xs, " + std::to_string(index) + ")\n";
      }
    }
    std::string wanted;
    for (const std::string& item : model) add_to_list(wanted, item, ",");
    const std::int64_t before = memory_in_use;
    RC_ASSERT(simulate(script + "print xs").printed == "{" + wanted + "}\n");
    RC_ASSERT(memory_in_use == before);
  });
}

TEST(Growth, ALongPieceIsFoundWhereThePlainSearchFindsIt) {
  check_property(1500, [] {
    std::string unit;
    for (int i = any_below(7); i >= 0; --i) unit += any_of<char>({'a', 'b'});
    const auto nearly_periodic = [&](int size, int flaws) {
      std::string text =
          repeated(unit, 400).substr(static_cast<std::size_t>(any_below(3)), static_cast<std::size_t>(size));
      for (; flaws > 0; --flaws) text[static_cast<std::size_t>(any_below(size))] = any_of<char>({'a', 'b', 'c'});
      return text;
    };
    const std::string piece = nearly_periodic(28 + any_below(40), any_below(3));
    const std::string text =
        nearly_periodic(1 + any_below(300), any_below(8)) + (any_below(2) == 0 ? piece : "") + unit;
    const auto from = static_cast<std::size_t>(any_below(2) == 0 ? 0 : any_below(static_cast<int>(text.size())));
    Stint stint;
    RC_ASSERT(PieceFinder(piece, stint).find(text, from) == text.find(piece, from));
  });
}

TEST(Growth, APieceIsFoundAcrossTheEndOfAStretch) {
  for (const std::string& piece : {std::string("xyz"), "xyz" + std::string(60, 'w')}) {
    for (std::size_t at = stretch_bytes - 70; at < stretch_bytes + 10; ++at) {
      Stint stint;
      EXPECT_EQ(PieceFinder(piece, stint).find(std::string(at, '-') + piece), at);
    }
  }
}

TEST(Growth, ThousandsOfTimersEachFireOnTimeAndInOrder) {
  std::string script = "Number last = -1  Number fired\n";
  for (int i = 0; i < 3000; ++i)
    script +=
        "on every 10 sec { if (last + 1) % 3000 != " + std::to_string(i) + " print last  last += 1  fired += 1 }\n";
  EXPECT_EQ(simulate(script + "wait 25 sec  print fired  exit", forever).printed, "6000\n");
}

TEST(HeavyMemory, HasALimitAfterWhichTheRunStillWindsUp) {
  const std::string large = R"(String s = "x"  repeat 25 s += s  )";
  for (const std::string& growth : std::vector<std::string>{
           large + "String[] all  while true append(all, s + length(all))",
           "Image[] all  while true append(all, capture(screen()))",
           large + R"(function deeper(String own) { deeper(own + "") }  try deeper(s) catch why print "caught")"}) {
    const Outcome outcome = dry_run("on stop print \"bye \" + 1\nkeypress 'a'\n" + growth);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("limit of 2 GiB"));
    EXPECT_THAT(outcome.output, testing::ContainsRegex("keyup a\n[0-9]+ print \"bye 1\""));
  }
}

TEST(HeavyMemory, CountsOnlyWhatIsKept) {
  const Outcome outcome = dry_run(R"(String s = "x"  repeat 25 s += s  String[] all
                                     repeat 60 append(all, s + 1)  all = {}  repeat 10 append(all, s + 2)  print 7)");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

}  // namespace
}  // namespace sindarin::test
