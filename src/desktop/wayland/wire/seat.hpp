#pragma once

#include "desktop/wayland/wire/display.hpp"

namespace sindarin::wayland::wire {

// The compositor's first seat, and the keymaps that it gives to programs.
class Seat {
 public:
  enum class Device : std::uint8_t { Pointer = 1, Keyboard = 2 };
  // It is called as a Handler is.
  using OnKeymap = std::function<void(std::string text)>;

  explicit Seat(Display& display, OnKeymap on_keymap = {});

  [[nodiscard]] const Proxy& proxy() const { return seat_; }
  [[nodiscard]] bool has(Device device) const { return (devices_ & static_cast<std::uint32_t>(device)) != 0; }

 private:
  void note_devices(std::uint32_t devices);
  void read_keymap(const Event& event) const;

  OnKeymap on_keymap_;
  std::atomic<std::uint32_t> devices_ = 0;
  Proxy keyboard_;
  Proxy seat_;
};

}  // namespace sindarin::wayland::wire
