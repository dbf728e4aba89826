#include <algorithm>

#include "runtime/builtins/host.hpp"
#include "runtime/builtins/messages.hpp"

namespace sindarin {
namespace {

struct NamedTask {
  std::size_t routine;
};

}  // namespace

template <>
struct native::Mapping<NamedTask> : MappingOf<Type::TaskName> {
  static NamedTask read(Registers frame, Register at) { return {static_cast<std::size_t>(frame.numbers[at.index])}; }
};

namespace {

bool running(Host& host, NamedTask task) {
  return host.services.named_tasks->is_running(task.routine);
}

std::int64_t millis(Host& host) {
  const Duration elapsed = host.services.timeline.elapsed();
  host.note_read();
  return elapsed / std::chrono::milliseconds(1);
}

LocalTime moment_now(Host& host) {
  const LocalTime time = host.services.desktop.clock.local_time();
  host.note_read();
  return time;
}

Point pointer(Host& host) {
  host.note_read();
  return host.services.desktop.user.pointer() - host.services.attachment.origin();
}

bool pressed(Host& host, const Chord& keys) {
  const bool all_held = !keys.keys().empty() && std::ranges::all_of(keys.keys(), [&](Key key) {
    return !is_wheel(key) && host.services.desktop.user.is_pressing(key);
  });
  host.note_read();
  return all_held;
}

}  // namespace

void declare_time_builtins(const Declarations& declare) {
  declare.add<millis>({"millis", "", msg::help_millis, "millis() >= 0"});
  declare.add<moment_now>({"now", "", msg::help_now, "if now().hour >= 22 exit"});
  declare_moment_builtins(declare);
  declare.add<running>({"running", "task", msg::help_running, "task fish { wait 60 }  if not running(fish) start fish"},
                       LookAgain::Never);
}

void declare_input_state_builtins(const Declarations& declare) {
  declare.add<pointer>({"pointer", "", msg::help_pointer, "click left pointer()"});
  declare.add<pressed>({"pressed", "keys", msg::help_pressed, "if pressed('shift') beep"});
}

}  // namespace sindarin
