#include "espacios/solver/survey.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <thread>

namespace sindarin::espacios {
namespace {

double wilson_bound(std::uint64_t hits, std::uint64_t total, double z) {
  const auto n = static_cast<double>(total);
  const auto k = static_cast<double>(hits);
  return std::clamp((k + (z * z / 2) + (z * std::sqrt((k * (n - k) / n) + (z * z / 4)))) / (n + (z * z)), 0.0, 1.0);
}

constexpr double z_of_95_percent = 1.959964;

}  // namespace

double Tally::low() const {
  return wilson_bound(winnable, total(), -z_of_95_percent);
}

double Tally::high() const {
  return wilson_bound(winnable + unknown, total(), z_of_95_percent);
}

Tally survey(DealNumber first, DealNumber last, Rules rules, const Budget& budget,
             const std::function<void(const Tally&)>& on_progress) {
  const Budget each{.time = budget.time, .threads = 1, .bytes = budget.bytes / budget.threads};
  std::atomic<std::uint64_t> next = first;
  std::mutex mutex;
  Tally tally;
  const auto work = [&] {
    for (std::uint64_t number = next++; number <= last; number = next++) {
      const Verdict verdict = solve({deal(static_cast<DealNumber>(number)), rules}, each).verdict;
      const std::scoped_lock lock(mutex);
      ++*std::array{&tally.winnable, &tally.unwinnable, &tally.unknown}.at(static_cast<std::size_t>(verdict));
      on_progress(tally);
    }
  };
  std::vector<std::jthread> threads(budget.threads);
  for (std::jthread& thread : threads) thread = std::jthread(work);
  threads.clear();
  return tally;
}

}  // namespace sindarin::espacios
