#include "espacios/solver/traits.hpp"

namespace sindarin::espacios {

Weights learned_weights() {
  static constexpr std::array<std::int16_t, traits::count> weights = {
#include "espacios/solver/learned_weights.inc"
  };
  return weights;
}

}  // namespace sindarin::espacios
