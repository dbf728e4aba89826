#pragma once

#include <condition_variable>
#include <mutex>
#include <vector>

#include "desktop/wayland/ports/compositor.hpp"

namespace sindarin::wayland::gnome {

// The latest picture of each monitor, from a stream that sends one whenever it changes.
class Frames final : public ScreenPort {
 public:
  Frames(std::span<const Monitor> monitors, Stop& stop);

  // From the stream's thread.
  void show(std::size_t monitor, ImageView frame);

  // Waits for the monitor's first picture.
  ImageView grab(std::size_t monitor, const Region& region) override;
  std::int64_t cost_of_grab() override { return 100; }
  std::vector<Change> take_changes() override;
  Duration trust_in_changes() override { return forever; }

 private:
  struct Picture {
    Image image;  // It has no pixels until the first frame.
    std::vector<Region> changes;
  };

  void await_first_frame(std::unique_lock<std::mutex>& lock, const Picture& picture);

  Stop& stop_;
  std::mutex mutex_;
  std::condition_variable has_frame_;
  std::vector<Picture> pictures_;
  bool is_change_news_ = false;
  std::vector<std::uint32_t> grabbed_;
};

}  // namespace sindarin::wayland::gnome
