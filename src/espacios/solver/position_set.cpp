#include "espacios/solver/position_set.hpp"

namespace sindarin::espacios {

void PositionSet::grow() {
  std::vector<Slot> wider(slots_.size() * 2);
  for (const Slot old : slots_) {
    if (old.number == 0) continue;
    std::size_t slot = old.hash & (wider.size() - 1);
    while (wider[slot].number != 0) slot = (slot + 1) & (wider.size() - 1);
    wider[slot] = old;
  }
  slots_ = std::move(wider);
}

}  // namespace sindarin::espacios
