#include "desktop/wayland/parts/session.hpp"

#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/wayland/parts/messages.hpp"
#include "desktop/wayland/ports/messages.hpp"

namespace sindarin::wayland {

std::vector<Shortcut> shortcuts_for(const xkb::Keymap& keymap, Key key) {
  const xkb::KeyCodes codes = keymap.codes_giving(std::array{xkb::keysyms_of(key).front()});
  std::vector<Shortcut> shortcuts;
  for (const xkb::KeyCode code : keymap.codes()) {
    if (codes[code]) shortcuts.push_back({.code = code, .keysym = keymap.meaning(code, {}).keysym});
  }
  return shortcuts;
}

Session::Session(CompositorKind& kind, Stop& stop, Settings settings)
    : kind_(kind), stop_(stop), settings_(std::move(settings)) {
  if (std::unique_ptr<Compositor> compositor = kind_.connect(stop_, {})) arm(std::move(compositor));
}

void Session::arm(std::unique_ptr<Compositor> compositor) {
  const std::shared_ptr<xkb::CompiledKeymap> keymap = compositor->keys().state().keymap;
  std::vector<Shortcut> stopping = shortcuts_for(keymap->layout().keymap(), settings_.stop_key);
  if (stopping.empty())
    throw FatalFailure(msg::stop_key_absent(in_quotes(key_name(settings_.stop_key))),
                       by_audience(msg::choose_stop_key(), msg::choose_stop_key_in_terminal()));
  compositor->shortcuts().bind(ShortcutPort::Purpose::Stop, std::move(stopping),
                               [&stop = stop_](const Shortcut&) { stop.request(StopCause::User); });
  if (const std::optional<PauseKey> pause_key = settings_.pause_key) {
    std::vector<Shortcut> pausing = shortcuts_for(keymap->layout().keymap(), pause_key->key);
    if (pausing.empty())
      throw FatalFailure(msg::pause_key_absent(in_quotes(key_name(pause_key->key))),
                         by_audience(msg::choose_pause_key(), msg::choose_pause_key_in_terminal()));
    compositor->shortcuts().bind(ShortcutPort::Purpose::Pause, std::move(pausing),
                                 [pause = pause_key->pause](const Shortcut&) { pause->toggle(); });
  }
  compositor_ = std::move(compositor);
}

Compositor& Session::compositor() {
  if (compositor_) return *compositor_;
  if (refusal_) throw DesktopUnavailable(*refusal_);
  try {
    std::unique_ptr<Compositor> compositor = kind_.connect(stop_, settings_.on_asking);
    if (!compositor) {
      check_for_stop();
      throw DesktopUnavailable(msg::consent_not_given());
    }
    arm(std::move(compositor));
  } catch (const DesktopUnavailable& failure) {
    refusal_ = failure;  // So that `on stop` does not ask again.
    throw;
  }
  return *compositor_;
}

Message way_round() {
  return by_audience(msg::way_round_wayland(), msg::way_round_wayland_in_terminal());
}

}  // namespace sindarin::wayland
