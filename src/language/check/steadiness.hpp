#pragma once

#include <optional>
#include <vector>

#include "language/check/analysis.hpp"

namespace sindarin {

// A condition is steady if it reads only variables and the screen, and changes nothing. Looking at it again is then of
// no use until one of those has changed.
class Steadiness {
 public:
  explicit Steadiness(const Analysis& analysis) : analysis_(analysis) {}

  bool is_steady(const tree::Expression& condition);

 private:
  // What a piece of code does itself, and the functions that it leaves the rest to.
  struct Findings {
    bool is_steady = true;
    std::vector<std::uint32_t> callees;
  };

  void examine(const tree::Expression& expression, Findings& findings) const;
  void examine(const tree::Statement& statement, Findings& findings) const;
  [[nodiscard]] std::vector<bool> find_steady_functions() const;

  const Analysis& analysis_;
  std::optional<std::vector<bool>> steady_functions_;
};

}  // namespace sindarin
