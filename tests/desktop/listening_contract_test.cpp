// What a back end must do if it can stand between the user and programs.
#include <sstream>

#include "contract.hpp"
#include "desktop/filter/key_filter.hpp"
#include "support/eventually.hpp"

namespace sindarin::test {
namespace {

class ListeningContract : public Contract {
 protected:
  void use(const std::function<void(KeyFilter&)>& step) const { desktop.user.use_filter(step); }
  void add(const Rule& rule) const {
    use([&rule](KeyFilter& filter) { filter.add(rule); });
  }
  void play(const std::string& steps) const {
    std::istringstream words(steps);
    for (std::string step; words >> step;) rig->user(find_key(step.substr(1)).value(), step.front() == '+');
  }
  void expect_received(const std::string& events) const {
    EXPECT_TRUE(eventually([&] { return rig->received().size() >= events.size(); }));
    EXPECT_EQ(rig->received(), events);
  }
  [[nodiscard]] Firing next_firing() const {
    std::optional<Firing> firing;
    EXPECT_TRUE(eventually([&] {
      use([&firing](KeyFilter& filter) { firing = filter.take_firing(); });
      return firing.has_value();
    }));
    return firing.value_or(Firing{});
  }
  static sindarin::Hotkey keys(std::initializer_list<Key> each) {
    Chord chord;
    for (const Key key : each) chord = chord + Chord(key);
    return to_hotkey(chord);
  }

  const Key a{U'a'};
  const Key b{U'b'};
  const Key j{U'j'};
};

TEST_P(ListeningContract, TheScriptsOwnInputIsNotTheUsers) {
  desktop.user.use_filter([](KeyFilter& filter) {
    filter.add({.keys = {.trigger = Key::F1}});
    filter.add({.keys = {.trigger = Key::MouseMiddle}});
  });
  ASSERT_TRUE(input.press(Key::F1, open_gate));
  ASSERT_TRUE(input.press(Button::Middle, std::nullopt));
  EXPECT_FALSE(desktop.user.is_pressing(Key::F1));
  EXPECT_FALSE(desktop.user.is_pressing(Key::MouseMiddle));
  input.release(Button::Middle, std::nullopt);
  input.release(Key::F1);
  desktop.user.use_filter([](KeyFilter& filter) { EXPECT_FALSE(filter.take_firing()); });
}

TEST_P(ListeningContract, AHotkeyIsKeptUnlessItIsPassingOrItsConditionIsFalse) {
  add({.kind = Rule::Kind::Release, .keys = keys({a})});
  add({.keys = keys({b}), .reach = Reach::Passing});
  add({.keys = keys({j}), .is_conditional = true});
  play("+j +a +b -j -b -a");
  expect_received("+j +b -j -b");
  EXPECT_EQ(next_firing().rules, std::vector<RuleId>{1});
  EXPECT_EQ(next_firing().kind, Firing::Kind::Release);
  use([](KeyFilter& filter) {
    filter.set_condition(2, true);
    filter.note_caught_up();
  });
  play("+j +space -j -space");
  expect_received("+j +b -j -b +space -space");
  EXPECT_EQ(next_firing().rules, std::vector<RuleId>{2});
}

TEST_P(ListeningContract, ARemapKeepsItsPlaceAmongOtherKeysAndEndsWhenItIsTurnedOff) {
  add({.kind = Rule::Kind::Remap, .keys = keys({Key::CapsLock}), .stand_in = Chord(Key::Shift)});
  add({.kind = Rule::Kind::Remap, .keys = keys({a}), .stand_in = Chord(b)});
  play("+j +capslock +a -j -capslock +space -a -space +a");
  expect_received("+j +shift +b -j -shift +space -b -space +b");
  use([](KeyFilter& filter) { filter.enable(false); });
  play("-a +a -a");
  expect_received("+j +shift +b -j -shift +space -b -space +b -b +a -a");
  EXPECT_FALSE(rig->is_anything_held());
}

TEST_P(ListeningContract, ALeadIsTypedUnlessItLeads) {
  add({.keys = keys({a, j})});
  play("+a -a  +a +j -j -a  +a +b -a -b");
  expect_received("+a -a +a +b -a -b");
  EXPECT_EQ(next_firing().rules, std::vector<RuleId>{0});
}

TEST_P(ListeningContract, KeysWaitWhileAWordIsReplaced) {
  add({.kind = Rule::Kind::Text, .word = U"ab"});
  play("+a -a +b -b +space +j -space -j");
  const Firing firing = next_firing();
  use([&](KeyFilter& filter) { EXPECT_EQ(filter.begin_expansion(firing.expansion).value().length, 3U); });
  const std::string before = "+a -a +b -b +space -space";
  expect_received(before);
  use([&](KeyFilter& filter) { filter.end_expansion(firing.expansion); });
  expect_received(before + " +j -j");
}

TEST_P(ListeningContract, TheScriptCanClickWithAButtonThatTheUserHoldsForIt) {
  add({.kind = Rule::Kind::Hold, .keys = keys({Key::MouseLeft})});
  play("+mouse_left");
  EXPECT_EQ(next_firing().kind, Firing::Kind::Press);
  for (int click = 0; click < 2; ++click) {
    ASSERT_TRUE(input.can_press(Button::Left));
    ASSERT_TRUE(input.press(Button::Left, std::nullopt));
    input.release(Button::Left, std::nullopt);
    EXPECT_FALSE(input.holds(Button::Left));
    EXPECT_TRUE(desktop.user.is_pressing(Key::MouseLeft));
  }
  play("-mouse_left");
  EXPECT_EQ(next_firing().kind, Firing::Kind::Release);
  EXPECT_TRUE(eventually([&] { return !desktop.user.is_pressing(Key::MouseLeft); }));
}

TEST_P(ListeningContract, ButNotAtOnceWithOneThatProgramsSeeThemHold) {
  add({.keys = keys({Key::MouseLeft})});
  play("+mouse_left");
  expect_received("+mouse_left");
  EXPECT_FALSE(input.can_press(Button::Left));
  play("-mouse_left");
  EXPECT_TRUE(eventually([&] { return input.can_press(Button::Left); }));
}

INSTANTIATE_TEST_SUITE_P(BackEnds, ListeningContract, testing::Values("simulated", "real"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace sindarin::test
