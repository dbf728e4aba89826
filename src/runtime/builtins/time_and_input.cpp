#include <algorithm>

#include "runtime/builtins/host.hpp"
#include "runtime/builtins/messages.hpp"

namespace sindarin {
namespace {

std::int64_t millis(Host& host) {
  const Duration elapsed = host.services.timeline.elapsed();
  host.note_read();
  return elapsed / std::chrono::milliseconds(1);
}

Point pointer(Host& host) {
  host.note_read();
  return host.services.desktop.user.pointer() - host.services.attachment.origin();
}

bool pressed(Host& host, const Chord& keys) {
  const bool all_held = !keys.keys().empty() && std::ranges::all_of(keys.keys(), [&](Key key) {
    return host.services.desktop.user.is_pressing(key);
  });
  host.note_read();
  return all_held;
}

}  // namespace

void declare_time_builtins(const Declarations& declare) {
  declare.add<millis>({"millis", "", msg::help_millis, "millis() >= 0"});
}

void declare_input_state_builtins(const Declarations& declare) {
  declare.add<pointer>({"pointer", "", msg::help_pointer, "click left pointer()"});
  declare.add<pressed>({"pressed", "keys", msg::help_pressed, "if pressed('shift') beep"});
}

}  // namespace sindarin
