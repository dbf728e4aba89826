// No one standard covers the Wayland desktops, so each has its own way to these few things.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/values/image.hpp"
#include "desktop/setup.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/wayland/ports/input_ports.hpp"
#include "desktop/windows.hpp"
#include "system/programs/finding.hpp"
#include "system/programs/job.hpp"
#include "system/stop.hpp"

namespace sindarin::wayland {

// Monitors go by their place in the MonitorMap, and regions are in one monitor's own pixels.
class ScreenPort {
 public:
  struct Change {
    std::size_t monitor;
    Region region;
  };

  virtual ~ScreenPort() = default;
  // Without the pointer. The view lasts until the next call here.
  virtual ImageView grab(std::size_t monitor, const Region& region) = 0;
  // These are as in Screen. A change rings the run's Stop.
  virtual std::int64_t cost_of_grab() = 0;
  virtual std::vector<Change> take_changes() = 0;
  virtual Duration trust_in_changes() = 0;
};

// Its id is that which its own program knows. Any other window's is above 32 bits.
constexpr bool is_x11_window(WindowId window) {
  return window != 0 && window <= UINT32_MAX;
}

struct WindowFacts {
  WindowId id = 0;
  WindowSerial serial = 0;  // Higher for a later window.
  WindowId owner = 0;       // That of which it is a dialog or a menu.
  std::string title;
  std::uint32_t process = 0;
  std::string application;  // For when the process cannot be looked at.
  Box client;
  Box frame;
  WindowState state = WindowState::Normal;
  bool is_listed = false;  // The user could switch to it.
  bool is_shown = false;
  bool has_focus = false;  // None has while the desktop itself takes the keys.
};

class WindowPort {
 public:
  virtual ~WindowPort() = default;
  // The top one first, with whatever else can cover a window. It is cheap while nothing changes, and never behind what
  // this run has asked for or sent. From the first call on, a change rings the run's Stop.
  virtual const std::vector<WindowFacts>& windows() = 0;
  // These are as in Windows.
  virtual void activate(WindowId window) = 0;
  virtual void place(WindowId window, const Box& client) = 0;
  virtual void close(WindowId window) = 0;
  virtual void set_state(WindowId window, WindowState state) = 0;
  virtual Box work_area(std::size_t monitor) = 0;
  // While it is locked, keys are sent only if the focus is where `windows` last showed it. Null if there is no way.
  virtual Freezer* freezer() = 0;
};

class ClipboardPort {
 public:
  // Of what was last put there from here.
  struct Use {
    bool is_replaced = false;
    int reads = 0;  // By anyone, a clipboard manager included.
    std::chrono::steady_clock::time_point last_read;
  };

  virtual ~ClipboardPort() = default;
  virtual std::unique_ptr<Job> read_text() = 0;
  // It outlasts the run.
  virtual void put(std::string_view text) = 0;
  // False until all that the clipboard holds has been saved. What was saved comes back however the run ends, unless
  // something else is copied first.
  virtual bool try_to_lend(std::string_view text) = 0;
  virtual void end_loan() = 0;
  virtual Use use() = 0;
};

// One run's hold on a compositor, which may outlast its CompositorKind. Nothing stays down or bound once it has gone,
// even if the process is killed. If the compositor ends, takes its leave back, or changes monitors that were asked for,
// it calls Stop::lose_desktop.
class Compositor {
 public:
  virtual ~Compositor() = default;
  virtual const MonitorMap& monitors() = 0;
  virtual KeyPort& keys() = 0;
  virtual PointerPort& pointer() = 0;
  virtual ShortcutPort& shortcuts() = 0;
  virtual ScreenPort& screen() = 0;
  virtual WindowPort& windows() = 0;
  virtual ClipboardPort& clipboard() = 0;
  virtual void beep() = 0;
};

// The desktop lacks something that `sindarin setup` installs, or no way to work it is known.
class NotSetUp : public DesktopUnavailable {
 public:
  using DesktopUnavailable::DesktopUnavailable;
};

// One kind of compositor, which the user is running.
class CompositorKind {
 public:
  // Called before the user is asked for consent, with what to tell them meanwhile.
  using OnAsking = std::function<void(const Message&)>;

  virtual ~CompositorKind() = default;

  // With its version: "GNOME 48.4".
  virtual std::string name() = 0;
  // False if no setting up would help.
  [[nodiscard]] virtual bool can_be_worked() const { return true; }
  // Null if it would have to ask and `on_asking` is empty, or if a stop comes while it asks. Throws NotSetUp, or
  // DesktopUnavailable for a refusal.
  virtual std::unique_ptr<Compositor> connect(Stop& stop, const OnAsking& on_asking) = 0;
  // For `doctor`: what is particular to it. It asks the user nothing.
  virtual std::vector<system::Finding> examine() = 0;
  // As in DesktopDriver.
  virtual std::optional<Setup> plan_setup(Setup::Way way) = 0;
};

}  // namespace sindarin::wayland
