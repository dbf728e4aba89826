#pragma once

#include <QObject>
#include <functional>
#include <thread>

#include "tooling/assist.hpp"
#include "tooling/script_text.hpp"

namespace sindarin::studio {

struct CheckResult {
  std::vector<Diagnostic> diagnostics;
  Outline outline;
};

CheckResult check_now(const ScriptText& script);

// Checks on a thread of its own, one script at a time.
class BackgroundCheck final : public QObject {
 public:
  [[nodiscard]] bool is_busy() const { return is_busy_; }
  // `done` is called on this object's thread.
  void start(ScriptText script, std::function<void(CheckResult)> done);

 private:
  bool is_busy_ = false;
  std::jthread thread_;
};

}  // namespace sindarin::studio
