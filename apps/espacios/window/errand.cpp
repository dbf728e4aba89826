#include "espacios/window/errand.hpp"

namespace sindarin::espacios {

void Errand::start(std::function<Ending(const std::stop_token&)> work) {
  cancel();
  is_busy_ = true;
  // The new thread waits for the old one, so that the window never does.
  worker_ = std::jthread([this, work = std::move(work), asked_at = changes_,
                          earlier = std::move(worker_)](const std::stop_token& stop) mutable {
    earlier = {};
    QMetaObject::invokeMethod(
        this,
        [this, asked_at, end = work(stop)] {
          if (asked_at != changes_) return;
          is_busy_ = false;
          end();
        },
        Qt::QueuedConnection);
  });
}

void Errand::cancel() {
  ++changes_;
  worker_.request_stop();
  is_busy_ = false;
}

}  // namespace sindarin::espacios
