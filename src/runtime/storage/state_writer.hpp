#pragma once

#include <functional>
#include <future>
#include <map>
#include <mutex>

#include "runtime/storage/state_file.hpp"

namespace sindarin {

// Commits on another thread, so that a slow disk holds up no input and no stop. While another program has the file
// locked it keeps trying, with the newest value of each variable.
class StateWriter {
 public:
  // Nothing else may use the file while a commit is under way.
  explicit StateWriter(const StateFile& file) : file_(file) {}
  ~StateWriter();
  StateWriter(const StateWriter&) = delete;
  StateWriter& operator=(const StateWriter&) = delete;

  // Never waits. Throws a FatalFailure if an earlier commit failed; its variables are still kept for `finish`.
  void add(std::vector<StoredVariable> variables);
  // Waits until all is committed, and says so if another program is in the way. Throws a Failure.
  void finish(const std::function<void(Message)>& note);

 private:
  void start();
  void commit_all();
  std::vector<StoredVariable> take_waiting();
  void put_back(std::vector<StoredVariable> variables);

  const StateFile& file_;
  std::mutex mutex_;
  std::vector<StoredVariable> waiting_;  // A later one of a name outranks an earlier.
  bool is_at_work_ = false;
  std::atomic<bool> is_locked_out_ = false;
  std::atomic<bool> is_given_up_ = false;
  std::future<void> work_;
};

}  // namespace sindarin
