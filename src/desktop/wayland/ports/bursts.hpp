#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

namespace sindarin::wayland {

// Paces text. A compositor disconnects a program whose socket has filled up, which a long text at full speed would do
// to any.
class Bursts {
 public:
  // How many strokes may be sent now.
  [[nodiscard]] std::size_t room() {
    if (const auto now = std::chrono::steady_clock::now(); now >= start_ + time_per_burst) {
      start_ = now;
      sent_ = 0;
    }
    return strokes_per_burst - std::min(sent_, strokes_per_burst);
  }
  void note_sent(std::size_t strokes) { sent_ += strokes; }

 private:
  static constexpr std::size_t strokes_per_burst = 32;
  static constexpr std::chrono::milliseconds time_per_burst{30};

  std::chrono::steady_clock::time_point start_;
  std::size_t sent_ = 0;
};

}  // namespace sindarin::wayland
