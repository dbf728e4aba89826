#pragma once

#include <QObject>
#include <functional>
#include <thread>

namespace sindarin::studio {

// Does one job at a time away from the window's thread. Only the newest job counts.
class BackgroundWork final : public QObject {
 public:
  using Report = std::function<void()>;
  // It must own all that it reads. What it gives is called on the window's thread.
  using Job = std::function<Report()>;

  // A job that is under way ends at its next look for a stop, and its report is dropped.
  void start(Job job);
  void cancel() { start({}); }
  [[nodiscard]] bool is_busy() const { return thread_.joinable(); }

 private:
  void start_next();

  Job next_;
  std::jthread thread_;
};

}  // namespace sindarin::studio
