#include "desktop/win32/listening/stop_key.hpp"

#include <algorithm>

#include "base/diagnostics/audience.hpp"
#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/win32/access/window_facts.hpp"
#include "desktop/win32/keys/keys.hpp"

namespace sindarin::win32 {

StopKey::StopKey(Key key, std::optional<PauseKey> pause_key)
    : key_(key), pause_key_(pause_key), codes_(codes_of(key, layout_in_use())) {
  if (codes_.empty() || is_mouse_button(key))
    throw Failure(msg::stop_key_absent(in_quotes(key_name(key))),
                  by_audience(msg::choose_stop_key(), msg::choose_stop_key_in_terminal()));
  if (!pause_key) return;
  pause_codes_ = codes_of(pause_key->key, layout_in_use());
  std::erase_if(pause_codes_, [this](UINT code) { return has(code); });
  if (pause_codes_.empty())
    throw Failure(msg::pause_key_absent(in_quotes(key_name(pause_key->key))),
                  by_audience(msg::choose_pause_key(), msg::choose_pause_key_in_terminal()));
  codes_.insert(codes_.end(), pause_codes_.begin(), pause_codes_.end());
}

bool StopKey::has(UINT code) const {
  return std::ranges::count(codes_, code) > 0;
}

bool StopKey::is_pressed_in(const Hooks::Heard& heard) const {
  return heard.kind == UserEvent::Kind::Down && has(heard.code);
}

bool StopKey::must_be_swallowed() {
  return is_own_console(GetForegroundWindow());
}

Hooks::Handler StopKey::handler_for(Stop& stop) const {
  return [this, &stop](const Hooks::Heard& heard, const Hooks& /*hooks*/) {
    if (!is_pressed_in(heard)) return false;
    if (!pause_key_ || std::ranges::count(pause_codes_, heard.code) == 0) {
      stop.request(StopCause::User);
    } else if (!heard.is_repeat) {
      pause_key_->pause->toggle();
    }
    return must_be_swallowed();
  };
}

}  // namespace sindarin::win32
