#pragma once

#include <vector>

#include "desktop/x11/clipboard/selection.hpp"
#include "desktop/x11/clipboard/selection_audience.hpp"

namespace sindarin::x11 {

// KDE's convention, which most clipboard managers follow.
inline constexpr std::string_view secrecy_hint = "x-kde-passwordManagerHint";

// Of contents that are too long to go at once.
struct SelectionTransfer {
  xcb_window_t window;
  xcb_atom_t property;
  SelectionFormat format;
  bool is_counted;
  std::size_t sent = 0;
};

struct SelectionOffer {
  SelectionContents contents;
  bool is_secret = false;
  xcb_timestamp_t owned_since = 0;
  std::vector<SelectionTransfer> transfers;
};

// Answers the programs that ask the selection's owner for its contents.
class SelectionServer {
 public:
  SelectionServer(const Connection& connection, SelectionOffer& offer, SelectionAudience& audience)
      : connection_(connection), offer_(offer), audience_(audience) {}

  // For each of the connection's events.
  void handle(const xcb_generic_event_t& event);

 private:
  struct Asker {
    xcb_window_t window;
    bool is_focused;
  };

  void answer(const xcb_selection_request_event_t& request);
  bool convert_several(const Asker& asker, xcb_atom_t property);
  bool convert(const Asker& asker, xcb_atom_t target, xcb_atom_t property);
  void put(xcb_window_t window, xcb_atom_t property, xcb_atom_t type, std::uint8_t item_bits,
           std::string_view bytes) const;
  void send_next_piece(const xcb_property_notify_event_t& event);

  const Connection& connection_;
  SelectionOffer& offer_;
  SelectionAudience& audience_;
};

}  // namespace sindarin::x11
