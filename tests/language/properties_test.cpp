#include <algorithm>

#include "language/syntax/commands.hpp"
#include "language/syntax/token.hpp"
#include "support/files.hpp"
#include "support/property.hpp"
#include "support/simulation.hpp"
#include "system/messages.hpp"

namespace sindarin::test {
namespace {

using namespace std::chrono_literals;
using Strings = std::vector<std::string>;

Strings every_token() {
  Strings tokens = {"+",
                    "-",
                    "*",
                    "/",
                    "%",
                    "!",
                    "=",
                    "==",
                    "<>",
                    "<",
                    "=<",
                    ">",
                    ">=",
                    "&",
                    "||",
                    "(",
                    ")",
                    "[",
                    "]",
                    "{",
                    "}",
                    ",",
                    ";",
                    "@",
                    "$1",
                    "$0",
                    "$",
                    "0",
                    "7",
                    "1.5",
                    "a",
                    "A",
                    "año",
                    "min",
                    "ms",
                    "\"",
                    "'",
                    "“",
                    "\"s\"",
                    "'a'",
                    "'zz'",
                    "[1,2]",
                    "\n",
                    "//",
                    "/*",
                    "*/",
                    "\x01",
                    "😀",
                    ".",
                    "#!",
                    "99999999999999999999",
                    "Number a",
                    "+=",
                    "f(",
                    "length(",
                    "{1}",
                    "[0]",
                    ".x",
                    "function f()",
                    "[1,2,3]",
                    ":",
                    "$\"{",
                    "}\"",
                    "{1:2}",
                    "[String]",
                    "[]",
                    "record R {Number x}",
                    "R",
                    "R(x:"};
  for (const KeywordSpelling& keyword : all_keywords()) tokens.emplace_back(keyword.spelling);
  for (const Command& command : all_commands()) tokens.insert(tokens.end(), command.names.begin(), command.names.end());
  return tokens;
}

TEST(Properties, NoSequenceOfTokensCrashesTheFrontEnd) {
  const Strings tokens = every_token();
  check_property(3000, [&] {
    std::string script;
    for (int count = any_below(25); count > 0; --count) script += any_of(tokens) + (any_below(8) == 0 ? "" : " ");
    RC_LOG() << script;
    const Simulation result = simulate(script);
    RC_ASSERT(result.rejected || result.trace.ends_with(" end\n"));
    for (const Diagnostic& diagnostic : result.diagnostics) {
      RC_ASSERT(!diagnostic.message.english.empty() && !diagnostic.message.spanish.empty());
      RC_ASSERT(diagnostic.place.line <= lines_of(script).size() + 1);
    }
  });
}

std::string any_statement(int depth) {
  const Strings keys = {"'a'", "'b'", "'ctrl'+'a'", "'shift'+'b'+'alt'", "'enter'"};
  const Strings buttons = {"left", "right"};
  const auto block = [depth] { return "{ " + any_statement(depth - 1) + " " + any_statement(depth - 1) + " }"; };
  switch (any_below(depth > 0 ? 12 : 9)) {
    case 0:
    case 1: return "keypress " + any_of(keys);
    case 2: return any_of(Strings{"keyrelease ", "pushkey "}) + any_of(keys);
    case 3:
    case 4: return any_of(Strings{"mousepress ", "mousepress ", "mouserelease "}) + any_of(buttons);
    case 5: return any_of(Strings{"click ", "dclick "}) + any_of(buttons) + " [5,5]";
    case 6: return any_of(Strings{"say \"hola\"", "drag 3 [1,1] [9,9]"});
    case 7: return any_of(Strings{"wait 30 ms", "iodelay 20 ms", "iodelay 1 ms"});
    case 8: return any_of(Strings{"exit", "print 1/0", "print $1", "click left [-1,0]", "beep", "beep", "beep"});
    case 9: return "while true " + block();
    case 10: return any_of(Strings{"repeat 2 ", "within 9 ms ", "exclusive "}) + block();
    default: return block();
  }
}

// After so many presses, either the user stops the run or the desktop refuses the press.
class UnluckyInput final : public SimulatedInput {
 public:
  UnluckyInput(int presses, Stop* stop) : presses_left_(presses), stop_(stop) {}

  using SimulatedInput::press;
  bool press(Key key, const Gate& gate) override {
    if (presses_left_-- == 0) {
      if (stop_ == nullptr) throw Failure(msg::desktop_lost());
      stop_->request(StopCause::User);
    }
    return SimulatedInput::press(key, gate);
  }

 private:
  int presses_left_;
  Stop* stop_;
};

// What is still down by the trace's own account, which must never press twice or release what is up.
Strings held_after(const std::string& trace) {
  Strings held;
  for (const std::string& line : lines_of(trace)) {
    std::string time;
    std::string event;
    std::string subject;
    std::istringstream(line) >> time >> event >> subject;
    if (event == "keydown" || event == "press") {
      RC_ASSERT(std::ranges::count(held, subject) == 0);
      held.push_back(subject);
    }
    if (event == "keyup" || event == "release") RC_ASSERT(std::erase(held, subject) == 1U);
  }
  return held;
}

TEST(Properties, EveryRunReleasesAllThatItPressed) {
  std::map<Ending, int> endings;
  check_property(1000, [&] {
    std::string script;
    for (int count = any_below(8); count >= 0; --count)
      script += any_of(Strings{"", "", "", "", "", "", "on every 30 ms ", "on stop ", "try exit catch why "}) +
                any_statement(2) + "\n";
    RC_LOG() << script;
    Stop stop;
    UnluckyInput input(any_below(12), any_below(2) == 0 ? &stop : nullptr);
    const Simulation result = simulate(script, any_below(600) * 1ms, input, stop);
    RC_ASSERT(!result.rejected);
    RC_ASSERT(!input.holds_anything());
    RC_ASSERT(held_after(result.trace).empty());
    RC_ASSERT(result.trace.ends_with(" end\n"));
    ++endings[result.ending];
  });
  for (const Ending ending : {Ending::Finished, Ending::OutOfTime, Ending::Stopped, Ending::Failed}) {
    EXPECT_GT(endings[ending], 20) << "too few runs ended in way " << static_cast<int>(ending);
  }
}

std::string any_expression(int depth) {
  if (depth == 0)
    return any_of(Strings{"$1", "$2", "$3", "$1", "$2", "$1[0]", "$2.x", "length($1)", "copy($2)", "{$1}", "1", "\"s\"",
                          "[1,2]", "[1,2,3]", "'k'"});
  const std::string left = any_expression(any_below(depth));
  const std::string right = any_expression(any_below(depth));
  switch (any_below(6)) {
    case 0: return any_of(Strings{"-", "!", "color "}) + "(" + left + ")";
    case 1: return "[" + left + "," + right + any_of(Strings{"]", ",3]"});
    default: return "(" + left + any_of(Strings{"+", "+", "-", "*", "=", "<", " and ", " or "}) + right + ")";
  }
}

// Registers have no tags, so a wrong type that slipped past a trap would be a wild read.
TEST(Properties, ParametersOfAnyTypeGiveAValueOrAnError) {
  const Strings values = {"5", "\"text\"", "[3,4]", "[3,4,5]", "'a'+'b'", "{1,2}", "{\"a\"}", "{[1,2]}", "[1,2,3,4]"};
  const Strings uses = {"print ",
                        "$1 = ",
                        "$2 = $2 + ",
                        "key ",
                        "mousemove ",
                        "wait ",
                        "String s = ",
                        "call ",
                        "$1[0] = ",
                        "$2.x += ",
                        "for x in $1 print x + ",
                        "$1 += "};
  const Folder folder;
  int finished = 0;
  check_property(3000, [&] {
    const std::string expression = any_expression(any_below(4));
    const std::string callee = any_below(4) == 0 ? "if " + expression + " beep" : any_of(uses) + expression;
    const std::string main =
        "call \"" + folder.write("callee.sdr", callee) + "\" (" + any_of(values) + "," + any_of(values) + ")";
    RC_LOG() << main << "\n" << callee;
    const Simulation result = simulate(main);
    RC_ASSERT(has_errors(result.diagnostics) == (result.rejected || result.ending == Ending::Failed));
    if (!has_errors(result.diagnostics)) ++finished;
  });
  EXPECT_GT(finished, 50);
}

}  // namespace
}  // namespace sindarin::test
