// What every back end must do, whatever it is made of.
#include <gtest/gtest.h>

#include <sstream>

#include "base/text/text.hpp"
#include "desktop/simulated/simulated_desktop.hpp"
#include "rig.hpp"
#include "support/eventually.hpp"
#include "system/reading/text_reader.hpp"

namespace sindarin::test {
namespace {

using namespace std::chrono_literals;

bool open_gate(const std::function<void()>& send) {
  send();
  return true;
}

class SimulatedRig final : public Rig {
 public:
  Desktop desktop() override { return desktop_.view(stop_); }
  Point pointer() override { return input_.pointer(); }
  bool is_anything_held() override { return input_.holds_anything(); }
  bool paint(const Region& region, Color color) override {
    desktop_.paint(region, color);
    return true;
  }
  void open_window(const std::string& title) override { desktop_.open_window(title, program(), {0, 0, 20, 20}, false); }
  std::string program() override { return "game.exe"; }
  void user(Key key, bool is_down) override {
    desktop_.user().observe([this](Key given, const Delivery& delivery) {
      add_to_list(received_, (delivery.is_down ? "+" : "-") + key_name(given), " ");
    });
    desktop_.user().set_key(key, is_down);
  }
  std::string received() override { return received_; }

 private:
  static Image picture() {
    Image image{.width = 800, .height = 600, .pixels = std::vector<std::uint32_t>(480'000)};
    image.pixels.back() = last_pixel_color;
    return image;
  }

  SimulatedInput input_;
  TextReader reader_;
  SimulatedDesktop desktop_{input_, SimulatedScreen(picture()), local_time_now(), reader_};
  Stop stop_;
  std::string received_;
};

class Contract : public testing::TestWithParam<std::string> {
 protected:
  std::unique_ptr<Rig> rig = GetParam() == "real" ? make_real_rig() : std::make_unique<SimulatedRig>();
  Desktop desktop = rig->desktop();
  Input& input = desktop.input;
};

TEST_P(Contract, TheScreenKnowsItsBounds) {
  ASSERT_EQ(desktop.screen.monitors().size(), 1U);
  EXPECT_EQ(desktop.screen.monitors().front(), whole_screen);
  EXPECT_EQ(desktop.screen.nearest_to({.x = 5000, .y = 5000}), last_pixel);
}

TEST_P(Contract, PixelsHaveTheirExactColour) {
  EXPECT_EQ(desktop.screen.pixel(last_pixel), (Color{.red = 0x0A, .green = 0x80, .blue = 0xFF}));
  EXPECT_EQ(desktop.screen.pixel({.x = 798, .y = 599}), Color{});
}

TEST_P(Contract, AGrabHoldsTheSamePixels) {
  for (const Region& region : {Region{797, 598, 3, 2}, whole_screen, Region{799, 599, 1, 1}}) {
    const Image image = Image::opaque_copy(desktop.screen.grab(region));
    EXPECT_EQ(image.pixels.back(), opaque | last_pixel_color);
    EXPECT_EQ(std::ranges::count(image.pixels, opaque), (region.width * region.height) - 1);
  }
}

TEST_P(Contract, EachChangeIsReportedOnceOrSilenceIsNotTrusted) {
  desktop.screen.take_changes();
  input.finish();
  for (int round = 0; round < 2; ++round) {
    if (!rig->paint({10, 20, 30, 40}, {.red = static_cast<std::uint8_t>(100 + round)})) {
      EXPECT_LE(desktop.screen.trust_in_changes(), 10ms);
      return;
    }
    input.finish();
    EXPECT_EQ(desktop.screen.take_changes(), (std::vector<Region>{{10, 20, 30, 40}}));
    input.finish();
    EXPECT_EQ(desktop.screen.take_changes().size(), 0U);
  }
}

TEST_P(Contract, WindowsAreListedActivatedPlacedAndClosed) {
  Windows& windows = desktop.windows;
  rig->open_window("Año 日本 Жук ñ");
  rig->open_window("Other");
  ASSERT_EQ(windows.list().size(), 2U);
  const WindowId first = find_window(windows, "AÑO").id;
  windows.activate(first);
  EXPECT_EQ(windows.active().value().title, "Año 日本 Жук ñ");
  EXPECT_EQ(windows.presence(first), Presence::Active);
  windows.place(first, {50, 60, 70, 80});
  EXPECT_EQ(windows.client_area(first), (Region{50, 60, 70, 80}));
  EXPECT_TRUE(windows.is_under(first, {119, 139}));
  EXPECT_FALSE(windows.is_under(first, {120, 139}));
  EXPECT_EQ(windows.at({119, 139}).value_or(WindowInfo{}).id, first);
  EXPECT_FALSE(windows.at({700, 500}));
  windows.activate(find_window(windows, "Other").id);
  EXPECT_EQ(windows.presence(first), Presence::Away);
  windows.close(first);
  EXPECT_TRUE(eventually([&] { return windows.presence(first) == Presence::Closed; }));
  EXPECT_EQ(windows.client_area(first), std::nullopt);
}

TEST_P(Contract, ThePointerGoesWhereItIsSentEvenIfItIsThere) {
  for (const Point point : {Point{}, last_pixel, last_pixel}) {
    input.move(point);
    input.finish();
    EXPECT_EQ(rig->pointer(), point);
    EXPECT_EQ(desktop.user.pointer(), point);
  }
}

TEST_P(Contract, ARelativeMoveGoesExactlyThatFarAndStopsAtTheEdge) {
  input.move({.x = 100, .y = 100});
  input.move_by({.x = 30, .y = -40});
  input.finish();
  EXPECT_EQ(rig->pointer(), (Point{.x = 130, .y = 60}));
  input.move_by({.x = Input::longest_step, .y = Input::longest_step});
  input.finish();
  EXPECT_EQ(rig->pointer(), last_pixel);
}

TEST_P(Contract, ButtonsAreHeldApart) {
  ASSERT_TRUE(input.press(Button::Right, std::nullopt));
  EXPECT_TRUE(input.holds(Button::Right));
  EXPECT_FALSE(input.holds(Button::Left));
  EXPECT_TRUE(rig->is_anything_held());
  input.release(Button::Right, std::nullopt);
  EXPECT_FALSE(input.holds(Button::Right));
  EXPECT_FALSE(rig->is_anything_held());
}

TEST_P(Contract, EveryKeyGoesDownAndComesUp) {
  std::vector<Key> keys = named_keys();
  std::erase_if(keys, is_on_mouse);
  keys.insert(keys.end(), {Key{U'a'}, Key{U'+'}, Key{U'ñ'}, Key{U'日'}});
  keys.insert(keys.end(), {Key::CapsLock, Key::NumLock, Key::ScrollLock});  // Again, to leave them as they were.
  for (const Key key : keys) {
    SCOPED_TRACE(key_name(key));
    while (!input.press(key, open_gate)) {
      EXPECT_FALSE(rig->is_anything_held());
      desktop.clock.sleep_until(desktop.clock.now() + 5ms);
    }
    EXPECT_TRUE(input.holds(key));
    EXPECT_TRUE(rig->is_anything_held());
    input.release(key);
    EXPECT_FALSE(input.holds(key));
    EXPECT_FALSE(rig->is_anything_held());
  }
  EXPECT_FALSE(desktop.stop.requested());
}

TEST_P(Contract, NoKeyPassesAShutGate) {
  const Gate shut = [](const std::function<void()>& /*send*/) { return false; };
  EXPECT_FALSE(input.press(Key::Shift, shut));
  EXPECT_EQ(input.type(U"A", 1, shut), 0U);
  EXPECT_FALSE(input.holds(Key::Shift));
  EXPECT_FALSE(rig->is_anything_held());
}

TEST_P(Contract, TypingKeepsToItsCountAndLeavesHeldKeysHeld) {
  ASSERT_TRUE(input.press(Key::Shift, open_gate));
  EXPECT_EQ(input.type(U"Año", 1, open_gate), 1U);
  EXPECT_EQ(input.type(U"ño", 9, open_gate), 2U);
  input.end_typing();
  EXPECT_TRUE(input.holds(Key::Shift));
  input.release(Key::Shift);
  EXPECT_FALSE(rig->is_anything_held());
}

TEST_P(Contract, TheScriptsOwnInputIsNotTheUsers) {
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
  static Hotkey keys(std::initializer_list<Key> each) {
    Chord chord;
    for (const Key key : each) chord = chord + Chord(key);
    return to_hotkey(chord);
  }

  const Key a{U'a'};
  const Key b{U'b'};
  const Key j{U'j'};
};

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

TEST_P(Contract, TheClipboardStartsEmptyAndGivesBackItsText) {
  const auto read = [this] {
    const std::unique_ptr<Job> job = desktop.clipboard.read_clipboard();
    std::optional<std::string> text;
    EXPECT_TRUE(eventually([&] { return (text = job->poll()).has_value(); }));
    return text;
  };
  EXPECT_EQ(read(), "");
  desktop.clipboard.write_clipboard("año\n日本");
  EXPECT_EQ(read(), "año\n日本");
}

TEST_P(Contract, ASleepReachesItsDeadlineAndTimeNeverGoesBack) {
  Pacer schedule;
  const Duration deadline = desktop.clock.deadline_after(schedule, 3ms);
  desktop.clock.sleep_until(deadline);
  EXPECT_GE(desktop.clock.now(), deadline);
  desktop.clock.sleep_until(deadline - 1h);
  EXPECT_GE(desktop.clock.now(), deadline);
  EXPECT_LT(std::chrono::abs(desktop.clock.local_time() - local_time_now()), 5min);
}

INSTANTIATE_TEST_SUITE_P(BackEnds, Contract, testing::Values("simulated", "real"),
                         [](const auto& test) { return test.param; });

}  // namespace

std::unique_ptr<Rig> make_simulated_rig() {
  return std::make_unique<SimulatedRig>();
}

}  // namespace sindarin::test
