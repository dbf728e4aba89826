#include "runtime/services/services.hpp"

#include <algorithm>

namespace sindarin {
namespace {

bool asks_what_was_sent(const Library& library) {
  return std::ranges::any_of(library.scripts(),
                             [](const auto& entry) { return entry.second->builtins_used.contains("sent"); });
}

}  // namespace

Services::Services(Library& scripts, const Desktop& target, const RunSettings& wishes,
                   std::function<void(Message)> on_warning)
    : library(scripts),
      desktop(target),
      settings(wishes),
      warn(std::move(on_warning)),
      world{.linker = library,
            .workspace = {.random = Random(settings.seed)},
            .find_persistent = [this](const Source& source, const PersistentName& name) -> Variable& {
              return storage.find(source, name);
            },
            .find_settings = [this](const Source& source) { return setting_values.of(source); }},
      trace(settings.traces, desktop.stage != nullptr && asks_what_was_sent(library)),
      rooms(library, storage, timeline, trace, world.workspace.random,
            {.printed = settings.printed, .report = settings.report}) {}

}  // namespace sindarin
