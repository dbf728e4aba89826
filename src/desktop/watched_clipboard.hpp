#pragma once

#include <chrono>

#include "desktop/clipboard.hpp"

namespace sindarin {

// A real clipboard. No system says when a paste is over, so this judges it from what the script has pressed, from what
// the focused program has asked for, and from whether that program has caught up with its input.
class WatchedClipboard : public Clipboard {
 public:
  using Time = std::chrono::steady_clock::time_point;
  // Of all the formats together.
  static constexpr std::size_t most_bytes_saved = std::size_t{512} << 20U;

  // What the focused program has done since the clipboard was last changed from here.
  struct Uptake {
    bool is_visible = false;  // False if it could paste unseen.
    int takes = 0;
    bool may_have_taken = false;  // Which is so once there is a take.
    Time last_take;
    Time last_request;                // Of any kind.
    std::chrono::milliseconds lag{};  // How long after that it may still be pasting.
    bool has_glanced = false;         // It has read the text, but will again when it really pastes.
    bool pastes_late = false;         // It may seem to have caught up before it has, and it asks afresh for each paste.
  };

  void note_cue(PasteCue cue) override;
  bool may_be_replaced() final;

 protected:
  // `is_for_pasting` is false for what is only being put back.
  void note_change(bool is_for_pasting);
  // From now on only the keys that paste are waited for at length.
  void expect_no_paste_from_a_menu() { is_for_pasting_ = false; }

  virtual Uptake uptake() = 0;
  // Asks the focused program to answer once it has read its input so far. One that cannot be asked has answered.
  virtual void ping() = 0;
  virtual bool is_ping_answered() = 0;

 private:
  bool has_caught_up(Time now, bool is_paste_unserved);

  bool is_for_pasting_ = false;
  int pastes_ = 0;
  Time last_note_;
  Time before_last_paste_;  // Its request can come before its note does.
  Time last_paste_;
  std::optional<Time> last_cue_;
  std::optional<Time> pinged_;
  bool is_answered_ = false;
  Time last_busy_;
  int waits_in_vain_ = 0;
};

}  // namespace sindarin
