#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/values/key.hpp"
#include "desktop/overlays.hpp"
#include "desktop/screen.hpp"
#include "desktop/windows.hpp"

namespace sindarin {

// A key, as the desktop reports it to a program's own window.
struct NativeKey {
  std::uint32_t scan_code = 0;
  std::uint32_t virtual_key = 0;
  std::uint32_t modifiers = 0;
};

// A monitor's pixels, and where a window of this program must be to cover them.
struct Pane {
  Region pixels;
  Region own;
};

// For a program that only looks at the desktop. It can send no input, so it needs no stop key.
class DesktopView {
 public:
  virtual ~DesktopView() = default;
  // These two are as a macro would see them now. Ask for them afresh for each job.
  virtual Screen& screen() = 0;
  virtual Windows& windows() = 0;
  // Where the desktop shows all its windows only with the user's consent, this waits for that. Throws
  // DesktopUnavailable.
  virtual void ask_to_see_all() {}
  // Until its next use, a desktop that shows who is looking need not show this program.
  virtual void look_away() {}
  // Where a window of this program must be to cover that part of one monitor. A desktop may scale such windows.
  virtual Region own_region(const Region& region) { return region; }
  // A window of this program then covers no other, until it is activated.
  virtual void put_aside(WindowId window) = 0;
  // False if these, which were put aside, do cover another. Then it tries again, by other means if it has any.
  virtual bool keep_aside(std::span<const WindowId> /*windows*/) { return true; }
  // Makes a frameless window of this program lie exactly on that region of its own, across monitors of any scaling, and
  // lets it have the keys.
  virtual void spread(WindowId window, const Region& region) = 0;
  // The key itself, whatever modifiers are down. Nothing if scripts have no name for it.
  virtual std::optional<Key> key_of(const NativeKey& pressed) = 0;
  // Neither may outlast this.
  virtual std::unique_ptr<Overlays> open_overlays() = 0;
  virtual std::unique_ptr<Notifier> open_notifier() = 0;

  std::vector<Pane> panes() {
    std::vector<Pane> all;
    for (const Region& monitor : screen().monitors()) all.push_back({.pixels = monitor});
    for (Pane& pane : all) pane.own = own_region(pane.pixels);
    return all;
  }
};

}  // namespace sindarin
