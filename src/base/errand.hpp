// Work that cannot look for a stop itself, such as a call that waits for a disk, goes to another thread.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <optional>

#include "base/long_work.hpp"
#include "base/memory_limit.hpp"

namespace sindarin {

// Runs it on a thread that is kept for the next errand. It must not throw.
void start_on_spare_thread(std::function<void()> work);

// Once this is dropped, check_for_stop ends the work at its next look.
class ErrandLeash {
 public:
  ErrandLeash();
  ~ErrandLeash();
  ErrandLeash(const ErrandLeash&) = delete;
  ErrandLeash& operator=(const ErrandLeash&) = delete;

  [[nodiscard]] std::shared_ptr<Overseer> overseer() const;

 private:
  class End;
  std::shared_ptr<End> end_;
};

// The work must own all that it uses, since it may outlive its caller.
template <typename Work>
auto start_errand(Work work) {
  const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
  auto result = task->get_future();
  start_on_spare_thread([task] { (*task)(); });
  return result;
}

template <typename Result>
bool has_ended(const std::future<Result>& errand, std::chrono::milliseconds patience = {}) {
  return errand.wait_for(patience) == std::future_status::ready;
}

// Looks for a stop meanwhile. After one, the errand can still be awaited.
template <typename Result>
void await_end(const std::future<Result>& errand) {
  while (!has_ended(errand, std::chrono::milliseconds(2))) check_for_stop();
}

// Errands that change nothing, and so can be left at a stop. There is one at a time for each file, so a script that
// tries again and again in a short `within` piles up no threads.
template <typename Result>
class FileErrands {
 public:
  // One that was left goes on, and whoever asks next gets its result.
  template <typename Work>
  Result resume(const std::filesystem::path& file, Work work) {
    if (!is_overseen()) return work();
    if (!errands_.contains(file)) errands_.emplace(file, start_errand(std::move(work)));
    return take(file).get();
  }

  // One that was left gives up, since its result would be out of date.
  template <typename Work>
  Result restart(const std::filesystem::path& file, Work work) {
    if (errands_.contains(file)) take(file);
    const ErrandLeash leash;
    return resume(file, [work = std::move(work), overseer = leash.overseer()] {
      const Oversight oversight(*overseer);
      return work();
    });
  }

 private:
  std::future<Result> take(const std::filesystem::path& file) {
    await_end(errands_.at(file));
    return std::move(errands_.extract(file).mapped());
  }

  std::map<std::filesystem::path, std::future<Result>> errands_;
};

// For work on the caller's own data, with single steps too long to look between. At a stop the keys are released at
// once, and the caller goes on as soon as the work has given up.
template <typename Work>
auto on_joined_errand(const Work& work) {
  if (!is_overseen()) return work();
  std::optional<ErrandLeash> leash(std::in_place);
  std::int64_t memory_taken = 0;
  auto errand = start_errand([&work, &memory_taken, overseer = leash->overseer()] {
    const Oversight oversight(*overseer);
    memory_in_use = 0;
    auto result = work();
    memory_taken = memory_in_use;
    return result;
  });
  try {
    await_end(errand);
    auto result = errand.get();
    memory_in_use += memory_taken;
    return result;
  } catch (...) {
    leash.reset();
    const Oversight whole(Heed::ByLettingGo);
    if (errand.valid()) await_end(errand);
    memory_in_use += memory_taken;
    throw;
  }
}

}  // namespace sindarin
