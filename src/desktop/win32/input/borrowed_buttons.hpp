#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "desktop/win32/listening/hooks.hpp"

namespace sindarin::win32 {

// A button that the user holds must come up for the script's clicks to be clicks. Pressing it again after each would
// double them, so it goes down again, where the user had it, once the script has left the mouse alone for a moment.
class BorrowedButtons {
 public:
  explicit BorrowedButtons(Hooks& hooks) : hooks_(hooks) {}

  // Lifts it if the user holds it. False until it has been up long enough for a game to see that.
  [[nodiscard]] bool make_free(Button button);
  // Before the script uses the mouse, and whenever it stops holding a button.
  void note_use(bool is_holding);
  // Before the script takes the pointer to a point.
  void note_move();
  void give_back();

 private:
  struct Loan {
    Duration since;
    Point place;
    HWND under;
    HWND in_front;
    bool has_pointer_left = false;
  };

  void watch(const std::stop_token& stop);
  void press_again();

  Hooks& hooks_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::map<Button, Loan> loans_;
  Duration last_use_{};
  bool is_holding_ = false;
  std::jthread watcher_;  // Last, since it uses the rest.
};

}  // namespace sindarin::win32
