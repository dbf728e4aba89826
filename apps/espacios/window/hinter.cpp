#include "espacios/window/hinter.hpp"

namespace sindarin::espacios {

void Hinter::ask(const Game& game, std::function<void(const Hint&)> show) {
  if (std::exchange(is_thinking_, true)) return;
  // The new thread waits for the old one, so that the window never does.
  thinker_ = std::jthread([this, game = game, show = std::move(show), asked_at = changes_,
                           earlier = std::move(thinker_)](std::stop_token stop) mutable {
    earlier = {};
    const Hint hint = advisor_.advise(game, {.time = std::chrono::seconds(5), .stop = std::move(stop)});
    QMetaObject::invokeMethod(
        this,
        [=, this] {
          if (asked_at != changes_) return;
          is_thinking_ = false;
          show(hint);
        },
        Qt::QueuedConnection);
  });
}

void Hinter::cancel() {
  ++changes_;
  thinker_.request_stop();
  is_thinking_ = false;
}

}  // namespace sindarin::espacios
