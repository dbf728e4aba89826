#pragma once

#include "system/sound/speaker.hpp"

namespace sindarin::wayland {

// A short tone, for a compositor that has no bell.
class Bell {
 public:
  Bell() = default;
  // A macro that ends with a beep is still heard.
  ~Bell();
  Bell(const Bell&) = delete;
  Bell& operator=(const Bell&) = delete;

  void ring();

 private:
  std::shared_ptr<const Sound> tone_;
  Speaker speaker_;
};

}  // namespace sindarin::wayland
