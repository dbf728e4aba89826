#pragma once

#include <atomic>

#include "desktop/wayland/gnome/extension_link.hpp"
#include "desktop/wayland/ports/compositor.hpp"

namespace sindarin::wayland::gnome {

class GnomeWindows final : public WindowPort, private Freezer {
 public:
  explicit GnomeWindows(ExtensionLink& link) : link_(link) {}

  const std::vector<WindowFacts>& windows() override;
  void activate(WindowId window) override { change(window, "activate", true); }
  void place(WindowId window, const Box& client) override;
  void close(WindowId window) override { change(window, "close", true); }
  void set_state(WindowId window, WindowState state) override;
  Box work_area(std::size_t monitor) override;
  Freezer* freezer() override { return this; }

  // From any thread: the list may have changed.
  void forget() { is_known_ = false; }
  // 0 if no window has it.
  WindowId focus();
  // As the list last had it, while the freezer is locked.
  [[nodiscard]] std::optional<WindowId> frozen_focus() const {
    return is_frozen_ ? std::optional(focus_) : std::nullopt;
  }

 private:
  void lock() override { is_frozen_ = true; }
  void unlock() override { is_frozen_ = false; }
  void change(WindowId window, const char* what, const Json& value);

  ExtensionLink& link_;
  std::atomic<bool> is_known_ = false;
  std::vector<WindowFacts> windows_;
  WindowId focus_ = 0;
  bool is_frozen_ = false;
};

}  // namespace sindarin::wayland::gnome
