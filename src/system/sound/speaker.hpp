#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

namespace sindarin {

struct Sound {
  std::uint32_t rate = 0;
  unsigned channels = 0;              // One or two.
  std::vector<std::int16_t> samples;  // The channels take turns.
};

// Plays one sound at a time on another thread, so a device that does not answer holds nothing up.
class Speaker {
 public:
  Speaker() = default;
  ~Speaker() { silence(); }
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  // In place of any other. If this one is playing it goes on, or an alarm in a loop would never get past its start.
  void play(std::shared_ptr<const Sound> sound);
  void silence();
  [[nodiscard]] bool is_playing() const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

namespace system {

// Each system defines this. It returns at the sound's end, soon after `is_cut` is set, or at once if there is no
// device.
void play_on_device(const Sound& sound, const std::atomic<bool>& is_cut);

}  // namespace system
}  // namespace sindarin
