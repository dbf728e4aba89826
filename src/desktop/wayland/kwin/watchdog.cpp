#include "desktop/wayland/kwin/watchdog.hpp"

#include <linux/input-event-codes.h>
#include <sys/wait.h>

#include <csignal>

#include "desktop/wayland/kwin/global_shortcuts.hpp"
#include "desktop/wayland/kwin/script.hpp"

namespace sindarin::wayland::kwin {

Watchdog::Watchdog(int claims, const std::string& script) : helper_(posix::spawn_helper(process_name, claims)) {
  std::ignore = helper_.channel.send_word(script);
}

void Watchdog::note_down(const Codes& codes) const {
  posix::Channel::Words words;
  for (const std::uint32_t code : codes) words.push_back(std::to_string(code));
  std::ignore = helper_.channel.send(words);
}

void Watchdog::dismiss() const {
  if (waitpid(helper_.process, nullptr, WNOHANG) != 0) return;
  kill(helper_.process, SIGKILL);
  waitpid(helper_.process, nullptr, 0);
}

void be_watchdog(const posix::Channel& run, posix::Descriptor claims) {
  const std::optional<posix::Channel::Words> script = run.receive();
  Codes down;
  while (const std::optional<posix::Channel::Words> words = run.receive()) {
    down.clear();
    for (const std::string& word : *words) down.insert(to_number(word));
  }

  Stop stop;
  wire::Patience patience(stop, "KWin", std::chrono::hours(24));
  FirstFailure failure;
  if (!down.empty()) {
    failure.attempt([&] {
      wire::Display display(patience);
      FakeInput input(display, [](const Codes&) {});
      input.release(down);
      // KWin 6 has released the buttons itself, but programs heed that only at the end of the pointer's next event.
      if (input.is_kwin_6() && *down.rbegin() >= BTN_MISC) input.request("pointer_motion", {0.0, 0.0});
    });
  }
  KwinBus bus(patience);
  GlobalShortcuts(bus, Claims(std::move(claims))).leave(GlobalShortcuts::Ending::Abrupt);
  if (script) unload_script(bus, script->at(0));
}

}  // namespace sindarin::wayland::kwin
