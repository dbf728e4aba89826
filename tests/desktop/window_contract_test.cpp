// What every back end must do for a script's Window.
#include <gtest/gtest.h>

#include <algorithm>

#include "rig.hpp"
#include "support/eventually.hpp"

namespace sindarin::test {
namespace {

class WindowContract : public testing::TestWithParam<std::string> {
 protected:
  WindowContract() { rig->start_window_manager(); }

  std::vector<WindowId> by_age() {
    std::vector<WindowId> ids;
    for (const WindowInfo& window : windows.oldest_first()) ids.push_back(window.id);
    return ids;
  }
  WindowId open_window() {
    const std::vector<WindowInfo> before = windows.list();
    rig->open_window("Twin ñ");
    for (const WindowInfo& window : windows.list()) {
      if (std::ranges::count(before, window.id, &WindowInfo::id) == 0) return window.id;
    }
    throw std::runtime_error("no window opened");
  }
  void activate(WindowId window) {
    windows.activate(window);
    EXPECT_TRUE(eventually([&] { return windows.has_focus(window); }));
  }
  void place(WindowId window, const Region& area) {
    windows.place(window, area);
    EXPECT_TRUE(eventually([&] { return windows.client_area(window) == area; }));
  }
  void set_state(WindowId window, WindowState state) {
    windows.set_state(window, state);
    EXPECT_TRUE(eventually([&] { return windows.state(window) == state; }));
  }

  // An xterm takes only whole characters.
  static constexpr Region small{.x = 100, .y = 100, .width = 124, .height = 134};
  static constexpr Point inside_small{.x = 150, .y = 150};
  std::unique_ptr<Rig> rig = GetParam() == "real" ? make_real_rig() : make_simulated_rig();
  Windows& windows = rig->desktop().windows;
};

TEST_P(WindowContract, TheOldestIsFirstWhicheverIsInFront) {
  std::vector<WindowId> opened = {open_window(), open_window(), open_window()};
  for (const WindowId window : {opened[1], opened[0], opened[2]}) {
    activate(window);
    EXPECT_EQ(by_age(), opened);
  }
  windows.close(opened.front());
  opened.erase(opened.begin());
  EXPECT_TRUE(eventually([&] { return by_age() == opened; }));
  opened.push_back(open_window());
  EXPECT_EQ(by_age(), opened);
}

TEST_P(WindowContract, ASerialMeansOneWindowForEver) {
  const WindowId first = open_window();
  const WindowSerial serial = windows.follow(first);
  EXPECT_NE(serial, 0U);
  EXPECT_EQ(windows.follow(first), serial);
  EXPECT_EQ(windows.title(first), "Twin ñ");
  EXPECT_EQ(windows.program(first), rig->program());

  // Watching the focus of one window and then of another must not end the watch on the first one's life.
  const WindowId other = open_window();
  EXPECT_NE(windows.follow(other), serial);
  for (const WindowId window : {first, other}) EXPECT_NE(windows.presence(window), Presence::Closed);
  EXPECT_TRUE(windows.lasts(first, serial));
  windows.close(first);
  EXPECT_TRUE(eventually([&] { return !windows.lasts(first, serial) && windows.list().size() == 1; }));
  EXPECT_EQ(windows.title(first), std::nullopt);
  EXPECT_EQ(windows.follow(first), 0U);

  const WindowId later = open_window();
  const WindowSerial later_serial = windows.follow(later);
  EXPECT_NE(later_serial, serial);
  EXPECT_TRUE(windows.lasts(later, later_serial));
  EXPECT_FALSE(windows.lasts(first, serial));
}

TEST_P(WindowContract, TheOneOnTopIsAtAPoint) {
  const std::vector<WindowId> both = {open_window(), open_window()};
  for (const WindowId window : both) place(window, small);
  for (const WindowId window : both) {
    activate(window);
    EXPECT_TRUE(eventually([&] { return windows.at(inside_small).value_or(WindowInfo{}).id == window; }));
  }
}

TEST_P(WindowContract, AMaximisedWindowGoesBackToItsPlace) {
  const WindowId window = open_window();
  EXPECT_EQ(windows.work_area(whole_screen), rig->work_area());
  place(window, small);
  EXPECT_EQ(windows.state(window), WindowState::Normal);
  set_state(window, WindowState::Maximized);
  EXPECT_TRUE(eventually([&] { return windows.is_under(window, {10, 100}) && windows.is_under(window, {780, 580}); }));
  set_state(window, WindowState::Normal);
  EXPECT_TRUE(eventually([&] { return windows.client_area(window) == small; }));

  set_state(window, WindowState::Maximized);
  place(window, small.at({200, 200}));
  EXPECT_EQ(windows.state(window), WindowState::Normal);
}

TEST_P(WindowContract, AMinimisedWindowIsStillOpenAndComesBackAsItWas) {
  const WindowId window = open_window();
  place(window, small);
  for (const WindowState before : {WindowState::Normal, WindowState::Maximized}) {
    activate(window);
    set_state(window, before);
    const auto has_its_place = [&] {
      const Region area = windows.client_area(window).value();
      return before == WindowState::Normal ? area == small : area.width == whole_screen.width;
    };
    // A Wayland program takes its new size only as it draws, which it stops doing once it is minimised.
    EXPECT_TRUE(eventually(has_its_place));
    set_state(window, WindowState::Minimized);
    EXPECT_FALSE(windows.has_focus(window));
    EXPECT_TRUE(eventually([&] { return !windows.at(inside_small) && has_its_place(); }));
    EXPECT_EQ(windows.title(window), "Twin ñ");
    EXPECT_EQ(by_age(), std::vector{window});
    activate(window);
    EXPECT_TRUE(eventually([&] { return windows.state(window) == before && has_its_place(); }));
  }
}

INSTANTIATE_TEST_SUITE_P(BackEnds, WindowContract, testing::Values("simulated", "real"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace sindarin::test
