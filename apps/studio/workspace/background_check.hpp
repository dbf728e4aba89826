#pragma once

#include <QTimer>
#include <functional>
#include <thread>

#include "tooling/assist/checked_text.hpp"

namespace sindarin::studio {

class Workspace;

// Checks the current script on a thread of its own, once the typing pauses.
class BackgroundCheck final : public QObject {
 public:
  explicit BackgroundCheck(Workspace& workspace);

  void start_soon() { timer_.start(); }

 private:
  void start();

  Workspace& workspace_;
  QTimer timer_;
  bool is_busy_ = false;
  // A long script takes a while to free, so that is left to the next check's thread.
  std::shared_ptr<const assist::CheckedText> spent_;
  std::jthread thread_;
};

}  // namespace sindarin::studio
