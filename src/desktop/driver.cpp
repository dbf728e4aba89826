#include "desktop/driver.hpp"

#include "desktop/unavailable.hpp"

namespace sindarin {

void DesktopDriver::require(Ability ability) const {
  for (const Lack& lack : lacks()) {
    if (lack.ability == ability) throw DesktopUnavailable(lack.cause, lack.hint);
  }
}

std::unique_ptr<RunDesktop> DesktopDriver::open(system::ThisProcess& process, const DesktopChoice& choice,
                                                TextSink& prompts, const Report& report) {
  if (choice.private_desktop) require(Ability::PrivateDesktop);
  return open_for_run(process, choice, prompts, report);
}

std::optional<Picked> DesktopDriver::pick(system::ThisProcess& process, Key stop_key, const Report& report,
                                          const std::function<void()>& on_ready) {
  require(Ability::Picking);
  return await_click(process, stop_key, report, on_ready);
}

std::vector<UserEvent> DesktopDriver::record(system::ThisProcess& process, const RecordingChoice& choice,
                                             const Report& report, const OnRecording& on_ready) {
  require(Ability::Recording);
  if (choice.is_private) require(Ability::PrivateDesktop);
  return hear_user(process, choice, report, on_ready);
}

}  // namespace sindarin
