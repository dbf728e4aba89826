#include "studio/pictures/background_work.hpp"

#include <utility>

#include "base/long_work.hpp"

namespace sindarin::studio {
namespace {

struct JobDropped : std::exception {};

class JobOverseer final : public Overseer {
 public:
  explicit JobOverseer(std::stop_token stop) : stop_(std::move(stop)) {}

  void check() override {
    if (stop_.stop_requested()) throw JobDropped();
  }
  [[nodiscard]] bool is_in_haste() const override { return false; }

 private:
  std::stop_token stop_;
};

BackgroundWork::Report do_until_stopped(const BackgroundWork::Job& job, const std::stop_token& stop) {
  JobOverseer overseer(stop);
  const Oversight oversight(overseer);
  try {
    return job();
  } catch (const JobDropped&) {
    return {};
  } catch (const std::bad_alloc&) {
    // A preview is not worth the user's unsaved text.
    return {};
  }
}

}  // namespace

void BackgroundWork::start(Job job) {
  next_ = std::move(job);
  if (is_busy()) {
    thread_.request_stop();
  } else {
    start_next();
  }
}

void BackgroundWork::start_next() {
  if (!next_) return;
  thread_ = std::jthread([this, job = std::exchange(next_, {})](const std::stop_token& stop) {
    QMetaObject::invokeMethod(this, [this, stop, report = do_until_stopped(job, stop)] {
      thread_.join();
      start_next();
      if (report && !stop.stop_requested()) report();
    });
  });
}

}  // namespace sindarin::studio
