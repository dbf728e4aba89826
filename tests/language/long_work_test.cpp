// No built-in holds up a stop: each is stopped in the middle of its largest input, or refuses a large one.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text/text.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "support/long_calls.hpp"
#include "support/process.hpp"

namespace sindarin::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

std::string subject_of(const Builtin& builtin) {
  std::string names;
  for (const BuiltinParameter& parameter : builtin.parameters) add_to_list(names, parameter.name);
  return std::string(builtin.name) + "(" + names;
}

bool can_be_large(Type type) {
  return (is_object(type) && type != Type::Macrokey && type != Type::Window) ||
         (!has_values(type) && type != Type::Nothing && type != Type::TaskName);
}

// With `large` as one of its arguments.
std::string call_with_large_argument(const Builtin& builtin, std::size_t position) {
  const std::map<Type, std::string> plain = {{Type::Number, "1"},       {Type::String, "\"x\""},
                                             {Type::Location, "[1,1]"}, {Type::Region, "[0,0,9,9]"},
                                             {Type::Moment, "now()"},   {Type::AnyValue, "1"}};
  std::string arguments;
  for (std::size_t i = 0; i < builtin.parameters.size(); ++i)
    add_to_list(arguments, i == position ? "large" : plain.at(builtin.parameters[i].type));
  return std::string(builtin.name) + "(" + arguments + ")";
}

TEST(LongWork, EveryBuiltinIsStoppedBelowOrRefusesWhatIsLarge) {
  // The first four never go through their list, map or image, and the next two have a limit of their own. The others
  // give what a desktop has, a title or an answer at a time.
  const std::set<std::string> never_long = {
      "length(list", "length(map",     "append(list, item", "pixel(image, p",  "copy(record", "format(value, places",
      "windows(",    "active_window(", ".title(window",     ".program(window", "monitors(",   "find_windows(title"};
  for (const Builtin& builtin : all_builtins()) {
    const std::string subject = subject_of(builtin);
    SCOPED_TRACE(subject + ") needs a row in long_calls.cpp, or native::Name for its texts");
    const auto covers = [&](const LongCall& call) {
      return call.subject.find('(') != std::string::npos && subject.starts_with(call.subject);
    };
    if (never_long.contains(subject) || std::ranges::any_of(long_calls(), covers)) continue;
    EXPECT_TRUE(!can_be_large(builtin.result) || builtin.name == "ask" || builtin.name == "date_text");
    for (std::size_t i = 0; i < builtin.parameters.size(); ++i) {
      if (!can_be_large(builtin.parameters[i].type)) continue;
      const Simulation run = simulate(R"(String large = "x"  repeat 17 large += large  large += "x"  )" +
                                      call_with_large_argument(builtin, i));
      ASSERT_FALSE(run.diagnostics.empty());
      EXPECT_THAT(run.diagnostics.back().message.english, HasSubstr("128 KiB"));
    }
  }
}

TEST(LongWork, ANameMayBeAsLongAsItsLimit) {
  const Simulation run = simulate(R"(String name = "x"  repeat 17 name += name  print window_exists(name)
                                     attach name + "x")");
  EXPECT_EQ(run.printed, "0\n");
  EXPECT_THAT(run.diagnostics.back().message.english, HasSubstr("128 KiB"));
}

TEST(LongWork, AWithinLetsGoOnTimeWhileAnotherTaskTypes) {
  const Simulation run =
      simulate(R"(iodelay 25 msec  on every 500 msec { type "a long text that takes well over a second to type"  exit }
                                     within 1 { keypress 'w'  wait 5 })");
  EXPECT_THAT(run.trace, testing::ContainsRegex("\n500 type \"a long[^\n]*\n1000 keyup w\n1000 type "));
}

class HeavyLongCall : public testing::TestWithParam<std::size_t> {};

TEST_P(HeavyLongCall, IsStoppedInTheMiddle) {
  const LongCall& call = long_calls()[GetParam()];
  SCOPED_TRACE(call.call);
  const Folder folder;
  // `print "go"` and its trace make the first few.
  constexpr int looks_before = 2;
  int looks = 0;
  const Simulation run = run_long_call(call, folder, [&](Stop& stop) {
    if (++looks == looks_before + call.looks_to_middle) stop.request(StopCause::User);
  });
  for (const Diagnostic& diagnostic : without_warnings(run.diagnostics)) ADD_FAILURE() << diagnostic.message.english;
  EXPECT_EQ(run.ending, Ending::Stopped);
  EXPECT_EQ(run.printed, "go\nbye\n");
  EXPECT_THAT(run.trace.substr(0, run.trace.find("print \"bye\"")), HasSubstr("keyup shift"));
  EXPECT_THAT(run.trace, EndsWith(" end\n"));
  EXPECT_THAT(run_sindarin({"state", folder.path() / "long.sdr"}).output, HasSubstr("String reached = \""));
}

INSTANTIATE_TEST_SUITE_P(Each, HeavyLongCall, testing::Range<std::size_t>(0, long_calls().size()));

}  // namespace
}  // namespace sindarin::test
