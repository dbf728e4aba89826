// The keys that stop and pause a run, as the user chooses them.
#pragma once

#include <QBoxLayout>

#include "base/values/key.hpp"
#include "studio/kit/settings.hpp"

namespace sindarin::studio {

struct RunKeys {
  Key stop = Key::Pause;
  std::optional<Key> pause;  // Never the same as the other.
};

// Those of the settings, or else of the environment. Throws a Failure if that names a bad stop key.
RunKeys run_keys_of(const Settings& settings);

// The lists "stop_key" and "pause_key", after their labels. A choice is saved at once.
void add_run_key_lists(QBoxLayout* row, Settings& settings);

}  // namespace sindarin::studio
