// Checking, formatting and editing the text of a room.
#include <gmock/gmock.h>

#include "support/process.hpp"
#include "support/property.hpp"
#include "wired/engine/engine.hpp"
#include "wired/room_edit.hpp"

namespace sindarin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view furnished =
    "variable g(scope: global, value: 5)  variable h(scope: global)  variable p(scope: user)  variable q(scope: user)"
    "  variable f(scope: furni)  furni a(x: 0, y: 0) { f: 1 }  furni b(x: 1, y: 0)"
    "  stack gives { trigger.user_enters()  effect.give_var(variable: p) }\n";

// Its first box is on line 3.
std::string room_with(const Words& boxes) {
  std::string text = std::string(furnished) + "stack s { trigger.signal(antenna: go)\n";
  for (const std::string& box : boxes) text += box + "\n";
  return text + "}\n";
}

std::string change(const std::string& variable, const std::string& operation, const std::string& value) {
  return "effect.change_var(variable: " + variable + ", operation: " + operation + ", value: " + value + ")";
}

Words said_of(const std::string& text) {
  Words said;
  for (const Diagnostic& each : wired::Room("r.wired", text).diagnostics())
    said.push_back((each.severity == Severity::Error ? "error: " : "") + each.message.english);
  return said;
}

// What the room explains as a user comes, a signal is sent and time passes.
std::string play(const std::string& text) {
  const wired::Room room("r.wired", text);
  if (!room.errors.empty()) throw std::runtime_error(said_of(text).front() + "\n" + text);
  Random random(1);
  std::string told;
  wired::Engine engine(room, {}, random,
                       {.explain = [&](const wired::Explanation& line) { told += line.subject.english + "\n"; }});
  engine.enter("ana");
  engine.signal("go");
  engine.advance_to(std::chrono::seconds(5));
  return told;
}

TEST(RoomTraps, AWarningAboutOrderShowsTheRealOne) {
  Words boxes = {change("g", "add", "1"), change("g", "multiply", "2")};
  EXPECT_THAT(said_of(room_with(boxes)), ElementsAre(HasSubstr("multiply 2 (line 4), then add 1 (line 3)")));
  EXPECT_THAT(wired::Room("r.wired", room_with(boxes)).diagnostics().at(0).message.spanish,
              HasSubstr("luego Suma 1 (línea 3)"));
  boxes.emplace_back("addon.in_order()");
  EXPECT_THAT(said_of(room_with(boxes)), IsEmpty());
}

TEST(RoomTraps, EachHasItsWarningAndItsNearMissHasNone) {
  const std::string all = "selector.all_users()";
  const std::vector<std::tuple<Words, std::string, Words>> traps = {
      {{change("g", "set_bit", "1"), change("g", "shift_left", "1")},
       "the order matters",
       {change("g", "set_minimum", "0"), change("g", "set_maximum", "9")}},
      {{change("g", "assign", "1"), change("h", "add", "g")},
       "reads 'g' as it was",
       {change("g", "assign", "1"), change("h", "add", "g, delay: 1 sec")}},
      {{change("g", "modulo", "0")}, "dividing by zero", {change("g", "modulo", "h")}},
      {{all, change("q", "add", "1, target: selector")},
       "nothing in the room gives 'q'",
       {all, change("p", "add", "1, target: selector")}},
      {{change("p", "add", "1")}, "'triggering' is always empty", {"trigger.click_user()", change("p", "add", "1")}},
      {{all}, "has no effect", {all, change("g", "add", "1")}},
      {{"selector.furni(furni: {})", change("g", "add", "1")},
       "has no furni",
       {"selector.furni(furni: {a})", change("g", "add", "1")}},
      {{all, change("p", "add", "q, source: selector, target: selector")},
       "the same list",
       {all, change("p", "add", "q, same_holder: true, target: selector")}},
      {{"effect.send_signal(antenna: go)"}, "a loop of stacks", {"effect.send_signal(antenna: go, delay: 1 sec)"}},
      {{change("p", "add", "1, target: signal")},
       "'signal' is always empty",
       {change("p", "add", "1, target: signal"), "} stack t { trigger.click_user()  effect.send_signal(antenna: go)"}},
      {{"effect.freeze()", "} stack t { trigger.click_user()  effect.send_signal(antenna: go)"},
       "'triggering' is always empty",
       {"effect.freeze()", "} stack t { trigger.click_user()  effect.call_stack(stack: s)"}},
      {{"selector.all_users(filter: true)", "effect.kick(target: selector)"},
       "always empty",
       {all, "effect.kick(target: selector)"}},
      {{"selector.users_in_team(team: red)", "effect.join_team(team: blue, target: selector)"},
       "always empty",
       {"selector.users_in_team(team: red, invert: true)", "effect.join_team(team: blue, target: selector)"}},
      {{"effect.furni_to_user(furni: {a})"},
       "'triggering' is always empty",
       {all, "effect.furni_to_user(furni: {a}, place: selector)"}},
      {{all, change("g", "add", "p, source: selector")},
       "reads only the first",
       {"selector.top(variable: p, count: 1)", change("g", "add", "p, source: selector")}},
      {{change("g", "add", "f, source: picked, furni: {a, b}")},
       "reads only the first",
       {change("g", "add", "f, source: picked, furni: {a}")}},
      {{change("g", "add", "1, otherwise: true")},
       "no condition that could fail",
       {"condition.user_count(compare: less, value: 2)", change("g", "add", "1, otherwise: true")}},
      {{"effect.call_stack(stack: t) } stack t { condition.timer(compare: less, value: 2)  effect.end_game()"},
       "are passed over",
       {"effect.call_stack(stack: t, conditions: false) } stack t { condition.timer(compare: less, value: 2)  "
        "effect.end_game()"}},
      {{"trigger.click_user()", all, "effect.teleport(furni: {a})"},
       "nothing uses what the selectors choose",
       {"trigger.click_user()", all, "effect.teleport(furni: {a}, target: selector)"}},
      {{"selector.users_on_furni(place: selector)", "selector.furni(furni: {a})", "effect.kick(target: selector)"},
       "always empty",
       {"selector.furni(furni: {a})", "selector.users_on_furni(place: selector)", "effect.kick(target: selector)"}},
      {{"selector.users_on_furni(furni: {a})", change("g", "add", "p, source: selector")},
       "reads only the first",
       {"selector.users_on_furni(furni: {a})", "selector.top(variable: p, count: 1, filter: true)",
        change("g", "add", "p, source: selector")}},
      {{"condition.selection_count(compare: equal, value: 1)", "effect.end_game()"},
       "always counts 0",
       {all, "condition.selection_count(compare: equal, value: 1)", "effect.end_game()"}},
      {{"trigger.var_changed(variable: @user_count)", "effect.end_game()"},
       "never fires",
       {"trigger.var_changed(variable: @score.red)", "effect.end_game()"}},
      {{"effect.call_stack(stack: s)"}, "a loop of stacks", {"effect.call_stack(stack: s, delay: 1 sec)"}},
      {{"trigger.walk_on_furni(furni: {a, b})", "effect.teleport(furni: {a, b})"},
       "a loop of stacks",
       {"trigger.walk_on_furni(furni: {a})", "effect.teleport(furni: {b})"}},
      {{"trigger.state_changed(furni: {a})", "effect.toggle_furni(target: triggering)"},
       "a loop of stacks",
       {"trigger.state_changed(furni: {a})", "effect.toggle_furni(furni: {b})"}},
      {{"selector.furni(furni: {a})", change("p", "add", "1, target: selector")},
       "always empty",
       {all, change("p", "add", "1, target: selector")}}};
  for (const auto& [trap, warning, near_miss] : traps) {
    EXPECT_THAT(said_of(room_with(trap)), ElementsAre(HasSubstr(warning)));
    EXPECT_THAT(said_of(room_with(near_miss)), IsEmpty()) << warning;
  }
}

TEST(RoomFiles, AreKnownByTheirExtensionInAnyCase) {
  for (const char* path : {"a.wired", "A.WIRED", "año.Wired"}) EXPECT_TRUE(wired::is_room_path(path)) << path;
  for (const char* path : {"wired", "a.wired.sdr", "a.wired.state"}) EXPECT_FALSE(wired::is_room_path(path)) << path;
}

TEST(RoomErrors, EachNamesItsCause) {
  for (const auto& [box, cause] : std::map<std::string, std::string>{
           {change("@time", "add", "1"), "read-only"},
           {change("gg", "add", "1"), "no variable called 'gg'"},
           {change("g", "plus", "1"), "cannot be 'plus'"},
           {change("g", "add", "9223372036854775808"), "64 bits"},
           {change("g", "add", "1, target: triggering"), "takes no 'target:'"},
           {change("@position.x", "add", "1"), "both furni and users"},
           {change("p", "add", "f, same_holder: true"), "'same_holder' needs"},
           {change("p", "add", "1, target: reached"), "user_reached"},
           {change("p", "add", "1, target: picked"), "not for the scope"},
           {change("f", "add", "1, target: picked, furni: {c}"), "no furni called 'c'"},
           {"} stack t { trigger.click_user() " + change("g", "add", "@new_value"), "only under trigger.var_changed"},
           {"effect.change_var(variable: g, operation: add)", "needs 'value:'"},
           {"effect.remove_var(variable: g)", "always exists"},
           {change("g", "add", "1, delay: 2 segundos"), "not a unit of time"},
           {change("g", "add", "1, delay: 0.5 msec"), "a delay is 0, or"},
           {"effect.join_team(team: purple)", "cannot be 'purple'"},
           {"effect.call_stack(stack: z)", "no stack called 'z'"},
           {"selector.furni_by_type(type: coin)", "no furni of the type 'coin'"},
           {"effect.teleport()", "needs 'furni:'"},
           {"effect.move_furni(furni: {a}, direction: up, distance: 1001)", "from 1 to 1000"},
           {"effect.place_furni(furni: {a}, tile: [1, 1], place: selector)", "either a tile or a place"},
           {"trigger.user_says(text: \"x\", capture: g)", "not a variable of the scope 'context'"},
           {"trigger.timer_reaches(time: 0)", "1 msec or more"},
           {"addon.random_effect()  addon.unseen_effect()", "cannot obey both"},
           {change("@score", "add", "1"), "read-only"},
           {"} stack t { trigger.click_user() " + change("g", "add", "@tile.x"), "only under trigger.click_tile"},
           {"} variable \"a)b\"(scope: user)  stack t {", "a variable's name cannot"},
           {"} stack \" \" {", "a name cannot be empty"},
           {"}\nroom(width: 1001, height: 2)  stack t {", "from 1 to 1000"},
           {"}\nroom(width: 2, height: 2)\nroom(width: 3, height: 3)  stack t {", "already declared"},
           {"}\nroom(width: 1, height: 2)  stack t {", "the tile [1,0] is off the floor"},
           {"selector.users_in_area(area: [1, 1, 2, 1]) }\nroom(width: 2, height: 2)  stack t {",
            "the tile [2,1] is off the floor"},
           {"} furni w(x: 5, y: 5, solid: true)  furni rug(x: 5, y: 5)  stack t {", "'rug' cannot be placed on 'w'"},
           {"effect.place_furni(furni: {a}, tile: [5, 5]) } furni w(x: 5, y: 5, solid: true)  stack t {",
            "a furni cannot be placed on 'w'"},
           {"effect.furni_to_furni(furni: {a}, secondary: {w}) } furni w(x: 5, y: 5, solid: true)  stack t {",
            "a furni cannot be placed on 'w'"},
           {"effect.give_score(value: p, team: red, same_holder: true)", "no 'same_holder:'"},
           {"effect.give_score(value: 1, team: red, target: selector)", "no 'target:'"},
           {"trigger.periodic(every: 0 sec)", "1 msec or more"},
           {"effect.show_message(text: \"$(nope)\")", "no variable called 'nope'"}})
    EXPECT_THAT(said_of(room_with({box})),
                testing::Contains(AllOf(testing::StartsWith("error"), HasSubstr(cause))).Times(1))
        << box;
}

TEST(RoomErrors, AreAllLocatedBeforeAnythingRuns) {
  const Folder folder;
  folder.write("r.wired", "variable p(scope: usr)\nfurni f(x: 1 y: 2)\nstack s {\n  trigger.user_entres()\n}\n");
  folder.write("main.sdr", "print 1  room_open(\"r.wired\")");
  for (const Words& command : {Words{"check", "r.wired"}, Words{"main.sdr"}}) {
    const Outcome outcome = run_sindarin(command, {.folder = folder.path()});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.output, "");
    for (const char* place : {"r.wired:1:19: error", "r.wired:2:14: error", "r.wired:4:3: error"})
      EXPECT_THAT(outcome.errors, HasSubstr(place));
  }
}

TEST(RoomProperties, CommonOperationsOfDifferentRanksGiveOneResultInAnyWrittenOrder) {
  check_property(200, [] {
    Words boxes;
    for (const char* name : {"assign", "power", "multiply", "divide", "modulo", "add", "subtract"}) {
      if (any_below(4) != 0) boxes.push_back(change("g", name, any_of<std::string>({"g", "h", "-3", "2", "7", "100"})));
    }
    const std::string in_rank_order = play(room_with(boxes));
    for (std::size_t i = boxes.size(); i > 1; --i)
      std::swap(boxes[i - 1], boxes[static_cast<std::size_t>(any_below(static_cast<int>(i)))]);
    RC_ASSERT(play(room_with(boxes)) == in_rank_order);
  });
}

Words any_boxes() {
  Words boxes = {"selector.all_users()"};
  for (int count = any_below(8); count > 0; --count) {
    const std::string operation(wired::all_operations()[static_cast<std::size_t>(any_below(26))].name);
    const auto value = any_of<std::string>({"-9223372036854775808", "3", "-1", "g", "@time", "0"});
    boxes.push_back(
        any_of<std::string>({change("g", operation, value), change("p", operation, value + ", target: selector"),
                             change("f", operation, value + ", delay: 1.5 sec, target: picked, furni: {b, a}"),
                             "effect.show_message(text: \"$(g)\t\t//\")", "addon.in_order()",
                             "condition.compare_var(variable: g, compare: at_least, value: " + value + ")"}));
  }
  return boxes;
}

// The engine takes a shorter way when nobody asks for explanations.
TEST(RoomProperties, ExplainingChangesNoResult) {
  check_property(200, [] {
    const wired::Room room("r.wired", room_with(any_boxes()));
    const auto values = [&](wired::Listener listener) {
      Random random(1);
      wired::Engine engine(room, {}, random, std::move(listener));
      engine.enter("ana");
      engine.signal("go");
      engine.advance_to(std::chrono::seconds(5));
      return std::vector{*engine.get("g", std::nullopt), *engine.get("p", "ana"), *engine.get("f", "a")};
    };
    RC_ASSERT(values({}) == values({.explain = [](const wired::Explanation&) {}}));
  });
}

TEST(RoomProperties, FormattingKeepsTheMeaningAndTheComments) {
  check_property(200, [] {
    const std::string plain = room_with(any_boxes());
    std::string untidy;
    for (const char byte : plain) {
      const bool is_gap = byte == ' ' || byte == '\n';
      untidy += is_gap ? any_of<std::string>({" ", " ", "   ", "\n", "\n\n\n\t", " // #\n", " /* # */ "})
                       : std::string(1, byte);
    }
    const auto formatted = [](const std::string& text) {
      const wired::Room room("r.wired", text);
      return format_room(room.source, room.items);
    };
    const std::string tidy = formatted(untidy);
    RC_ASSERT(play(tidy) == play(plain));
    RC_ASSERT(std::ranges::count(tidy, '#') == std::ranges::count(untidy, '#'));
    RC_ASSERT(formatted(tidy) == tidy);
  });
}

TEST(RoomFormat, TheCommandTidiesARoomAndLeavesABrokenOneAlone) {
  const Folder folder;
  const std::string path = folder.write("r.wired", "furni f( x:1,y:-2 ){@state:1}\nstack s{trigger.user_enters( ) }");
  EXPECT_EQ(run_sindarin({"fmt", "--check", path}).status, 1);
  EXPECT_EQ(run_sindarin({"fmt", path}).status, 0);
  EXPECT_EQ(folder.read("r.wired"), "furni f(x: 1, y: -2) { @state: 1 }\nstack s {\n  trigger.user_enters()\n}\n");
  folder.write("r.wired", "stack   s {");
  EXPECT_EQ(run_sindarin({"fmt", path}).status, 2);
  EXPECT_EQ(folder.read("r.wired"), "stack   s {");
}

TEST(RoomEdits, AMovedBoxTakesItsCommentsAlong) {
  const std::string one = "  // One,\n  // at length.\n  addon.in_order() // 1\n";
  const std::string two = "  // Two.\n  trigger.click_user()\n";
  const wired::Room room("r.wired", "stack s { // Stays.\n" + one + two + "}");
  EXPECT_EQ(with_swapped(room, room.items[0].boxes[0].span, room.items[0].boxes[1].span),
            "stack s { // Stays.\n" + two + one + "}");
}

TEST(RoomEdits, KeepEveryComment) {
  const wired::Room room("r.wired",
                         "furni f(x: 1 /* # */, y: 2) // #\nstack s { // #\n  trigger.user_enters(/* # */) // #\n"
                         "  // #\n  effect.send_signal( // #\n    antenna: go) // #\n}\n");
  const wired::Item& stack = room.items.at(1);
  for (const std::string& text :
       {with_furni_at(room, room.items[0], {7, 8}), without(room, stack.boxes[1].span), without(room, stack.span),
        with_replaced(room, stack.boxes[1].span, "addon.in_order()"),
        with_swapped(room, stack.boxes[0].span, stack.boxes[1].span),
        with_box(room, stack, wired::BoxKind::Selector, "selector.all_users()"),
        with_item(room, wired::Item::Kind::Variable, "variable v(scope: user)")}) {
    EXPECT_EQ(std::ranges::count(text, '#'), 8) << text;
    EXPECT_TRUE(wired::Room("r.wired", text).errors.empty()) << text;
    EXPECT_NE(text, room.source.main_file().text);
  }
}

}  // namespace
}  // namespace sindarin::test
