#pragma once

#include <cstdint>
#include <memory>
#include <optional>

namespace sindarin {

// With a seed, the same numbers on every system.
class Random {
 public:
  explicit Random(std::optional<std::uint64_t> seed);
  ~Random();

  // From 0 to `most`, both included, with no bias; 0 if `most` is negative.
  std::int64_t up_to(std::int64_t most) { return between(0, most); }
  // The same from `least`, which it is if `most` is lower.
  std::int64_t between(std::int64_t least, std::int64_t most);

 private:
  struct Engine;
  std::optional<std::uint64_t> seed_;
  std::unique_ptr<Engine> engine_;  // Made at first use.
};

}  // namespace sindarin
