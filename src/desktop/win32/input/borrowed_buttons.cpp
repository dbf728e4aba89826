#include "desktop/win32/input/borrowed_buttons.hpp"

#include <utility>

#include "desktop/win32/access/coordinates.hpp"
#include "desktop/win32/access/injection.hpp"
#include "desktop/win32/access/window_facts.hpp"
#include "desktop/win32/keys/keys.hpp"

namespace sindarin::win32 {
namespace {

constexpr Duration rest_after_lifting = std::chrono::milliseconds(50);
// More than the longest usual pause between two clicks.
constexpr Duration calm_before_giving_back = std::chrono::milliseconds(250);

}  // namespace

bool BorrowedButtons::make_free(Button button) {
  const std::scoped_lock lock(mutex_);
  last_use_ = steady_now();
  if (hooks_.is_user_holding(code_of(button)) && !hooks_.is_borrowed(code_of(button)) && is_input_welcome()) {
    if (!hooks_.borrow(code_of(button))) return false;  // The user's press is still on its way.
    const Point place = pointer_now().value_or(Point{});
    loans_[button] = {.since = last_use_, .place = place, .under = window_at(place), .in_front = GetForegroundWindow()};
    if (!watcher_.joinable()) watcher_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
    changed_.notify_one();
    if (may_be_down(code_of(button))) inject(std::array{borrowed(button_input(button, false))});
  }
  const auto loan = loans_.find(button);
  return loan == loans_.end() || last_use_ >= loan->second.since + rest_after_lifting;
}

void BorrowedButtons::note_use(bool is_holding) {
  const std::scoped_lock lock(mutex_);
  last_use_ = steady_now();
  is_holding_ = is_holding;
  changed_.notify_one();
}

void BorrowedButtons::note_move() {
  const std::scoped_lock lock(mutex_);
  last_use_ = steady_now();
  for (auto& [button, loan] : loans_) loan.has_pointer_left = true;
}

void BorrowedButtons::give_back() {
  const std::scoped_lock lock(mutex_);
  press_again();
}

void BorrowedButtons::watch(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [this] { return !loans_.empty() && !is_holding_; }) && !stop.stop_requested()) {
    const Duration left = last_use_ + calm_before_giving_back - steady_now();
    if (left <= Duration::zero()) {
      press_again();
    } else {
      changed_.wait_for(lock, stop, left, [] { return false; });
    }
  }
}

void BorrowedButtons::press_again() {
  for (const auto& [button, loan] : std::exchange(loans_, {})) {
    const Point place = loan.has_pointer_left ? loan.place : pointer_now().value_or(loan.place);
    // Anywhere else, it would be a click that the user never made.
    if (GetForegroundWindow() != loan.in_front || window_at(place) != loan.under) continue;
    if (!hooks_.is_borrowed(code_of(button))) continue;
    if (loan.has_pointer_left) place_pointer(place);
    INPUT event = borrowed(button_input(button, true));
    SendInput(1, &event, sizeof event);
    event = borrowed(button_input(button, false));
    if (!hooks_.give_back(code_of(button))) SendInput(1, &event, sizeof event);
  }
}

}  // namespace sindarin::win32
