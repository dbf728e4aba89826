#include "runtime/sight/watches.hpp"

#include <algorithm>

#include "desktop/screen.hpp"

namespace sindarin {

void Watches::note_read(WatcherId watcher, const Region& region) {
  if (!region.empty()) add_change(watches_[watcher].regions, region);
}

void Watches::note_change(const Region& change) {
  const auto overlaps = [&change](const Region& region) { return !overlap(region, change).empty(); };
  for (auto& [watcher, watch] : watches_) {
    if (watch.is_touched || std::ranges::none_of(watch.regions, overlaps)) continue;
    watch.is_touched = true;
    touched_.insert(watcher);
  }
}

void Watches::forget(WatcherId watcher) {
  watches_.erase(watcher);
  touched_.erase(watcher);
}

}  // namespace sindarin
