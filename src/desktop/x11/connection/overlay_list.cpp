#include "desktop/x11/connection/overlay_list.hpp"

namespace sindarin::x11 {
namespace {

constexpr std::string_view list_property = "_SINDARIN_OVERLAYS";

}  // namespace

xcb_get_property_cookie_t ask_overlay_list(const Connection& connection) {
  return connection.ask_property(connection.root(), list_property);
}

std::vector<OverlayRecord> take_overlay_list(const Connection& connection, xcb_get_property_cookie_t asked) {
  const std::vector<std::uint32_t> numbers = connection.numbers_of(asked);
  std::vector<OverlayRecord> records;
  for (std::size_t at = 0; at + 5 <= numbers.size(); at += 5) {
    const auto number = [&](std::size_t field) { return static_cast<std::int32_t>(numbers[at + field]); };
    records.push_back({.window = numbers[at], .place = {number(1), number(2), number(3), number(4)}});
  }
  return records;
}

void write_overlay_list(const Connection& connection, const std::vector<OverlayRecord>& records, xcb_prop_mode_t mode) {
  std::vector<std::uint32_t> numbers;
  for (const auto& [window, place] : records) {
    numbers.push_back(window);
    for (const std::int64_t number : {place.x, place.y, place.width, place.height})
      numbers.push_back(static_cast<std::uint32_t>(number));
  }
  xcb_change_property(connection.get(), static_cast<std::uint8_t>(mode), connection.root(),
                      connection.atom(list_property), XCB_ATOM_CARDINAL, 32, static_cast<std::uint32_t>(numbers.size()),
                      numbers.data());
}

std::vector<OverlayRecord> still_valid(const Connection& connection, const std::vector<OverlayRecord>& records) {
  std::vector<xcb_get_property_cookie_t> marks;
  marks.reserve(records.size());
  for (const OverlayRecord& record : records) marks.push_back(connection.ask_property(record.window, overlay_mark));
  std::vector<OverlayRecord> valid;
  for (std::size_t i = 0; i < records.size(); ++i) {
    if (!connection.numbers_of(marks[i]).empty()) valid.push_back(records[i]);
  }
  return valid;
}

bool has_compositor(const Connection& connection) {
  const xcb_atom_t selection = connection.atom("_NET_WM_CM_S" + std::to_string(connection.screen_number()));
  return connection.reply(xcb_get_selection_owner_reply, xcb_get_selection_owner(connection.get(), selection))->owner !=
         XCB_NONE;
}

}  // namespace sindarin::x11
