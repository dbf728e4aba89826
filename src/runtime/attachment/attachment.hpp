#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>

#include "base/message.hpp"
#include "desktop/desktop.hpp"
#include "runtime/attachment/repainting.hpp"
#include "runtime/attachment/standstill.hpp"
#include "runtime/timeline/timeline.hpp"

namespace sindarin {

// Tells when a window has come to rest, from one look after another.
class Settling {
 public:
  bool is_over(Windows& windows, WindowId window, Duration now);

 private:
  std::optional<Region> area_;
  Duration since_{};
};

// The window that a script is bound to, if any: its coordinates follow that window, and it is suspended while the user
// is in another. The user's pause suspends it in the same way.
class Attachment {
 public:
  using Listener = Standstill::Listener;

  // `pause` may be null.
  Attachment(const Desktop& desktop, Timeline& timeline, const Pause* pause, std::function<void(Message)> note)
      : desktop_(desktop), timeline_(timeline), note_(std::move(note)), standstill_(desktop, timeline, pause, note_) {}

  void set_listener(Listener listener) { standstill_.set_listener(std::move(listener)); }
  // It is told why the script is suspended, and that it goes on.
  void observe(std::function<void(Activity)> observer) { standstill_.observe(std::move(observer)); }
  // While the script's own dialog is open, its hotkeys are off, and losing the keys to that is nothing to tell of.
  void mind_dialogs(std::function<bool()> is_one_open) { standstill_.mind_dialogs(std::move(is_one_open)); }
  // As the last update found it.
  [[nodiscard]] bool has_dialog() const { return standstill_.has_dialog(); }
  // Throws a Failure, and leaves things as they were, unless the title means one window.
  void attach(std::string_view title);
  void attach(const WindowInfo& window);
  void detach();
  [[nodiscard]] bool is_attached() const { return window_.has_value(); }
  [[nodiscard]] std::string quoted_title() const;

  // Of any window. Asks for it, and waits a while. False if it did not come.
  bool bring_to_front(WindowId window);
  // Before something else that may bring more of a window into view.
  void expect_drawing(WindowId window) { repainting_.expect(window); }

  // For a debugger. No input reaches that window, attached or not.
  void shun(WindowId window) { shunned_ = window; }
  // Whether input has to be checked before it is sent.
  [[nodiscard]] bool is_guarded() const { return window_ || shunned_; }
  // While a debugger has the front, the script is not suspended, but fetches its window back when it needs it.
  void park();
  void unpark();
  void fetch_if_parked();

  // Suspends or resumes the script as need be. True if input may be sent.
  bool update();
  [[nodiscard]] bool is_suspended() const { return standstill_.is_on(); }
  // Cheap enough to ask after every command.
  [[nodiscard]] bool is_pause_due() const { return standstill_.is_pause_due(); }
  [[nodiscard]] bool is_paused() const { return standstill_.is_paused(); }
  // A pause waits for the end of a short gesture that cannot be taken up again.
  class Gesture {
   public:
    explicit Gesture(Attachment& attachment) : standstill_(attachment.standstill_) { standstill_.put_off_pause(true); }
    ~Gesture() { standstill_.put_off_pause(false); }
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;

   private:
    Standstill& standstill_;
  };
  // When to update again if there is no news before.
  [[nodiscard]] Duration next_update() const;
  // Throws a Failure if the window has closed.
  void await_active();
  // The next of those waits is for this too, for a second at most.
  enum class Hindrance : std::uint8_t { Clipboard, Dialog };
  void hold_input_until(Hindrance which, std::function<bool()> is_gone) { hindrances_[which] = std::move(is_gone); }
  // As await_active, and until the window that last came to the front has drawn itself.
  void await_drawn();
  // After a read has thrown ScreenHidden. The script is suspended until the window's pixels can be had again.
  void suspend_while_hidden();
  // True once, when a script that has not tried to use its closed window is to be told.
  bool take_closing();
  [[noreturn]] void fail_as_closed();

  // Calls `send` if the window is active, and in such a way that no other can take its place meanwhile. False if it is
  // not. `send` must not block.
  template <typename Send>
  bool if_active(const Send& send) {
    std::unique_lock<Freezer> frozen;
    if (is_guarded()) {
      if (Freezer* const freezer = desktop_.windows.freezer()) frozen = std::unique_lock(*freezer);
      if (window_ && ask_presence() != Presence::Active) return false;
    }
    send();
    return true;
  }

  // The same for keys, which must also keep out of a shunned window.
  bool if_keys_may_go(const std::function<void()>& send);

  // These two ask where the window is now. Unattached, the origin is the screen's.
  Region area();
  Point origin() { return window_ ? area().corner() : Point{}; }
  // The origin as it was last found.
  [[nodiscard]] Point known_origin() const { return known_origin_; }
  // Whether a click at that point of the screen would reach the right window.
  [[nodiscard]] bool is_under(Point point) const {
    return window_ ? desktop_.windows.is_under(window_->id, point) : !desktop_.windows.is_under(*shunned_, point);
  }
  [[noreturn]] void fail_as_covered(Point point) const;
  // Throws a Failure unless that point of the screen is in its client area, or on one of its dialogs.
  void require_inside(Point point);

 private:
  // Its id may be another window's by now.
  [[nodiscard]] bool has_closed() const { return !desktop_.windows.lasts(window_->id, serial_); }
  [[nodiscard]] Presence ask_presence() const;
  void suspend(Message why);
  bool heed_pause();
  bool is_still_hidden();

  const Desktop& desktop_;
  Timeline& timeline_;
  std::function<void(Message)> note_;
  Standstill standstill_;
  std::map<Hindrance, std::function<bool()>> hindrances_;
  std::optional<WindowInfo> window_;
  WindowSerial serial_ = 0;
  std::optional<WindowId> shunned_;
  std::optional<WindowId> last_target_;
  bool is_parked_ = false;
  std::optional<Duration> hidden_until_;  // At least.
  bool has_asked_for_window_ = false;
  Presence presence_ = Presence::Active;
  Point known_origin_;
  Settling settling_;
  Repainting repainting_{desktop_};
  Duration closing_due_ = Duration::max();
};

}  // namespace sindarin
