#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "desktop/driver.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/x11/clipboard/x11_clipboard.hpp"
#include "desktop/x11/connection/display.hpp"
#include "desktop/x11/windows/x11_windows.hpp"
#include "system/posix/process/steady_clock.hpp"

namespace sindarin::x11 {

class KeyListener;
class StopKey;
class Watchdog;

// The stop key works from the moment this exists. A display that is missing is an error only when first needed.
class X11Desktop final : public Input, public Screen, public User, public posix::NewsSource {
 public:
  struct Settings {
    DisplayAddress display;
    Key stop_key = Key::Pause;
    std::optional<PauseKey> pause_key;
    bool is_private = false;  // Then its loss ends the run even if the script has yet to use it.
    // Under Wayland the stop key is not always heard from here, so this is thrown at all but looking.
    std::optional<DesktopUnavailable> refusal;
    std::function<void(const Message& way_round)> on_first_look;  // Only called then.
  };

  X11Desktop(Settings settings, Watchdog& watchdog, Stop& stop);
  ~X11Desktop() override;

  void move(Point point) override;
  void move_by(Point step) override;
  bool can_press(Button button) override;
  bool press(Button button, std::optional<Point> at) override;
  void release(Button button, std::optional<Point> at) override;
  void scroll(Direction direction) override;
  bool press(Key key, const Gate& gate) override;
  void release(Key key) override;
  bool holds(Button button) override;
  bool holds(Key key) override;
  std::size_t type(std::u32string_view text, std::size_t most, const Gate& gate) override;
  bool has_text_arrived() override;
  void end_typing() override;
  void set_aside(const Chord& modifiers) override;
  void beep() override;
  void finish() override;

  std::span<const Region> monitors() override;
  Color pixel(Point point) override;
  ImageView grab(const Region& region) override;
  std::int64_t cost_of_grab() override;
  std::vector<Region> take_changes() override;
  Duration trust_in_changes() override;

  Point pointer() override;
  bool is_pressing(Key key) override;
  bool tells_of(Key /*key*/) override { return !settings_.refusal; }
  void use_filter(const std::function<void(KeyFilter&)>& use) override;
  [[nodiscard]] bool is_listening() const override { return listener_ != nullptr; }

  [[nodiscard]] int news_descriptor() const override;
  bool take_news() override;

  [[nodiscard]] bool has_display() const { return stop_key_ != nullptr; }
  Windows& windows() { return windows_; }
  Clipboard& clipboard() { return clipboard_; }

 private:
  class Session;
  Session& session();
  Session& session_to_look();

  Settings settings_;
  Watchdog& watchdog_;
  Stop& stop_;
  std::atomic<bool> in_use_ = false;
  std::optional<DesktopUnavailable> why_unavailable_;
  X11Clipboard clipboard_;
  std::unique_ptr<StopKey> stop_key_;
  std::unique_ptr<KeyListener> listener_;
  std::unique_ptr<Session> session_;
  X11Windows windows_;
};

}  // namespace sindarin::x11
