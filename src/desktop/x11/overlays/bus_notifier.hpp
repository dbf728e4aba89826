#pragma once

#include <chrono>

#include "desktop/overlays.hpp"
#include "system/posix/bus.hpp"

namespace sindarin::x11 {

class BusNotifier final : public Notifier {
 public:
  void show(const std::string& title, const std::string& text) override;
  State poll() override;

 private:
  enum class Step : std::uint8_t { None, AskingWhatItCan, Showing };

  std::unique_ptr<posix::Bus> bus_;
  Step step_ = Step::None;
  std::chrono::steady_clock::time_point give_up_at_;
  std::string title_;
  std::string text_;
};

}  // namespace sindarin::x11
