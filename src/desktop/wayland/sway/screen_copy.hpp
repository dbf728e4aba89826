#pragma once

#include "desktop/wayland/ports/compositor.hpp"
#include "desktop/wayland/sway/capture.hpp"

namespace sindarin::wayland::sway {

// A copy has to wait for sway's next frame. So each monitor is watched for changes, by a copy of a few pixels that sway
// holds back until there is one, and while there is none the last picture is read again.
class ScreenCopy final : public ScreenPort {
 public:
  // The two are in the same order.
  ScreenCopy(wire::Display& display, const wire::Outputs& outputs, const MonitorMap& map);

  ImageView grab(std::size_t monitor, const Region& region) override;
  std::int64_t cost_of_grab() override { return 2'000'000; }
  std::vector<Change> take_changes() override;
  Duration trust_in_changes() override;
  // The next grab waits for a frame.
  void forget_pictures();

 private:
  struct Watched {
    Watched(ScreenCopy& screen, std::size_t index);

    const wire::OutputFacts& facts;
    const Monitor& monitor;
    std::vector<Region> changes;
    std::uint64_t reports = 0;
    Region held;                           // What the picture is of.
    std::optional<std::uint64_t> held_at;  // The reports before it, if the watch was waiting by then.
    Capture picture;
    Capture watch;
  };

  static void keep_watching(Watched& watched);
  void note_report(Watched& watched);
  void take_picture(Watched& watched, const Region& region);

  wire::Display& display_;
  const wire::Outputs& outputs_;
  const MonitorMap& map_;
  wire::Proxy manager_;
  wire::Proxy shm_;
  bool rings_ = false;
  Image scratch_;
  std::deque<Watched> watched_;
};

}  // namespace sindarin::wayland::sway
