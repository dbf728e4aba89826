#pragma once

#include "system/sound/speaker.hpp"

namespace sindarin::wayland::sway {

// sway has no bell, so this plays a short tone.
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

}  // namespace sindarin::wayland::sway
