#pragma once

#include <QObject>
#include <functional>
#include <thread>

#include "espacios/solver/advisor.hpp"

namespace sindarin::espacios {

// Looks for a hint on a thread of its own.
class Hinter final : public QObject {
 public:
  // It does nothing while it is looking already.
  void ask(const Game& game, std::function<void(const Hint&)> show);
  // The table has changed, so a hint that is on its way is dropped.
  void cancel();

 private:
  Advisor advisor_;
  int changes_ = 0;
  bool is_thinking_ = false;
  std::jthread thinker_;
};

}  // namespace sindarin::espacios
