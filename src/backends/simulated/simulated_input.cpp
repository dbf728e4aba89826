#include "backends/simulated/simulated_input.hpp"

#include <algorithm>

namespace sindarin {

bool SimulatedInput::press(Key key) {
  keys_.insert(key);
  return true;
}

std::size_t SimulatedInput::type(std::u32string_view text, std::size_t most) {
  return std::min(text.size(), most);
}

}  // namespace sindarin
