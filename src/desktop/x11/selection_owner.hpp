#pragma once

#include <memory>
#include <mutex>
#include <thread>

#include "desktop/x11/selection.hpp"
#include "desktop/x11/selection_audience.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::x11 {

// X keeps no clipboard: its owner hands the contents to each program that pastes. A thread does so during the run, and
// a helper process afterwards, until something else is copied. None of this may be called while the server is held.
class SelectionOwner {
 public:
  explicit SelectionOwner(const DisplayAddress& display);
  // It may fork, so every other thread must have ended.
  ~SelectionOwner();
  SelectionOwner(const SelectionOwner&) = delete;
  SelectionOwner& operator=(const SelectionOwner&) = delete;

  // A secret is marked as not for history, and is refused to all but the focused program.
  void offer_text(std::string_view text, bool is_secret);
  // Does nothing if something else has been copied meanwhile. With no formats, the selection is left without an owner.
  void replace_own(const SelectionContents& contents);
  // Nothing if the selection is not ours.
  std::optional<SelectionContents> own_contents();

  WatchedClipboard::Uptake uptake();
  bool is_change_known();
  void ping();
  bool is_ping_answered();

 private:
  struct Transfer {
    xcb_window_t window;
    xcb_atom_t property;
    SelectionFormat format;
    bool is_counted;
    std::size_t sent = 0;
  };
  struct Asker {
    xcb_window_t window;
    bool is_focused;
  };

  template <typename Work>
  auto in_turn(const Work& work);
  void serve();
  [[noreturn]] void serve_as_helper();
  void handle_events();
  void handle(const xcb_generic_event_t& event);
  [[nodiscard]] bool is_owner() const { return owner_of_clipboard(connection_) == window_; }
  xcb_timestamp_t server_time();
  void own(const SelectionContents& contents, bool is_secret);
  void answer(const xcb_selection_request_event_t& request);
  bool convert_several(const Asker& asker, xcb_atom_t property);
  bool convert(const Asker& asker, xcb_atom_t target, xcb_atom_t property);
  void put(xcb_window_t window, xcb_atom_t property, xcb_atom_t type, std::uint8_t item_bits,
           std::string_view bytes) const;
  void send_next_piece(const xcb_property_notify_event_t& event);

  posix::Pipe leave_;
  std::mutex mutex_;  // For the connection too, and all that follows.
  Connection connection_;
  xcb_window_t window_;
  SelectionAudience audience_{connection_};
  SelectionContents contents_;
  bool is_secret_ = false;
  xcb_timestamp_t latest_time_ = 0;
  xcb_timestamp_t owned_since_ = 0;
  std::vector<Transfer> transfers_;
  std::thread thread_;
};

}  // namespace sindarin::x11
