#include "base/values/random.hpp"

#include <bit>
#include <random>

namespace sindarin {

struct Random::Engine : std::mt19937_64 {
  using std::mt19937_64::mt19937_64;
};

Random::Random(std::optional<std::uint64_t> seed) : seed_(seed) {}
Random::~Random() = default;

std::int64_t Random::between(std::int64_t least, std::int64_t most) {
  if (most <= least) return least;
  if (!engine_) engine_ = std::make_unique<Engine>(seed_ ? *seed_ : std::random_device()());
  // The standard's distributions differ from one library to the next; its engines do not.
  const auto limit = static_cast<std::uint64_t>(most) - static_cast<std::uint64_t>(least);
  while (true) {
    const std::uint64_t drawn = (*engine_)() >> std::countl_zero(limit);
    if (drawn <= limit) return static_cast<std::int64_t>(static_cast<std::uint64_t>(least) + drawn);
  }
}

}  // namespace sindarin
