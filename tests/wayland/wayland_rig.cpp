#include <gtest/gtest.h>

#include <list>

#include "desktop/rig.hpp"
#include "desktop/wayland/wayland_desktop.hpp"
#include "desktop/wayland/wayland_driver.hpp"
#include "support/eventually.hpp"
#include "system/posix/process/file_writer.hpp"
#include "system/posix/process/steady_clock.hpp"
#include "system/posix/programs/posix_outside.hpp"
#include "wayland/receiver.hpp"

namespace sindarin::test {
namespace {

class WaylandRig final : public Rig {
 public:
  WaylandRig() {
    canvas_.emplace(headless_, Receiver::Options{});
    // A window that opens under the pointer may not hear of that until it moves.
    EXPECT_TRUE(eventually([this] {
      for (const std::int64_t y : {301, 300}) parts_.input.move({400, y});
      return canvas_->pointer() == Point{400, 300};
    }));
    parts_.clipboard.write_clipboard("");
    paint({last_pixel.x, last_pixel.y, 1, 1}, Color::unpack(last_pixel_color));
    EXPECT_TRUE(eventually([this] {
      const Image shown = Image::opaque_copy(parts_.screen.grab(whole_screen));
      return std::ranges::count(shown.pixels, opaque) + 1 == std::ssize(shown.pixels) && shown.pixels.back() != opaque;
    }));
    // The window sets its cursor a moment after the pointer comes back from that read, which sway reports as a change.
    for (const Color color : {Color{}, Color::unpack(last_pixel_color)}) {
      EXPECT_FALSE(canvas_->holds_anything());
      paint({last_pixel.x, last_pixel.y, 1, 1}, color);
    }
  }
  ~WaylandRig() override {
    others_.clear();
    canvas_.reset();
    EXPECT_TRUE(eventually([this] { return parts_.windows.list().empty(); }));
  }
  WaylandRig(const WaylandRig&) = delete;
  WaylandRig& operator=(const WaylandRig&) = delete;

  Desktop desktop() override {
    return {parts_.input, parts_.screen, parts_.windows, parts_.user, parts_.clipboard,
            outside_,     reader_,       clock_,         stop_};
  }
  Point pointer() override { return canvas_->pointer(); }
  bool is_anything_held() override { return canvas_->holds_anything(); }
  bool paint(const Region& region, Color color) override {
    canvas_->paint(region, static_cast<std::uint32_t>(color.packed()));
    return eventually([&] { return parts_.screen.pixel(region.corner()) == color; });
  }
  void open_window(const std::string& title) override {
    others_.emplace_back(headless_, Receiver::Options{title, "40x40"});
  }
  std::string program() override { return std::filesystem::canonical("/usr/bin/python3").filename(); }
  void start_window_manager() override { canvas_.reset(); }
  bool comes_true(const std::function<bool()>& holds) override { return eventually(std::ref(holds)); }
  void ask_for_every_key() override {
    canvas_->inhibit_shortcuts();
    headless_.allow_inhibitor(*canvas_);
  }
  Region work_area() override { return headless_.work_area(); }

 private:
  HeadlessDesktop& headless_ = shared_desktop();
  std::optional<Receiver> canvas_;
  std::list<Receiver> others_;
  TextReader reader_;
  posix::SignalStop stop_;
  posix::SteadyClock clock_{stop_};
  posix::FileWriter prompts_{STDERR_FILENO, {}, posix::FileWriter::Mode::Immediate, stop_};
  posix::PosixOutside outside_{prompts_, {}};
  std::unique_ptr<wayland::CompositorKind> kind_ = wayland::find_compositor();
  wayland::WaylandDesktop parts_{*kind_, stop_, {}};
};

}  // namespace

std::unique_ptr<Rig> make_real_rig() {
  return std::make_unique<WaylandRig>();
}

}  // namespace sindarin::test
