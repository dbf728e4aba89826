#pragma once

#include <functional>

#include "base/failure.hpp"
#include "system/win32/api.hpp"

namespace sindarin::win32 {

// A call that may block for ever, made on another thread. Nothing can interrupt a console that the user is selecting
// text in, so the caller waits for this or walks away.
template <typename Result>
class Errand {
 public:
  explicit Errand(std::function<Result()> work) {
    state_->work = std::move(work);
    auto share = std::make_unique<std::shared_ptr<State>>(state_);
    if (QueueUserWorkItem(perform, share.get(), WT_EXECUTELONGFUNCTION) == 0)
      throw Failure(describe_error(GetLastError()));
    std::ignore = share.release();
  }

  [[nodiscard]] HANDLE done() const { return state_->done.get(); }
  // Once it is done.
  [[nodiscard]] const Result& result() const { return state_->result; }

 private:
  struct State {
    std::function<Result()> work;
    Result result{};
    Handle done = make_event(Reset::ByHand);
  };

  static DWORD WINAPI perform(void* share) {
    const std::shared_ptr<State> state =
        *std::unique_ptr<std::shared_ptr<State>>(static_cast<std::shared_ptr<State>*>(share));
    state->result = state->work();
    SetEvent(state->done.get());
    return 0;
  }

  std::shared_ptr<State> state_ = std::make_shared<State>();
};

}  // namespace sindarin::win32
