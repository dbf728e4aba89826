#pragma once

#include <functional>

#include "base/values/geometry.hpp"
#include "base/values/key.hpp"

namespace sindarin {

class KeyFilter;

// What the user's own hands do. The script's input never shows here, except in where the pointer is.
class User {
 public:
  virtual ~User() = default;

  virtual Point pointer() = 0;
  // Also for the mouse's buttons. Throws a Failure unless the desktop tells of that key.
  virtual bool is_pressing(Key key) = 0;
  virtual bool tells_of(Key /*key*/) { return true; }
  bool is_seen_pressing(Key key) { return tells_of(key) && is_pressing(key); }
  // Lends the filter through which the user's keys go, and then does what it asks. The first call starts the
  // listening. Keys wait meanwhile, so `use` must be quick. Each firing is news for Clock::wait_for_news.
  virtual void use_filter(const std::function<void(KeyFilter&)>& use) = 0;
  [[nodiscard]] virtual bool is_listening() const = 0;

  void if_listening(const std::function<void(KeyFilter&)>& use) {
    if (is_listening()) use_filter(use);
  }
};

}  // namespace sindarin
