#include "runtime/triggers/triggers.hpp"

#include "runtime/triggers/error.hpp"
#include "runtime/triggers/every.hpp"
#include "runtime/triggers/signal.hpp"
#include "runtime/triggers/stop.hpp"
#include "runtime/triggers/time.hpp"
#include "runtime/triggers/user.hpp"
#include "runtime/triggers/when.hpp"

namespace sindarin {

Triggers make_triggers(Services& services, TaskList& tasks) {
  const auto user = std::make_shared<UserTrigger>(services, tasks);
  Triggers triggers;
  for (const TriggerDeclaration& declaration : all_triggers()) {
    std::shared_ptr<Trigger>& trigger = triggers[declaration.id];
    switch (declaration.id) {
      case TriggerId::Key:
      case TriggerId::Release:
      case TriggerId::Hold:
      case TriggerId::Text:
      case TriggerId::Remap: trigger = user; break;
      case TriggerId::Every: trigger = std::make_shared<EveryTrigger>(services, tasks); break;
      case TriggerId::Time: trigger = std::make_shared<TimeTrigger>(services, tasks); break;
      case TriggerId::Signal: trigger = std::make_shared<SignalTrigger>(services, tasks); break;
      case TriggerId::Error: trigger = std::make_shared<ErrorTrigger>(services, tasks); break;
      case TriggerId::Stop: trigger = std::make_shared<StopTrigger>(tasks); break;
      case TriggerId::When: trigger = std::make_shared<WhenTrigger>(services, tasks); break;
    }
  }
  return triggers;
}

}  // namespace sindarin
