#include "desktop/x11/x11_desktop.hpp"

#include <xcb/xtest.h>

#include "desktop/x11/devices/users_hands.hpp"
#include "desktop/x11/input/keyboard.hpp"
#include "desktop/x11/input/pointer.hpp"
#include "desktop/x11/messages.hpp"
#include "desktop/x11/screen/xwayland_screen.hpp"
#include "system/messages.hpp"

namespace sindarin::x11 {

// The script's own connection, and the parts that use it.
class X11Desktop::Session {
 public:
  Session(const DisplayAddress& display, Watchdog& watchdog, OwnPressMarker marker, bool is_xwayland)
      : display_(display),
        connection_(display),
        hold_(connection_, watchdog),
        watchdog_(watchdog),
        screen_(open_screen(connection_, is_xwayland)),
        pointer_(connection_, watchdog),
        marker_(std::move(marker)) {}

  Connection& connection() { return connection_; }
  ServerHold& hold() { return hold_; }
  Screen& screen() { return *screen_; }

  Pointer& pointer() {
    connection_.require(xcb_test_id, "XTEST");
    return pointer_;
  }

  Keyboard& keyboard() {
    connection_.require(xcb_test_id, "XTEST");
    return keyboard_ ? *keyboard_ : keyboard_.emplace(display_, connection_, hold_, watchdog_, marker_);
  }

  void end_typing() {
    if (keyboard_) keyboard_->end_typing();
  }

 private:
  DisplayAddress display_;
  Connection connection_;
  ServerHold hold_;
  Watchdog& watchdog_;
  std::unique_ptr<Screen> screen_;
  Pointer pointer_;
  OwnPressMarker marker_;
  std::optional<Keyboard> keyboard_;
};

X11Desktop::X11Desktop(Settings settings, Watchdog& watchdog, Stop& stop)
    : settings_(std::move(settings)),
      watchdog_(watchdog),
      stop_(stop),
      clipboard_(settings_.display, [this]() -> Connection& { return session().connection(); }),
      windows_([this]() -> Connection& { return session_to_look().connection(); },
               [this]() -> ServerHold& { return session_to_look().hold(); }) {
  const auto on_server_lost = [this, &stop] {
    if (in_use_ || settings_.is_private) stop.request(StopCause::DesktopLost);
  };
  try {
    stop_key_ = std::make_unique<StopKey>(
        settings_.display, settings_.stop_key,
        StopKey::Handlers{.pressed = [&stop] { stop.request(StopCause::User); }, .server_lost = on_server_lost},
        settings_.pause_key);
    if (!settings_.refusal && stop_key_->is_on_xwayland())
      settings_.refusal.emplace(msg::xwayland_alone(), msg::name_the_compositor());
  } catch (const DesktopUnavailable& failure) {
    why_unavailable_ = settings_.refusal.value_or(failure);
  }
}

X11Desktop::~X11Desktop() = default;

X11Desktop::Session& X11Desktop::session() {
  if (settings_.refusal) throw DesktopUnavailable(*settings_.refusal);
  return session_to_look();
}

X11Desktop::Session& X11Desktop::session_to_look() {
  if (session_) return *session_;
  in_use_ = true;
  // Never without the stop key, even if a server has turned up since.
  if (why_unavailable_) throw DesktopUnavailable(*why_unavailable_);
  if (!stop_key_->is_listening()) throw DesktopUnavailable(msg::desktop_lost());
  if (settings_.refusal && settings_.on_first_look) settings_.on_first_look(settings_.refusal->hint());
  session_ = std::make_unique<Session>(settings_.display, watchdog_, stop_key_->marker(), stop_key_->is_on_xwayland());
  return *session_;
}

void X11Desktop::move(Point point) {
  session().pointer().move(point);
}

void X11Desktop::move_by(Point step) {
  session().pointer().move_by(step);
}

bool X11Desktop::can_press(Button button) {
  return session().pointer().can_press(button);
}

bool X11Desktop::press(Button button, std::optional<Point> at) {
  return session().pointer().press(button, at);
}

void X11Desktop::release(Button button, std::optional<Point> at) {
  session().pointer().release(button, at);
}

bool X11Desktop::holds(Button button) {
  return session().pointer().holds(button);
}

bool X11Desktop::press(Key key, const Gate& gate) {
  return session().keyboard().press(key, gate);
}

void X11Desktop::release(Key key) {
  session().keyboard().release(key);
}

bool X11Desktop::holds(Key key) {
  return session().keyboard().holds(key);
}

std::size_t X11Desktop::type(std::u32string_view text, std::size_t most, const Gate& gate) {
  return session().keyboard().type(text, most, gate);
}

bool X11Desktop::has_text_arrived() {
  return !session_ || session_->keyboard().has_text_arrived();
}

void X11Desktop::end_typing() {
  if (session_) session_->end_typing();
}

void X11Desktop::set_aside(const Chord& modifiers) {
  session().keyboard().set_aside(modifiers);
}

void X11Desktop::beep() {
  xcb_bell(session().connection().get(), 0);
  session_->connection().sync();
}

void X11Desktop::finish() {
  if (!session_) return;
  session_->connection().sync();
  session_->connection().note_events();
}

std::span<const Region> X11Desktop::monitors() {
  return session_to_look().screen().monitors();
}

Color X11Desktop::pixel(Point point) {
  return session_to_look().screen().pixel(point);
}

ImageView X11Desktop::grab(const Region& region) {
  return session_to_look().screen().grab(region);
}

std::int64_t X11Desktop::cost_of_grab() {
  return session_to_look().screen().cost_of_grab();
}

std::vector<Region> X11Desktop::take_changes() {
  return session_to_look().screen().take_changes();
}

Duration X11Desktop::trust_in_changes() {
  return session_to_look().screen().trust_in_changes();
}

int X11Desktop::news_descriptor() const {
  return session_ ? session_->connection().news_descriptor() : -1;
}

bool X11Desktop::take_news() {
  return session_->connection().take_news();
}

void X11Desktop::scroll(Direction direction) {
  session().pointer().scroll(direction);
}

Point X11Desktop::pointer() {
  return session().pointer().position();
}

bool X11Desktop::is_pressing(Key key) {
  Session& own = session();
  return is_mouse_button(key) ? user_holds_button(own.connection(), key, own.pointer().held_numbers())
                              : user_holds_key(own.connection(), key, own.keyboard().held_codes());
}

void X11Desktop::use_filter(const std::function<void(KeyFilter&)>& use) {
  if (!listener_) {
    Keyboard& keyboard = session().keyboard();
    listener_ =
        std::make_unique<KeyListener>(settings_.display, settings_.stop_key, stop_key_->marker(), watchdog_, stop_);
    listener_->leave_out(windows_.left_out());
    keyboard.inform(*listener_);
    session().pointer().inform(listener_->window());
  }
  listener_->use_filter(use);
}

}  // namespace sindarin::x11
