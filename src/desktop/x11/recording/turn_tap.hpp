#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "base/values/user_event.hpp"
#include "desktop/x11/connection/connection.hpp"

namespace sindarin::x11 {

// The server's time wraps round, so only its steps are used.
class ServerTime {
 public:
  Duration of(xcb_timestamp_t stamp);

 private:
  std::optional<xcb_timestamp_t> last_stamp_;
  Duration last_{};
};

// Hears the mouse as a game that has captured it does, and notes when one has. The RECORD extension tells neither.
class TurnTap {
 public:
  // The connection must be watching raw motion, presses and releases.
  TurnTap(const Connection& connection, ServerTime& time);

  // For each of the connection's events.
  void note(const xcb_generic_event_t& event, bool keeps_turns);
  // Asks what has become of the cursor, if anything has been noted that could have changed it.
  void look();
  // Those since that time, with the turns among them, and each with the cursor of its time.
  [[nodiscard]] std::vector<UserEvent> added_to(const std::vector<UserEvent>& events, Duration since) const;

 private:
  using Pair = std::array<double, 2>;
  struct Motion {
    Duration time{};
    Pair raw{};
    Pair accelerated{};
  };
  struct Device {
    bool is_absolute = false;  // A tablet, or the mouse of a virtual machine.
    std::array<std::optional<double>, 2> place;
  };

  Device& device(std::uint16_t id);
  Motion read_motion(const xcb_generic_event_t& event);
  [[nodiscard]] bool is_cursor_hidden() const;
  [[nodiscard]] UserEvent::Cursor hidden_cursors_state() const;
  [[nodiscard]] UserEvent::Cursor cursor_at(Duration time) const;

  const Connection& connection_;
  ServerTime& time_;
  xcb_window_t unmapped_;
  std::map<std::uint16_t, Device> devices_;
  std::vector<Motion> motions_;
  std::map<Duration, UserEvent::Cursor> cursors_ = {
      {-forever, UserEvent::Cursor::Hidden}};  // Each holds after its time.
  bool is_hidden_ = false;
  bool has_new_shape_ = true;
  bool has_news_ = true;
  Duration changed_by_ = -forever;  // What the next look finds is taken to have held since then.
  Duration last_heard_ = -forever;
  Duration last_release_ = -forever;
};

}  // namespace sindarin::x11
