#include "desktop/wayland/wire/seat.hpp"

#include <sys/mman.h>

#include <cstring>

#include "desktop/wayland/wire/core.hpp"

namespace sindarin::wayland::wire {

Seat::Seat(Display& display, OnKeymap on_keymap) : on_keymap_(std::move(on_keymap)) {
  {
    const Display::Lock lock = display.lock();
    seat_ = display.bind(core::seat(), [this](const Event& event) {
      if (event.name == "capabilities") note_devices(event.values[0].u);
    });
  }
  display.sync();
  if (on_keymap_) display.sync();  // The keyboard was only asked for during the first.
}

void Seat::note_devices(std::uint32_t devices) {
  devices_ = devices;
  if (!has(Device::Keyboard)) {
    keyboard_ = {};
  } else if (on_keymap_ && !keyboard_) {
    keyboard_ = seat_.make(core::keyboard(), "get_keyboard", {NewObject{}}, [this](const Event& event) {
      if (event.name == "keymap") read_keymap(event);
    });
  }
}

void Seat::read_keymap(const Event& event) const {
  constexpr std::uint32_t xkb_text = 1;
  const posix::Descriptor file(event.values[1].h);
  const std::size_t size = event.values[2].u;
  if (event.values[0].u != xkb_text) return;
  void* const memory = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.get(), 0);
  if (memory == MAP_FAILED) return;
  const char* const text = static_cast<const char*>(memory);
  on_keymap_(std::string(text, strnlen(text, size)));
  munmap(memory, size);
}

}  // namespace sindarin::wayland::wire
