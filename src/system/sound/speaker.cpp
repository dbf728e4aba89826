#include "system/sound/speaker.hpp"

#include <chrono>
#include <mutex>
#include <utility>

#include "base/errand.hpp"

namespace sindarin {

struct Speaker::Shared {
  std::mutex mutex;
  std::shared_ptr<const Sound> wanted;  // Until it has ended.
  std::chrono::steady_clock::time_point overdue_at;
  std::atomic<bool> is_cut = false;
  bool has_thread = false;

  void serve() {
    std::unique_lock lock(mutex);
    while (const std::shared_ptr<const Sound> sound = wanted) {
      is_cut = false;
      lock.unlock();
      system::play_on_device(*sound, is_cut);
      lock.lock();
      if (!is_cut) wanted.reset();
    }
    has_thread = false;
  }
};

void Speaker::play(std::shared_ptr<const Sound> sound) {
  // A device may take this long to wake.
  constexpr std::chrono::seconds slack(3);
  if (!shared_) shared_ = std::make_shared<Shared>();
  const std::scoped_lock lock(shared_->mutex);
  if (shared_->wanted == sound) return;
  const std::chrono::milliseconds length(sound->samples.size() / sound->channels * 1000 / sound->rate);
  shared_->overdue_at = std::chrono::steady_clock::now() + length + slack;
  shared_->wanted = std::move(sound);
  shared_->is_cut = true;
  if (!std::exchange(shared_->has_thread, true)) start_on_spare_thread([shared = shared_] { shared->serve(); });
}

void Speaker::silence() {
  if (!shared_) return;
  const std::scoped_lock lock(shared_->mutex);
  shared_->wanted.reset();
  shared_->is_cut = true;
}

bool Speaker::is_playing() const {
  if (!shared_) return false;
  const std::scoped_lock lock(shared_->mutex);
  return shared_->wanted != nullptr && std::chrono::steady_clock::now() < shared_->overdue_at;
}

}  // namespace sindarin
