#pragma once

#include <functional>

#include "espacios/solver/solver.hpp"

namespace sindarin::espacios {

struct Tally {
  std::uint64_t winnable = 0;
  std::uint64_t unwinnable = 0;
  std::uint64_t unknown = 0;

  [[nodiscard]] std::uint64_t total() const { return winnable + unwinnable + unknown; }
  // Wilson's 95% interval for the share of winnable deals, with the unknown ones counted against it and then for it.
  [[nodiscard]] double low() const;
  [[nodiscard]] double high() const;
};

// Each deal gets one of the budget's threads for the whole of its time. `on_progress` is called by one at a time.
Tally survey(DealNumber first, DealNumber last, Rules rules, const Budget& budget,
             const std::function<void(const Tally&)>& on_progress);

}  // namespace sindarin::espacios
