#include "runtime/storage/state_writer.hpp"

#include <ranges>
#include <thread>
#include <unordered_set>

#include "base/long_work.hpp"
#include "base/text/text.hpp"
#include "runtime/storage/messages.hpp"

namespace sindarin {
namespace {

using namespace std::chrono_literals;

constexpr auto longest_wait_at_end = 60s;
// Trying keeps new readers out, so they get a turn in between.
constexpr auto pause_between_tries = 100ms;

void drop_outranked(std::vector<StoredVariable>& variables) {
  std::unordered_set<std::string> names;
  std::vector<StoredVariable> newest;
  for (StoredVariable& variable : variables | std::views::reverse) {
    if (names.insert(variable.name).second) newest.push_back(std::move(variable));
  }
  variables = std::move(newest);
}

}  // namespace

StateWriter::~StateWriter() {
  is_given_up_ = true;
  if (work_.valid()) work_.wait();
}

void StateWriter::add(std::vector<StoredVariable> variables) {
  {
    const std::scoped_lock lock(mutex_);
    if (waiting_.empty()) waiting_.swap(variables);
    std::ranges::move(variables, std::back_inserter(waiting_));
    if (is_at_work_) return;
  }
  try {
    if (work_.valid()) work_.get();
  } catch (const Failure& failure) {
    throw FatalFailure(failure.message(), failure.hint());
  }
  start();
}

void StateWriter::start() {
  if (waiting_.empty()) return;
  is_at_work_ = true;
  work_ = std::async(std::launch::async, [this] { commit_all(); });
}

std::vector<StoredVariable> StateWriter::take_waiting() {
  const std::scoped_lock lock(mutex_);
  is_at_work_ = !waiting_.empty();
  return std::exchange(waiting_, {});
}

void StateWriter::put_back(std::vector<StoredVariable> variables) {
  const std::scoped_lock lock(mutex_);
  std::ranges::move(waiting_, std::back_inserter(variables));
  waiting_ = std::move(variables);
}

void StateWriter::commit_all() {
  for (std::vector<StoredVariable> batch = take_waiting(); !batch.empty() && !is_given_up_; batch = take_waiting()) {
    try {
      if (is_locked_out_) drop_outranked(batch);
      is_locked_out_ = !file_.try_to_write(batch);
    } catch (...) {
      put_back(std::move(batch));
      const std::scoped_lock lock(mutex_);
      is_at_work_ = false;
      throw;
    }
    if (!is_locked_out_) continue;
    put_back(std::move(batch));
    std::this_thread::sleep_for(pause_between_tries);
  }
}

void StateWriter::finish(const std::function<void(Message)>& note) {
  const auto begun = std::chrono::steady_clock::now();
  bool has_noted = false;
  if (!work_.valid()) start();
  if (!work_.valid()) return;
  while (work_.wait_for(5ms) != std::future_status::ready) {
    const auto waited = std::chrono::steady_clock::now() - begun;
    // Past that, a stop no longer takes this for progress.
    if (waited < longest_wait_at_end) check_for_stop();
    if (!is_locked_out_) continue;
    if (waited >= longest_wait_at_end) throw file_.locked();
    if (waited > 500ms && !std::exchange(has_noted, true))
      note(msg::waiting_to_store(in_quotes(file_.path().string())));
  }
  work_.get();
}

}  // namespace sindarin
