#include "runtime/triggers/triggers.hpp"

#include <stdexcept>

#include "runtime/triggers/every.hpp"
#include "runtime/triggers/key.hpp"
#include "runtime/triggers/signal.hpp"
#include "runtime/triggers/stop.hpp"
#include "runtime/triggers/when.hpp"

namespace sindarin {

std::unique_ptr<Trigger> make_trigger(TriggerId id, Services& services, TaskList& tasks) {
  switch (id) {
    case TriggerId::Key: return std::make_unique<KeyTrigger>(services, tasks);
    case TriggerId::Every: return std::make_unique<EveryTrigger>(services, tasks);
    case TriggerId::Signal: return std::make_unique<SignalTrigger>(services, tasks);
    case TriggerId::Stop: return std::make_unique<StopTrigger>(tasks);
    case TriggerId::When: return std::make_unique<WhenTrigger>(services, tasks);
  }
  throw std::logic_error("no such trigger");
}

}  // namespace sindarin
