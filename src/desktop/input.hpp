#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>

#include "base/values/chord.hpp"
#include "base/values/geometry.hpp"
#include "base/values/key.hpp"

namespace sindarin {

// Calls `send` if keys may go now, and says whether it did. The whole desktop may be frozen during that call, so a back
// end does beforehand whatever needs a lock, another thread or another program.
using Gate = std::function<bool(const std::function<void()>& send)>;

// The mouse and keyboard. Nothing here pauses, so that the caller can always be stopped.
class Input {
 public:
  static constexpr std::int64_t longest_step = 32'767;

  virtual ~Input() = default;

  // The point is on the screen. No motion is sent if the pointer is there already.
  virtual void move(Point point) = 0;
  // As a hand moves the mouse, so a game that has captured it reads a turn. Each part is within longest_step.
  virtual void move_by(Point step) = 0;
  // False while the user's own hold on that button would keep a press from arriving.
  [[nodiscard]] virtual bool can_press(Button button) = 0;
  // With a point, the event lands there even if the user's mouse has moved since. False, with nothing sent, if the
  // button cannot be pressed just yet.
  [[nodiscard]] virtual bool press(Button button, std::optional<Point> at) = 0;
  virtual void release(Button button, std::optional<Point> at) = 0;
  // False while the desktop itself has the input, as in its window switcher.
  [[nodiscard]] virtual bool can_scroll() { return true; }
  virtual void scroll(Direction direction) = 0;
  // False if the key cannot go down just yet: pause, and try again.
  [[nodiscard]] virtual bool press(Key key, const Gate& gate) = 0;
  virtual void release(Key key) = 0;
  // Whether a press made here is still in force. The user's own hands can end one.
  [[nodiscard]] virtual bool holds(Button button) = 0;
  [[nodiscard]] virtual bool holds(Key key) = 0;

  // Types up to `most` characters from the start of `text`, whatever is held or locked, and says how many. None
  // means: pause, and try again. The rest of `text` lets the back end get ready for it.
  [[nodiscard]] virtual std::size_t type(std::u32string_view text, std::size_t most, const Gate& gate) = 0;
  // False while ending the typing would change how the program reads the last of the text: pause, and ask again.
  [[nodiscard]] virtual bool has_text_arrived() = 0;
  // Puts back whatever `type` had to set aside.
  virtual void end_typing() = 0;
  // Lifts these modifiers, on either side, if the user holds them. Those lifted earlier and not named now go down again
  // if the user still holds them. Nothing else gives them back.
  virtual void set_aside(const Chord& modifiers) = 0;

  virtual void beep() = 0;
  // Returns once the desktop has taken all that was sent.
  virtual void finish() = 0;
};

}  // namespace sindarin
