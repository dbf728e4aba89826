#pragma once

#include <memory>
#include <stdexcept>

#include "desktop/desktop.hpp"

namespace sindarin::test {

inline constexpr Region whole_screen{.width = 800, .height = 600};
inline constexpr Point last_pixel{.x = 799, .y = 599};
inline constexpr std::uint32_t last_pixel_color = 0x0A80FF;

// A back end on an 800 by 600 screen that is black but for its last pixel, and an outside view of it.
class Rig {
 public:
  virtual ~Rig() = default;
  virtual Desktop desktop() = 0;
  virtual Point pointer() = 0;
  virtual bool is_anything_held() = 0;
  // False if the back end cannot be told of changes.
  virtual bool paint(const Region& region, Color color) = 0;
  virtual void open_window(const std::string& title) = 0;
  // The executable that those windows belong to.
  virtual std::string program() = 0;
  // Where that is a program of its own.
  virtual void start_window_manager() {}
  // Of what the back end has asked of a window, which only on Wayland has to wait for that window's program.
  virtual bool comes_true(const std::function<bool()>& holds) { return holds(); }
  // Where the desktop would keep some for itself, such as Print Screen.
  virtual void ask_for_every_key() {}
  virtual Region work_area() { return whole_screen; }

  // These two are for the contract of listening.
  //
  // Plays the user, on a window that fills the screen and has the focus. They press letters, Space, Shift, Ctrl, Caps
  // Lock, Escape, F6 and the left button.
  virtual void user(Key /*key*/, bool /*is_down*/) { throw std::logic_error("this rig has no user"); }
  // What that window has had of them, or in their place, as "+a -a +mouse_left".
  virtual std::string received() { throw std::logic_error("this rig has no user"); }
};

// That of the system which the tests were built for.
std::unique_ptr<Rig> make_real_rig();
std::unique_ptr<Rig> make_simulated_rig();

}  // namespace sindarin::test
