#include "desktop/x11/selection_owner.hpp"

#include <poll.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "base/text/text.hpp"
#include "system/posix/helper_process.hpp"

namespace sindarin::x11 {
namespace {

// Well inside the smallest limit that a server may put on a request, and a whole number of items of any size.
constexpr std::size_t selection_piece = 60'000;
// KDE's convention, which most clipboard managers follow.
constexpr std::string_view secrecy_hint = "x-kde-passwordManagerHint";

std::string to_latin1(std::string_view text) {
  std::string bytes;
  for (const char32_t character : to_utf32(text)) bytes += character <= 0xFF ? static_cast<char>(character) : '?';
  return bytes;
}

std::string_view bytes_of(std::span<const std::uint32_t> numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()};
}

}  // namespace

SelectionOwner::SelectionOwner(const DisplayAddress& display)
    : connection_(display), window_(connection_.create_hidden_window()) {
  watch_properties(connection_, window_);
  thread_ = std::thread(&SelectionOwner::serve, this);
}

SelectionOwner::~SelectionOwner() {
  posix::write_all(leave_.writer, "!");
  thread_.join();
  try {
    audience_.forget_ping();
    if (is_secret_ || !is_owner()) return;
    handle_events();
    if (posix::fork_helper("sdr-clipboard", xcb_get_file_descriptor(connection_.get())) == 0) serve_as_helper();
    connection_.leave_to_child();
  } catch (const Failure&) {
    return;  // The server has gone, and its clipboard with it.
  }
}

void SelectionOwner::serve_as_helper() {
  std::signal(SIGTERM, SIG_DFL);
  [[maybe_unused]] const int frees_the_folder = chdir("/");
  try {
    for (bool is_replaced = !is_owner(); !is_replaced || !transfers_.empty();) {
      const Reply<xcb_generic_event_t> event{xcb_wait_for_event(connection_.get())};
      if (!event) break;
      // A paste that is under way gets some seconds to finish.
      if (kind_of(*event) == XCB_SELECTION_CLEAR && !std::exchange(is_replaced, true)) alarm(5);
      handle(*event);
    }
    // The server drops what it has not read when a client goes.
    connection_.sync();
  } catch (const Failure&) {
    _exit(1);
  }
  _exit(0);
}

// Waiting for a reply may queue events where the thread's poll cannot see them, so whoever waits handles them too.
template <typename Work>
auto SelectionOwner::in_turn(const Work& work) {
  const std::scoped_lock lock(mutex_);
  auto result = work();
  handle_events();
  return result;
}

void SelectionOwner::serve() {
  std::array<pollfd, 2> waits = {{{.fd = xcb_get_file_descriptor(connection_.get()), .events = POLLIN},
                                  {.fd = leave_.reader.get(), .events = POLLIN}}};
  try {
    while (poll(waits.data(), waits.size(), -1) < 0 || waits[1].revents == 0) {
      const std::scoped_lock lock(mutex_);
      handle_events();
      if (xcb_connection_has_error(connection_.get()) != 0) return;
    }
  } catch (const Failure&) {
    return;  // The run hears of a lost server by itself.
  }
}

void SelectionOwner::handle_events() {
  connection_.flush();
  while (const Reply<xcb_generic_event_t> event{xcb_poll_for_event(connection_.get())}) handle(*event);
}

void SelectionOwner::handle(const xcb_generic_event_t& event) {
  if (kind_of(event) == XCB_SELECTION_REQUEST) answer(reinterpret_cast<const xcb_selection_request_event_t&>(event));
  if (kind_of(event) == XCB_CLIENT_MESSAGE)
    audience_.note_message(reinterpret_cast<const xcb_client_message_event_t&>(event));
  if (kind_of(event) == XCB_PROPERTY_NOTIFY) {
    const auto& change = reinterpret_cast<const xcb_property_notify_event_t&>(event);
    if (change.window == window_) latest_time_ = change.time;
    send_next_piece(change);
  }
  connection_.flush();
}

// The server tells the time only in events. Every request that came before is answered meanwhile.
xcb_timestamp_t SelectionOwner::server_time() {
  put(window_, connection_.atom("TIMESTAMP"), XCB_ATOM_STRING, 8, "");
  connection_.sync();
  handle_events();
  return latest_time_;
}

void SelectionOwner::own(const SelectionContents& contents, bool is_secret) {
  const xcb_window_t owner = contents.empty() ? XCB_NONE : window_;
  // The server ignores a claim that is older than another's.
  constexpr int most_claims = 4;
  for (int claim = 0; claim < most_claims && (claim == 0 || (owner != XCB_NONE && !is_owner())); ++claim) {
    owned_since_ = server_time();
    audience_.start_afresh();
    contents_ = contents;
    is_secret_ = is_secret;
    xcb_set_selection_owner(connection_.get(), owner, connection_.atom("CLIPBOARD"), owned_since_);
  }
  if (owner == XCB_NONE) connection_.sync();
}

void SelectionOwner::offer_text(std::string_view text, bool is_secret) {
  const auto bytes = std::make_shared<const std::string>(copy_long(text));
  in_turn([&] {
    SelectionContents contents;
    const auto add = [&](std::string_view name, const std::shared_ptr<const std::string>& value) {
      const xcb_atom_t target = connection_.atom(name);
      contents.push_back(
          {.target = target, .type = target, .bytes = value, .is_yet_to_be_latin1 = target == XCB_ATOM_STRING});
    };
    for (const char* name : {"UTF8_STRING", "text/plain;charset=utf-8", "STRING"}) add(name, bytes);
    if (is_secret) add(secrecy_hint, std::make_shared<const std::string>("secret"));
    own(contents, is_secret);
    return true;
  });
}

void SelectionOwner::replace_own(const SelectionContents& contents) {
  in_turn([&] {
    if (is_owner()) own(contents, false);
    return true;
  });
}

std::optional<SelectionContents> SelectionOwner::own_contents() {
  return in_turn([&] { return is_owner() ? std::optional(contents_) : std::nullopt; });
}

WatchedClipboard::Uptake SelectionOwner::uptake() {
  return in_turn([&] {
    audience_.keep_awake();
    const bool is_ours = is_owner();
    handle_events();
    WatchedClipboard::Uptake seen = audience_.uptake();
    seen.is_visible = is_ours;
    return seen;
  });
}

bool SelectionOwner::is_change_known() {
  return in_turn([&] { return contents_.empty() || audience_.knows_of_change(); });
}

void SelectionOwner::ping() {
  in_turn([&] {
    audience_.ping(server_time());
    return true;
  });
}

bool SelectionOwner::is_ping_answered() {
  return in_turn([&] { return audience_.is_ping_answered(); });
}

void SelectionOwner::answer(const xcb_selection_request_event_t& request) {
  const Asker asker{.window = request.requestor, .is_focused = audience_.is_of_focused_program(request.requestor)};
  const xcb_atom_t property = request.property == XCB_NONE ? request.target : request.property;
  // It was meant for what the clipboard held before. The server's clock wraps round in 49 days.
  const bool is_stale = request.time != XCB_CURRENT_TIME && owned_since_ - request.time - 1 < 60'000;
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
bool SelectionOwner::convert_several(const Asker& asker, xcb_atom_t property) {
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

bool SelectionOwner::convert(const Asker& asker, xcb_atom_t target, xcb_atom_t property) {
  if (target == connection_.atom("TIMESTAMP")) {
    put(asker.window, property, XCB_ATOM_INTEGER, 32, bytes_of({&owned_since_, 1}));
    return true;
  }
  if (target == connection_.atom("TARGETS")) {
    std::vector<xcb_atom_t> targets = {target, connection_.atom("TIMESTAMP"), connection_.atom("MULTIPLE")};
    for (const SelectionFormat& format : contents_) targets.push_back(format.target);
    put(asker.window, property, XCB_ATOM_ATOM, 32, bytes_of(targets));
    if (asker.is_focused) audience_.note_question(asker.window);
    return true;
  }
  const auto format = std::ranges::find(contents_, target, &SelectionFormat::target);
  if (format == contents_.end()) return false;
  const bool is_hint = target == connection_.atom(secrecy_hint);
  // A manager that ignores the hint would keep the text, and bring it back once the clipboard is empty.
  if (is_secret_ && !asker.is_focused && !is_hint) return false;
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
  std::erase_if(transfers_,
                [&](const Transfer& old) { return old.window == asker.window && old.property == property; });
  if (transfers_.size() == most_transfers) transfers_.erase(transfers_.begin());
  transfers_.push_back({.window = asker.window, .property = property, .format = *format, .is_counted = is_counted});
  watch_properties(connection_, asker.window);
  const auto size = static_cast<std::uint32_t>(format->bytes->size());
  put(asker.window, property, connection_.atom("INCR"), 32, bytes_of({&size, 1}));
  return true;
}

void SelectionOwner::put(xcb_window_t window, xcb_atom_t property, xcb_atom_t type, std::uint8_t item_bits,
                         std::string_view bytes) const {
  xcb_change_property(connection_.get(), XCB_PROP_MODE_REPLACE, window, property, type, item_bits,
                      static_cast<std::uint32_t>(bytes.size() * 8 / item_bits), bytes.data());
}

void SelectionOwner::send_next_piece(const xcb_property_notify_event_t& event) {
  const auto transfer = std::ranges::find_if(
      transfers_, [&](const Transfer& each) { return each.window == event.window && each.property == event.atom; });
  if (transfer == transfers_.end() || event.state != XCB_PROPERTY_DELETE) return;
  const SelectionFormat& format = transfer->format;
  const std::string_view piece = std::string_view(*format.bytes).substr(transfer->sent, selection_piece);
  put(transfer->window, transfer->property, format.type, format.item_bits, piece);
  if (transfer->is_counted) audience_.note_piece();
  transfer->sent += piece.size();
  if (piece.empty()) transfers_.erase(transfer);
}

}  // namespace sindarin::x11
