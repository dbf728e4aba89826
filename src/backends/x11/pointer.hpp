#pragma once

#include "backends/x11/connection.hpp"
#include "base/geometry.hpp"
#include "base/key.hpp"

namespace sindarin::x11 {

// The mouse, through XTEST.
class Pointer {
 public:
  explicit Pointer(const Connection& connection) : connection_(connection) {}

  void move(Point point) const;
  void set(Button button, bool down) const;
  [[nodiscard]] bool is_down(Button button) const;

 private:
  const Connection& connection_;
};

}  // namespace sindarin::x11
