#pragma once

#include <cstdint>
#include <memory>
#include <optional>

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

// For a program that only looks at the desktop. It can send no input, so it needs no stop key.
class DesktopView {
 public:
  virtual ~DesktopView() = default;
  virtual Screen& screen() = 0;
  virtual Windows& windows() = 0;
  // A window of this program then covers no other, until it is activated.
  virtual void put_aside(WindowId window) = 0;
  // Makes a frameless window of this program lie exactly there, across monitors of any scaling, and lets it have the
  // keys.
  virtual void spread(WindowId window, const Region& region) = 0;
  // The key itself, whatever modifiers are down. Nothing if scripts have no name for it.
  virtual std::optional<Key> key_of(const NativeKey& pressed) = 0;
  // Neither may outlast this.
  virtual std::unique_ptr<Overlays> open_overlays() = 0;
  virtual std::unique_ptr<Notifier> open_notifier() = 0;
};

}  // namespace sindarin
