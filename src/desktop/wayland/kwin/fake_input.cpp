#include "desktop/wayland/kwin/fake_input.hpp"

#include <linux/input-event-codes.h>

#include "desktop/wayland/kwin/protocol.hpp"

namespace sindarin::wayland::kwin {

bool offers_kwin_6(wire::Display& display) {
  return !display.globals(protocol::newer_fake_input()).empty();
}

FakeInput::FakeInput(wire::Display& display, Witness witness)
    : display_(display),
      witness_(std::move(witness)),
      device_(display.bind(protocol::fake_input())),
      is_kwin_6_(offers_kwin_6(display)) {
  device_.send("authenticate", {"Sindarin", "Running a macro"});
}

void FakeInput::tell_witness(const Codes& codes) {
  if (codes == maybe_down_) return;
  maybe_down_ = codes;
  witness_(codes);
}

void FakeInput::change(std::span<const Change> changes) {
  Codes at_risk = maybe_down_;
  for (const Change& each : changes) {
    if (each.is_down) at_risk.insert(each.code);
  }
  tell_witness(at_risk);
  {
    const wire::Display::Lock lock = display_.lock();
    for (const auto& [code, is_down] : changes) {
      device_.send(code >= BTN_MISC ? "button" : "keyboard_key", {code, is_down ? 1 : 0});
      if (is_down) {
        held_.insert(code);
      } else {
        held_.erase(code);
      }
    }
  }
  if (display_.try_to_sync()) tell_witness(held_);
}

void FakeInput::release(const Codes& codes) {
  std::vector<Change> changes;
  for (const std::uint32_t code : codes) changes.push_back({code, false});
  change(changes);
}

void FakeInput::request(std::string_view name, wire::Arguments arguments) {
  device_.send(name, arguments);
  display_.try_to_sync();
}

void FakeInput::tap(std::uint32_t code) {
  {
    const wire::Display::Lock lock = display_.lock();
    for (const int state : {1, 0}) device_.send("keyboard_key", {code, state});
  }
  display_.sync();
}

}  // namespace sindarin::wayland::kwin
