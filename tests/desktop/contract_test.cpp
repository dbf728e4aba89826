// What every back end must do, whatever it is made of.
#include <gtest/gtest.h>

#include "base/text/text.hpp"
#include "contract.hpp"
#include "desktop/simulated/simulated_desktop.hpp"
#include "support/eventually.hpp"
#include "system/reading/text_reader.hpp"

namespace sindarin::test {
namespace {

using namespace std::chrono_literals;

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
  EXPECT_TRUE(rig->comes_true([&] { return windows.client_area(first) == Region{50, 60, 70, 80}; }));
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
  rig->ask_for_every_key();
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
