#include "desktop/simulated/simulated_input.hpp"

#include <algorithm>

namespace sindarin {

bool SimulatedInput::press(Key key, const Gate& gate) {
  return gate([&] { keys_.insert(key); });
}

std::size_t SimulatedInput::type(std::u32string_view text, std::size_t most, const Gate& gate) {
  return gate([] {}) ? std::min(text.size(), most) : 0;
}

}  // namespace sindarin
