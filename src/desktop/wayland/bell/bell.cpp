#include "desktop/wayland/bell/bell.hpp"

#include <cmath>
#include <numbers>
#include <thread>

namespace sindarin::wayland {

Bell::~Bell() {
  for (int waits = 0; waits < 60 && speaker_.is_playing(); ++waits)
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
}

void Bell::ring() {
  if (!tone_) {
    constexpr int rate = 44'100;
    constexpr int length = rate / 10;
    constexpr double pitch = 880;
    Sound tone{.rate = rate, .channels = 1};
    for (int at = 0; at < length; ++at) {
      const double loudness = 8000 * std::sin(std::numbers::pi * at / length);
      tone.samples.push_back(static_cast<std::int16_t>(loudness * std::sin(2 * std::numbers::pi * pitch * at / rate)));
    }
    tone_ = std::make_shared<const Sound>(std::move(tone));
  }
  speaker_.play(tone_);
}

}  // namespace sindarin::wayland
