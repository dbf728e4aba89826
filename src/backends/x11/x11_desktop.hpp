#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>

#include "desktop/desktop.hpp"
#include "desktop/unavailable.hpp"

namespace sindarin::x11 {

class StopKey;

// The stop key works from the moment this exists. A display that is missing is an error only when first needed.
class X11Desktop final : public Input, public Screen {
 public:
  struct Settings {
    std::string display;
    Key stop_key = Key::Pause;
  };

  X11Desktop(Settings settings, Stop& stop);
  ~X11Desktop() override;

  void move(Point point) override;
  void press(Button button) override;
  void release(Button button) override;
  bool press(Key key) override;
  void release(Key key) override;
  bool holds(Button button) override;
  bool holds(Key key) override;
  std::size_t type(std::u32string_view text, std::size_t most) override;
  void end_typing() override;
  void beep() override;
  void finish() override;

  std::span<const Region> monitors() override;
  Color pixel(Point point) override;

 private:
  class Session;
  Session& session();

  Settings settings_;
  std::atomic<bool> in_use_ = false;
  std::optional<DesktopUnavailable> why_unavailable_;
  std::unique_ptr<StopKey> stop_key_;
  std::unique_ptr<Session> session_;
};

}  // namespace sindarin::x11
