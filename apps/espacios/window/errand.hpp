#pragma once

#include <QObject>
#include <functional>
#include <thread>

namespace sindarin::espacios {

// Does one piece of work at a time on a thread of its own, so that the window never waits.
class Errand final : public QObject {
 public:
  // `work` takes a stop token. What it gives goes to `deliver` on the window's thread. Earlier work is dropped.
  template <typename Work, typename Deliver>
  void run(const Work& work, const Deliver& deliver) {
    start([=](const std::stop_token& stop) -> Ending { return [deliver, result = work(stop)] { deliver(result); }; });
  }
  // A result that is on its way is dropped.
  void cancel();
  [[nodiscard]] bool is_busy() const { return is_busy_; }

 private:
  using Ending = std::function<void()>;
  void start(std::function<Ending(const std::stop_token&)> work);

  int changes_ = 0;
  bool is_busy_ = false;
  std::jthread worker_;
};

}  // namespace sindarin::espacios
