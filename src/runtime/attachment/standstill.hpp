#pragma once

#include <functional>
#include <optional>

#include "base/message.hpp"
#include "desktop/desktop.hpp"
#include "runtime/timeline/timeline.hpp"
#include "system/pause.hpp"

namespace sindarin {

enum class Activity : std::uint8_t { Running, Paused, AwaitingWindow };

// Whether a script is suspended, the reasons that are no window's (the user's pause and the script's own dialogs), and
// what follows: its hotkeys go off, and the user is told.
class Standstill {
 public:
  struct Listener {
    std::function<void()> left;  // Also when the window closes.
    std::function<void(Duration away)> returned;
    std::function<void()> changed;  // What was let go for the old window is not for the new.
  };

  // `pause` may be null.
  Standstill(const Desktop& desktop, Timeline& timeline, const Pause* pause, std::function<void(Message)> note)
      : desktop_(desktop), timeline_(timeline), pause_(pause), note_(std::move(note)) {}

  void set_listener(Listener listener) { listener_ = std::move(listener); }
  void observe(std::function<void(Activity)> observer) { observer_ = std::move(observer); }
  void mind_dialogs(std::function<bool()> is_one_open) { is_dialog_open_ = std::move(is_one_open); }
  void put_off_pause(bool is_put_off) { is_pause_put_off_ = is_put_off; }

  [[nodiscard]] bool is_on() const { return since_.has_value(); }
  [[nodiscard]] bool is_paused() const { return is_paused_; }
  [[nodiscard]] bool is_pause_due() const { return is_pause_wanted() && !is_on(); }
  [[nodiscard]] bool has_dialog() const { return has_dialog_; }

  // For one that ends at once, and so leaves the hotkeys alone.
  void let_go();
  void begin();
  // Unless a dialog has taken the keys, the user is told why.
  void begin_for_window(Message why);
  // Nothing happens unless it is on.
  void end();
  // The same, and a user who was told why is told that it is over.
  void end_for_window();
  void note_other_window() const { listener_.changed(); }

  void heed_dialog();
  // Of one that began with a dialog, and has outlasted it.
  [[nodiscard]] bool is_telling_due() const { return untold_until_ && timeline_.now() >= *untold_until_; }
  // At the pause's end it stays on, since the window may be away.
  enum class PauseNews : std::uint8_t { None, HasSuspended, HasEnded };
  PauseNews heed_pause();

  // With an empty note, only the observer is told.
  void tell(Activity activity, Message note = {});

 private:
  [[nodiscard]] bool is_pause_wanted() const { return pause_ != nullptr && pause_->is_wanted() && !is_pause_put_off_; }
  void enable_hotkeys(bool enabled) const;

  const Desktop& desktop_;
  Timeline& timeline_;
  const Pause* pause_;
  std::function<void(Message)> note_;
  std::function<void(Activity)> observer_ = [](Activity) {};
  Listener listener_;
  std::function<bool()> is_dialog_open_;
  std::optional<Duration> since_;
  std::optional<Duration> untold_until_;
  bool is_paused_ = false;
  bool is_pause_put_off_ = false;
  bool has_dialog_ = false;
};

}  // namespace sindarin
