#include "desktop/watched_clipboard.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "desktop/messages.hpp"

namespace sindarin {
namespace {

using namespace std::chrono_literals;

constexpr auto patience_with_paste = 2s;
constexpr auto patience_with_stall = 10s;
// One paste is often several requests.
constexpr auto quiet_after_paste = 50ms;
// For a program that pastes from a copy of its own, or from another owner.
constexpr auto time_for_unseen_paste = 250ms;
// After these, a script is taken to set the clipboard for some other reader, until it is seen to paste.
constexpr int most_waits_in_vain = 2;

}  // namespace

void WatchedClipboard::note_cue(PasteCue cue) {
  const Time now = std::chrono::steady_clock::now();
  const Time before = std::exchange(last_note_, now);
  if (cue == PasteCue::None) return;
  last_cue_ = now;
  pinged_.reset();
  if (cue != PasteCue::Pastes) return;
  ++pastes_;
  before_last_paste_ = before;
  last_paste_ = now;
}

void WatchedClipboard::note_change(bool is_for_pasting) {
  is_for_pasting_ = is_for_pasting;
  pastes_ = 0;
  last_note_ = std::chrono::steady_clock::now();
  last_cue_.reset();
}

bool WatchedClipboard::has_caught_up(Time now, bool is_paste_unserved) {
  if (!pinged_) {
    ping();
    pinged_ = now;
    is_answered_ = false;
  }
  if (is_answered_) return true;
  is_answered_ = is_ping_answered();
  // A program that has just woken may answer first and paste next.
  if (now - *pinged_ > 20ms) last_busy_ = now;
  if (is_answered_) return true;
  if (!is_paste_unserved) return is_answered_ = now - *pinged_ >= patience_with_paste;
  if (now - *pinged_ < patience_with_stall) return false;
  note_change(false);
  throw Failure(msg::paste_target_hung());
}

bool WatchedClipboard::may_be_replaced() {
  if (!last_cue_) return true;
  const Time now = std::chrono::steady_clock::now();
  const Uptake seen = uptake();
  const bool is_unserved = pastes_ > 0 && (seen.takes < pastes_ || seen.last_take < before_last_paste_);
  if (!has_caught_up(now, is_unserved)) return false;

  // With keys that paste, no menu can account for a doubtful read.
  const bool is_doubt_settled = pastes_ == 1 && seen.takes == 0 && seen.may_have_taken;
  const bool is_due = !is_doubt_settled && ((is_unserved && (seen.takes == 0 || seen.pastes_late)) || seen.has_glanced);
  const bool is_guessed = !is_due && is_for_pasting_ && !seen.may_have_taken && waits_in_vain_ < most_waits_in_vain;
  const Time give_up = (is_unserved ? last_paste_ : *last_cue_) + patience_with_paste;
  if (seen.is_visible && (is_due || is_guessed) && now < give_up) return false;
  if (is_unserved && now < std::max(last_paste_, last_busy_) + time_for_unseen_paste) return false;
  // A program that asks without rest must not hold the script for ever.
  const Time last_sign = std::max({*last_cue_, last_busy_, seen.last_request + seen.lag});
  if (now < std::min(last_sign, std::max(*last_cue_, last_busy_) + (2 * patience_with_paste)) + quiet_after_paste)
    return false;

  if (seen.takes > 0) waits_in_vain_ = 0;
  if (seen.is_visible && is_guessed && *pinged_ < give_up) ++waits_in_vain_;
  last_cue_.reset();
  return true;
}

}  // namespace sindarin
