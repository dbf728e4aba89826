#include "desktop/win32/recording/picking.hpp"

#include "desktop/win32/access/access.hpp"
#include "desktop/win32/keys/keys.hpp"
#include "desktop/win32/listening/stop_key.hpp"
#include "desktop/win32/screen/gdi_screen.hpp"

namespace sindarin::win32 {

std::optional<Picked> pick_a_point(ConsoleStop& stop, Key stop_key, const std::function<void()>& on_ready) {
  require_unlocked();
  const Handle clicked = make_event(Reset::ByHand);
  std::optional<Hooks::Heard> press;
  {
    const StopKey key(stop_key);
    const Hooks hooks(key.codes(), [&](const Hooks::Heard& heard, const Hooks&) {
      if (key.is_pressed_in(heard)) {
        stop.request(StopCause::User);
        return StopKey::must_be_swallowed();
      }
      if (press && heard.kind == UserEvent::Kind::Up && heard.code == press->code) SetEvent(clicked.get());
      if (press || heard.kind != UserEvent::Kind::Down || !is_mouse_button(named_key_of(heard.code).value_or(Key{})))
        return false;
      press = heard;
      return true;
    });
    on_ready();
    stop.await(clicked.get(), INFINITE);
  }
  if (stop.requested()) return std::nullopt;
  GdiScreen screen;
  const Point point = screen.nearest_to(press->pointer);  // At an edge, a hook hears of where the mouse was heading.
  return Picked{.point = point, .color = screen.pixel(point)};
}

}  // namespace sindarin::win32
