#pragma once

#include "desktop/wayland/kwin/kwin_bus.hpp"
#include "desktop/wayland/ports/compositor.hpp"

namespace sindarin::wayland::kwin {

// Each read waits for KWin's next frame. It tells of no changes.
class Screenshots final : public ScreenPort {
 public:
  Screenshots(KwinBus& bus, const MonitorMap& monitors) : bus_(bus), monitors_(monitors) {}

  ImageView grab(std::size_t monitor, const Region& region) override;
  std::int64_t cost_of_grab() override { return 1'000'000; }
  std::vector<Change> take_changes() override { return {}; }
  Duration trust_in_changes() override { return std::chrono::milliseconds(10); }

 private:
  void capture(const char* method, std::vector<BusValue> arguments);
  void read_pixels(const posix::Descriptor& pipe);

  KwinBus& bus_;
  const MonitorMap& monitors_;
  Image image_;
};

// KWin has the interface only while it draws with OpenGL.
bool offers_screenshots(KwinBus& bus);

}  // namespace sindarin::wayland::kwin
