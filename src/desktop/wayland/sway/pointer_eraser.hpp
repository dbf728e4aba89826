#pragma once

#include "desktop/wayland/sway/pointer.hpp"
#include "desktop/wayland/sway/screen_copy.hpp"

namespace sindarin::wayland::sway {

// Where no graphics card keeps the pointer apart, sway draws it among the pixels, and only the surface under it may
// hide it. So where the script has left it, it is borrowed for one frame, and that frame's pixels go in its place. The
// program sees it leave and come back to the same spot. That restarts a tooltip's delay, so it is done ever less often.
class PointerEraser final : public ScreenPort {
 public:
  // The pointer is there from when the script first uses it.
  PointerEraser(wire::Display& display, const wire::Outputs& outputs, const MonitorMap& map,
                std::optional<Pointer>& pointer)
      : copy_(display, outputs, map), map_(map), pointer_(pointer) {}

  ImageView grab(std::size_t monitor, const Region& region) override;
  std::int64_t cost_of_grab() override { return copy_.cost_of_grab(); }
  std::vector<Change> take_changes() override { return copy_.take_changes(); }
  Duration trust_in_changes() override { return copy_.trust_in_changes(); }

 private:
  // From one use of the pointer to the next.
  struct Rest {
    Spot spot;
    std::size_t monitor = 0;
    Point tip;    // These two are in that monitor's pixels.
    Region area;  // All that the pointer may cover.
    Image shown;  // The area with the pointer, and then without it.
    Image bare;
    int looks = 0;
    std::chrono::steady_clock::time_point last_look;
  };

  void follow_pointer();
  [[nodiscard]] bool is_look_due(const Image& shown, const Region& region) const;
  bool look_under();

  ScreenCopy copy_;
  const MonitorMap& map_;
  std::optional<Pointer>& pointer_;
  std::optional<bool> is_drawn_;
  std::uint64_t uses_ = 0;
  std::optional<Rest> rest_;
  Image mended_;
};

}  // namespace sindarin::wayland::sway
