#pragma once

#include <map>
#include <set>
#include <string_view>
#include <variant>
#include <vector>

#include "base/values/hold_time.hpp"
#include "runtime/attachment/attachment.hpp"
#include "runtime/timeline/trace.hpp"

namespace sindarin {

// How a command wants a press or a release made.
struct Manner {
  bool keeps_aim = false;  // A button lands where the last move went, whatever the user's mouse has done since.
  bool is_traced = true;
  Duration longest_hold = forever;
};

// The only way from a script to the mouse and keyboard: it traces each event, remembers what is held, keeps to the hold
// time, and lets nothing reach a window other than the attached one. Points are the screen's.
class Hands {
 public:
  using Holdable = std::variant<Key, Button>;

  Hands(const Desktop& desktop, Timeline& timeline, Trace& trace, Attachment& attachment)
      : desktop_(desktop), input_(desktop.input), timeline_(timeline), trace_(trace), attachment_(attachment) {}

  // It is told of each press and release that is traced.
  using Listener = std::function<void(Holdable what, bool is_down)>;
  void set_listener(Listener listener) { listener_ = std::move(listener); }

  // It is called just before each press and each piece of text, and may throw to keep that from being sent.
  void set_last_check(std::function<void(bool is_click)> check) { last_check_ = std::move(check); }

  void move(Point point);
  void move_by(Point step);
  // The next press goes to wherever the pointer is then.
  void forget_aim() { aim_.reset(); }
  [[nodiscard]] bool can_press(Button button) const { return is_down(button) || input_.can_press(button); }
  // Pressing what is still held, or releasing what is not, sends nothing. Both wait for what is left of the hold time.
  void press(Holdable what, const Manner& manner = {});
  void release(Holdable what, const Manner& manner = {});
  void set_hold_time(Duration time) { hold_time_ = time; }
  void set_typing_pause(Duration pause) { typing_pause_ = pause; }
  // With a pause after each character. The trace shows only what was typed before any interruption.
  // Throws a Failure, having typed nothing, if no keyboard can give one of the characters.
  void type(std::string_view text);
  // Pushes Backspace, as `type` would a character.
  void erase(std::size_t count);
  void end_typing() { input_.end_typing(); }
  void beep();
  void scroll(Direction direction);

  // The task on whose behalf things are pressed from now on.
  void set_owner(const void* task) { owner_ = task; }
  // The user's own hold on these is kept from programs, until the present owner gives them back and all that it pressed
  // meanwhile is up.
  void set_aside(const Chord& modifiers);
  void give_back_modifiers();
  // What it holds stays down, but no longer keeps other tasks waiting.
  void disown(const void* task);
  [[nodiscard]] bool is_modifier_held_by_other_than(const void* task) const;
  // Null if no task holds one.
  [[nodiscard]] const void* holder_of_a_modifier() const;
  [[nodiscard]] bool holds_anything() const { return !held_.empty(); }
  [[nodiscard]] std::uint64_t press_count() const { return press_count_; }
  // Releases what the present owner has pressed since the count was that, and ends any typing.
  void release_since(std::uint64_t count);
  // The same for any owner, in the middle of another's command.
  void release_of(const void* task, std::uint64_t count);
  // All that it has pressed, in this start or an earlier one, and what it has set aside.
  void release_left_by(const void* task);
  // The tasks that hold something.
  [[nodiscard]] std::vector<const void*> owners() const;

  // Releases everything for now. It still counts as held, and goes down again before any further input.
  void let_go();
  void hold_again();
  void forget_what_was_let_go();
  [[nodiscard]] bool is_down(Holdable what) const;

  // Last pressed first, with no pauses. One failure does not keep the rest held; it is thrown at the end.
  void release_all();

 private:
  struct Held {
    Holdable what;
    const void* owner;
    const void* presser;  // Its first owner.
    std::uint64_t number;
    bool is_down = true;
    bool is_traced = true;
    bool needs_modifiers_aside = false;  // As it repeats, it would otherwise gain them.

    [[nodiscard]] bool keeps_others_waiting() const;
  };
  struct Aim {
    Point point;
    Point origin;  // Of the window at the time.
    bool is_stale = false;
  };

  // Of the latest `type`. The counts are in bytes.
  struct Typing {
    std::string_view text;
    Duration start{};
    std::size_t typed = 0;
    std::size_t recorded = 0;
  };

  void record(const Held& held, bool down);
  void record_typed();
  std::size_t type_some(std::u32string_view text);
  void tell_filter(std::u32string_view typed) const;
  [[nodiscard]] std::u32string typed_by(Holdable what) const;
  [[nodiscard]] Duration hold_ends(Holdable what, const Manner& manner) const;
  void review_modifiers();
  void require_typable(std::string_view text) const;
  // These two are false if it cannot be done just yet, since the script has been suspended or for some other reason.
  bool try_press(Holdable what, const Manner& manner);
  bool try_at_pointer(bool keeps_aim, const std::function<void()>& send);
  [[nodiscard]] std::optional<Point> landing(const Manner& manner) const;
  void send_move(Point point);
  void send_release(const Held& held, std::optional<Point> at = {});
  void release_at_once(Holdable what, std::optional<Point> at = {});

  const Desktop& desktop_;
  Input& input_;
  Timeline& timeline_;
  Trace& trace_;
  Attachment& attachment_;
  Gate gate_ = [this](const std::function<void()>& send) { return attachment_.if_keys_may_go(send); };
  Listener listener_ = [](Holdable, bool) {};
  std::function<void(bool is_click)> last_check_ = [](bool) {};
  std::optional<Aim> aim_;
  std::optional<Point> held_at_;  // Where an unattached script let go of a button, to press it again there.
  Typing typing_;
  std::vector<Held> held_;
  Duration hold_time_ = hold_time_following(first_io_delay);
  Duration typing_pause_ = first_io_delay;
  std::map<Holdable, Duration> last_changes_;  // When each last went down or came up.
  Chord aside_;
  std::set<const void*> owners_of_aside_;
  const void* owner_ = nullptr;
  std::uint64_t press_count_ = 0;
};

}  // namespace sindarin
