#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/values/duration.hpp"
#include "base/values/geometry.hpp"
#include "base/values/window.hpp"

namespace sindarin {

struct WindowInfo {
  WindowId id = 0;
  std::string title;
};

// Whether keys would reach a window or one of its dialogs.
enum class Presence : std::uint8_t {
  Active,
  Unsure,  // Not just now, but probably in a moment.
  Away,
  Closed,
};

enum class WindowState : std::uint8_t { Normal, Maximized, Minimized };

// While it is locked no other program can move the focus or a window, so that what is checked still holds when input is
// sent. The whole desktop waits meanwhile: nothing may block. Windows and GNOME can only hold back a key once the check
// no longer holds.
class Freezer {
 public:
  virtual ~Freezer() = default;
  virtual void lock() = 0;
  virtual void unlock() = 0;
};

// Other programs' top-level windows. What is asked of one may take a moment to happen, and does nothing if it has
// closed.
class Windows {
 public:
  virtual ~Windows() = default;

  // Those that have a title, and that the user could switch to.
  virtual std::vector<WindowInfo> list() = 0;
  // The same, in the order in which they opened, as far as can be known.
  virtual std::vector<WindowInfo> oldest_first() = 0;
  virtual std::optional<WindowInfo> active() = 0;
  // The one at that point of the screen, or whose frame is there.
  virtual std::optional<WindowInfo> at(Point point) = 0;
  // On the screen, without its frame. For a minimised one, where it will come back. Nothing once it has closed.
  virtual std::optional<Region> client_area(WindowId window) = 0;
  virtual void activate(WindowId window) = 0;
  virtual void place(WindowId window, const Region& client_area) = 0;
  // As its close button does.
  virtual void close(WindowId window) = 0;

  // The serial of the window that has this id now, or 0 if none has.
  virtual WindowSerial follow(WindowId window) = 0;
  // Whether a window that is followed still has its id. It is cheap, and may be a moment behind unless something else
  // has just been asked.
  virtual bool lasts(WindowId window, WindowSerial serial) = 0;
  // Nothing once it has closed, or while its program hides it, as many do in place of closing.
  virtual std::optional<std::string> title(WindowId window) = 0;
  // The name of its executable, without the folder. Empty if there is no way to tell.
  virtual std::string program(WindowId window) = 0;

  virtual WindowState state(WindowId window) = 0;
  // Only `activate` brings back a minimised window, which is then as it was before.
  virtual void set_state(WindowId window, WindowState state) = 0;
  // What panels leave of that monitor.
  virtual Region work_area(const Region& monitor) = 0;

  // These count its dialogs and menus as a part of it.
  virtual bool has_focus(WindowId window) = 0;
  virtual bool is_under(WindowId window, Point point) = 0;
  // Cheap when nothing has changed. Leaving or closing the window last asked about is news for Clock::wait_for_news.
  virtual Presence presence(WindowId window) = 0;

  // Null where nothing can come between a check and the input that follows it, or nothing can be done about that.
  virtual Freezer* freezer() = 0;
  // A window that has not moved for this long is not sliding into view.
  [[nodiscard]] virtual Duration animation_step() const = 0;
  // From now on, notes which parts of it come into view and when it draws. Only one window is watched at a time. False
  // if the system does not tell, so that only the pixels can.
  virtual bool watch_drawing(WindowId window) = 0;
  // Whether that window has drawn those parts, or has had time enough. That ends the watch.
  virtual bool is_drawn() = 0;

  // From now on it is not listed. An editor's title holds its script's name, which is often the game's.
  virtual void leave_out(WindowId window) = 0;
};

// Those whose title is `wanted`; failing that, those whose title holds it, ignoring case.
std::vector<WindowInfo> matching(std::vector<WindowInfo> windows, std::string_view wanted);
// Throws a Failure, which lists the candidates, unless exactly one matches, or all that do have one title and one
// of them is active.
WindowInfo find_window(Windows& windows, std::string_view wanted);

// Throws a Failure if no window can have that client area.
void require_window_region(const Region& region);

}  // namespace sindarin
