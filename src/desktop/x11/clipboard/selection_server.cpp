#include "desktop/x11/clipboard/selection_server.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text/text.hpp"

namespace sindarin::x11 {

namespace {

// Well inside the smallest limit that a server may put on a request, and a whole number of items of any size.
constexpr std::size_t selection_piece = 60'000;

std::string to_latin1(std::string_view text) {
  std::string bytes;
  for (const char32_t character : to_utf32(text)) bytes += character <= 0xFF ? static_cast<char>(character) : '?';
  return bytes;
}

std::string_view bytes_of(std::span<const std::uint32_t> numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()};
}

}  // namespace

void SelectionServer::handle(const xcb_generic_event_t& event) {
  if (kind_of(event) == XCB_SELECTION_REQUEST) answer(reinterpret_cast<const xcb_selection_request_event_t&>(event));
  if (kind_of(event) == XCB_CLIENT_MESSAGE)
    audience_.note_message(reinterpret_cast<const xcb_client_message_event_t&>(event));
  if (kind_of(event) == XCB_PROPERTY_NOTIFY)
    send_next_piece(reinterpret_cast<const xcb_property_notify_event_t&>(event));
  connection_.flush();
}

void SelectionServer::answer(const xcb_selection_request_event_t& request) {
  const Asker asker{.window = request.requestor, .is_focused = audience_.is_of_focused_program(request.requestor)};
  const xcb_atom_t property = request.property == XCB_NONE ? request.target : request.property;
  // It was meant for what the clipboard held before. The server's clock wraps round in 49 days.
  const bool is_stale = request.time != XCB_CURRENT_TIME && offer_.owned_since - request.time - 1 < 60'000;
  const bool is_converted =
      !is_stale && (request.target == connection_.atom("MULTIPLE") ? convert_several(asker, request.property)
                                                                   : convert(asker, request.target, property));
  // An event is always sent as 32 bytes.
  const struct {
    xcb_selection_notify_event_t event;
    std::array<char, 8> padding;
  } reply{.event = {.response_type = XCB_SELECTION_NOTIFY,
                    .time = request.time,
                    .requestor = request.requestor,
                    .selection = request.selection,
                    .target = request.target,
                    .property = is_converted ? property : xcb_atom_t{XCB_NONE}}};
  xcb_send_event(connection_.get(), 0, request.requestor, XCB_EVENT_MASK_NO_EVENT,
                 reinterpret_cast<const char*>(&reply));
}

// The property lists pairs of a target and a property. Those that fail are struck out.
bool SelectionServer::convert_several(const Asker& asker, xcb_atom_t property) {
  constexpr std::uint32_t most_atoms = 1024;
  std::vector<xcb_atom_t> pairs = connection_.numbers_of(
      xcb_get_property(connection_.get(), 0, asker.window, property, XCB_ATOM_ANY, 0, most_atoms));
  if (pairs.empty() || pairs.size() % 2 != 0) return false;
  for (std::size_t i = 0; i < pairs.size(); i += 2) {
    if (pairs[i + 1] == XCB_NONE || !convert(asker, pairs[i], pairs[i + 1])) pairs[i + 1] = XCB_NONE;
  }
  put(asker.window, property, connection_.atom("ATOM_PAIR"), 32, bytes_of(pairs));
  return true;
}

bool SelectionServer::convert(const Asker& asker, xcb_atom_t target, xcb_atom_t property) {
  if (target == connection_.atom("TIMESTAMP")) {
    put(asker.window, property, XCB_ATOM_INTEGER, 32, bytes_of({&offer_.owned_since, 1}));
    return true;
  }
  if (target == connection_.atom("TARGETS")) {
    std::vector<xcb_atom_t> targets = {target, connection_.atom("TIMESTAMP"), connection_.atom("MULTIPLE")};
    for (const SelectionFormat& format : offer_.contents) targets.push_back(format.target);
    put(asker.window, property, XCB_ATOM_ATOM, 32, bytes_of(targets));
    if (asker.is_focused) audience_.note_question(asker.window);
    return true;
  }
  const auto format = std::ranges::find(offer_.contents, target, &SelectionFormat::target);
  if (format == offer_.contents.end()) return false;
  const bool is_hint = target == connection_.atom(secrecy_hint);
  // A manager that ignores the hint would keep the text, and bring it back once the clipboard is empty.
  if (offer_.is_secret && !asker.is_focused && !is_hint) return false;
  const bool is_counted = asker.is_focused && !is_hint;
  if (is_counted) audience_.note_take(asker.window);
  if (std::exchange(format->is_yet_to_be_latin1, false))
    format->bytes = std::make_shared<const std::string>(to_latin1(*format->bytes));
  if (format->bytes->size() <= selection_piece) {
    put(asker.window, property, format->type, format->item_bits, *format->bytes);
    return true;
  }
  // A paste that was given up would otherwise be kept for ever.
  constexpr std::size_t most_transfers = 16;
  std::erase_if(offer_.transfers,
                [&](const SelectionTransfer& old) { return old.window == asker.window && old.property == property; });
  if (offer_.transfers.size() == most_transfers) offer_.transfers.erase(offer_.transfers.begin());
  offer_.transfers.push_back(
      {.window = asker.window, .property = property, .format = *format, .is_counted = is_counted});
  watch_properties(connection_, asker.window);
  const auto size = static_cast<std::uint32_t>(format->bytes->size());
  put(asker.window, property, connection_.atom("INCR"), 32, bytes_of({&size, 1}));
  return true;
}

void SelectionServer::put(xcb_window_t window, xcb_atom_t property, xcb_atom_t type, std::uint8_t item_bits,
                          std::string_view bytes) const {
  xcb_change_property(connection_.get(), XCB_PROP_MODE_REPLACE, window, property, type, item_bits,
                      static_cast<std::uint32_t>(bytes.size() * 8 / item_bits), bytes.data());
}

void SelectionServer::send_next_piece(const xcb_property_notify_event_t& event) {
  const auto transfer = std::ranges::find_if(offer_.transfers, [&](const SelectionTransfer& each) {
    return each.window == event.window && each.property == event.atom;
  });
  if (transfer == offer_.transfers.end() || event.state != XCB_PROPERTY_DELETE) return;
  const SelectionFormat& format = transfer->format;
  const std::string_view piece = std::string_view(*format.bytes).substr(transfer->sent, selection_piece);
  put(transfer->window, transfer->property, format.type, format.item_bits, piece);
  if (transfer->is_counted) audience_.note_piece();
  transfer->sent += piece.size();
  if (piece.empty()) offer_.transfers.erase(transfer);
}

}  // namespace sindarin::x11
