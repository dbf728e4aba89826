#pragma once

#include <string_view>

#include "desktop/x11/devices/devices.hpp"
#include "desktop/x11/typing/spare_keys.hpp"
#include "desktop/x11/typing/spare_lease.hpp"
#include "desktop/x11/typing/wine_pace.hpp"

namespace sindarin::x11 {

// Works out which strokes give a key or a text, and sees to it that the receiver will read them as they are meant: it
// binds what the layout lacks, and holds back what a program is not ready for. It sends no key itself.
class StrokeFinder {
 public:
  StrokeFinder(const DisplayAddress& display, Connection& connection, ServerHold& hold, DeviceId master)
      : connection_(connection),
        master_(master),
        spare_keys_(connection),
        lease_(display, connection, hold),
        wine_(display, connection) {}

  // As of the events that the connection has noted.
  Layout& layout();

  // Both give nothing if it cannot be done just yet. `locked` is the user's group and locks; the keys that are `down`
  // keep their meaning. A text's strokes are those of its first characters, `most` at most.
  std::optional<Stroke> find(Key key, KeyState locked, const KeyCodes& down);
  std::vector<Stroke> find(std::u32string_view text, std::size_t most, KeyState locked, const KeyCodes& down);
  // Just before the strokes that were last found are sent.
  void note_sending(std::size_t count);
  // Lets other macros have the spare keys.
  void rest();

 private:
  bool is_spare(const Stroke& stroke) { return xkb::is_rare(stroke.code) && spare_keys_.codes()[stroke.code]; }
  bool differs_for_wine(const Stroke& stroke, KeyState locked);
  // These are false if it cannot be done just yet.
  bool take_spare_keys(bool is_for_text);
  bool bind_missing(std::u32string_view text, KeyState locked, const KeyCodes& down);
  bool bind(SpareKeys::Request request, const std::string& what);

  Connection& connection_;
  DeviceId master_;
  SpareKeys spare_keys_;
  SpareLease lease_;
  WinePace wine_;
  std::optional<Layout> layout_;
  std::uint64_t keymap_changes_seen_ = 0;
  bool is_for_wine_ = false;  // As of the last use of the spare keys.
  KeyCodes left_out_;
  int binds_without_use_ = 0;
  KeyCodes spares_found_;
  bool found_one_that_differs_ = false;
};

}  // namespace sindarin::x11
