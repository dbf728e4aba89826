#include "backends/x11/selection.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <utility>

#include "backends/posix/helper_process.hpp"
#include "base/catalogue/system.hpp"
#include "base/catalogue/x11.hpp"
#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace sindarin::x11 {
namespace {

// Well inside the smallest limit that a server may put on a request.
constexpr std::size_t selection_piece = 60'000;

void watch_properties(const Connection& connection, xcb_window_t window) {
  const std::uint32_t events = XCB_EVENT_MASK_PROPERTY_CHANGE;
  xcb_change_window_attributes(connection.get(), window, XCB_CW_EVENT_MASK, &events);
}

xcb_window_t owner_of(const Connection& connection, xcb_atom_t selection) {
  return connection.reply(xcb_get_selection_owner_reply, xcb_get_selection_owner(connection.get(), selection))->owner;
}

std::string to_latin1(std::string_view text) {
  std::string bytes;
  for (const char32_t character : to_utf32(text)) bytes += character <= 0xFF ? static_cast<char>(character) : '?';
  return bytes;
}

class SelectionJob final : public Job {
 public:
  explicit SelectionJob(const DisplayAddress& display)
      : connection_(display), clipboard_(connection_.atom("CLIPBOARD")) {
    start_afresh();
  }

  std::optional<std::string> poll() override {
    constexpr std::chrono::seconds patience(5);
    constexpr std::chrono::seconds patience_with_old_owner(1);
    while (const Reply<xcb_generic_event_t> event{xcb_poll_for_event(connection_.get())}) {
      last_news_ = std::chrono::steady_clock::now();
      if (is_complete_after(*event)) return from_unknown_encoding(bytes_);
    }
    // An owner that is replaced may finish, or may leave without a word.
    const xcb_window_t owner = owner_of(connection_, clipboard_);
    const auto silence = std::chrono::steady_clock::now() - last_news_;
    if (silence > patience) throw Failure(msg::clipboard_silent());
    if (silence > patience_with_old_owner && owner != owner_) start_afresh();
    return std::nullopt;
  }

 private:
  // In a new window, which no earlier owner knows of.
  void start_afresh() {
    if (window_ != XCB_NONE) xcb_destroy_window(connection_.get(), window_);
    window_ = connection_.create_hidden_window();
    is_in_pieces_ = false;
    bytes_.clear();
    watch_properties(connection_, window_);
    request(connection_.atom("UTF8_STRING"));
    owner_ = owner_of(connection_, clipboard_);
  }

  void request(xcb_atom_t type) {
    xcb_convert_selection(connection_.get(), window_, clipboard_, type, clipboard_, XCB_CURRENT_TIME);
  }

  bool is_complete_after(const xcb_generic_event_t& event) {
    if (kind_of(event) == XCB_SELECTION_NOTIFY) {
      const auto& answer = reinterpret_cast<const xcb_selection_notify_event_t&>(event);
      if (answer.requestor != window_) return false;
      if (answer.property != XCB_NONE) return take_piece();
      if (answer.target != XCB_ATOM_STRING) request(XCB_ATOM_STRING);
      return answer.target == XCB_ATOM_STRING;
    }
    const auto& change = reinterpret_cast<const xcb_property_notify_event_t&>(event);
    return is_in_pieces_ && kind_of(event) == XCB_PROPERTY_NOTIFY && change.state == XCB_PROPERTY_NEW_VALUE &&
           take_piece();
  }

  // Deleting the property asks for the next piece.
  bool take_piece() {
    const auto piece = connection_.reply(
        xcb_get_property_reply,
        xcb_get_property(connection_.get(), 1, window_, clipboard_, XCB_ATOM_ANY, 0, (limits::string_bytes / 4) + 1));
    if (piece->type == XCB_NONE) return !is_in_pieces_;
    if (!is_in_pieces_ && piece->type == connection_.atom("INCR")) {
      is_in_pieces_ = true;
      return false;
    }
    const auto size = static_cast<std::size_t>(xcb_get_property_value_length(piece.get()));
    bytes_.append(static_cast<const char*>(xcb_get_property_value(piece.get())), size);
    if (bytes_.size() > limits::string_bytes) throw Failure(msg::answer_too_long());
    return !is_in_pieces_ || size == 0;
  }

  Connection connection_;
  xcb_atom_t clipboard_;
  xcb_window_t window_ = XCB_NONE;
  xcb_window_t owner_ = XCB_NONE;
  bool is_in_pieces_ = false;
  std::string bytes_;
  std::chrono::steady_clock::time_point last_news_ = std::chrono::steady_clock::now();
};

}  // namespace

std::unique_ptr<Job> read_selection(const DisplayAddress& display) {
  return std::make_unique<SelectionJob>(display);
}

SelectionOwner::SelectionOwner(const DisplayAddress& display)
    : connection_(display),
      window_(connection_.create_hidden_window()),
      clipboard_(connection_.atom("CLIPBOARD")),
      thread_(&SelectionOwner::serve, this) {}

SelectionOwner::~SelectionOwner() {
  const xcb_client_message_event_t leave{.response_type = XCB_CLIENT_MESSAGE, .format = 8, .window = window_};
  xcb_send_event(connection_.get(), 0, window_, XCB_EVENT_MASK_NO_EVENT, reinterpret_cast<const char*>(&leave));
  xcb_flush(connection_.get());
  thread_.join();
  try {
    if (owner_of(connection_, clipboard_) != window_) return;
    if (posix::fork_helper("sdr-clipboard", xcb_get_file_descriptor(connection_.get())) > 0) {
      connection_.leave_to_child();
      return;
    }
  } catch (const Failure&) {
    return;  // The server has gone, and its clipboard with it.
  }
  std::signal(SIGTERM, SIG_DFL);
  [[maybe_unused]] const int frees_the_folder = chdir("/");
  for (bool is_replaced = false; !is_replaced || !transfers_.empty();) {
    const Reply<xcb_generic_event_t> event{xcb_wait_for_event(connection_.get())};
    if (!event) break;
    // A paste that is under way gets some seconds to finish.
    if (kind_of(*event) == XCB_SELECTION_CLEAR && !std::exchange(is_replaced, true)) alarm(5);
    handle(*event);
  }
  // The server drops what it has not read when a client goes.
  Reply<xcb_get_input_focus_reply_t>(
      xcb_get_input_focus_reply(connection_.get(), xcb_get_input_focus(connection_.get()), nullptr))
      .reset();
  _exit(0);
}

void SelectionOwner::offer(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  text_ = std::make_shared<const std::string>(text);
  xcb_set_selection_owner(connection_.get(), window_, clipboard_, XCB_CURRENT_TIME);
  connection_.sync();
}

void SelectionOwner::serve() {
  while (const Reply<xcb_generic_event_t> event{xcb_wait_for_event(connection_.get())}) {
    if (kind_of(*event) == XCB_CLIENT_MESSAGE) return;
    const std::scoped_lock lock(mutex_);
    handle(*event);
  }
}

void SelectionOwner::handle(const xcb_generic_event_t& event) {
  if (kind_of(event) == XCB_PROPERTY_NOTIFY)
    send_next_piece(reinterpret_cast<const xcb_property_notify_event_t&>(event));
  if (kind_of(event) == XCB_SELECTION_REQUEST) {
    const auto& request = reinterpret_cast<const xcb_selection_request_event_t&>(event);
    const xcb_atom_t property = request.property == XCB_NONE ? request.target : request.property;
    // An event is always sent as 32 bytes.
    struct {
      xcb_selection_notify_event_t event;
      std::array<char, 8> padding;
    } reply{.event = {.response_type = XCB_SELECTION_NOTIFY,
                      .time = request.time,
                      .requestor = request.requestor,
                      .selection = request.selection,
                      .target = request.target}};
    try {
      if (answer(request, property)) reply.event.property = property;
    } catch (const Failure&) {
      return;
    }
    xcb_send_event(connection_.get(), 0, request.requestor, XCB_EVENT_MASK_NO_EVENT,
                   reinterpret_cast<const char*>(&reply));
  }
  xcb_flush(connection_.get());
}

bool SelectionOwner::answer(const xcb_selection_request_event_t& request, xcb_atom_t property) {
  const auto put = [&](xcb_atom_t type, std::uint8_t format, std::size_t count, const void* data) {
    xcb_change_property(connection_.get(), XCB_PROP_MODE_REPLACE, request.requestor, property, type, format,
                        static_cast<std::uint32_t>(count), data);
    return true;
  };
  const std::array<xcb_atom_t, 4> targets = {connection_.atom("TARGETS"), connection_.atom("UTF8_STRING"),
                                             connection_.atom("text/plain;charset=utf-8"), XCB_ATOM_STRING};
  if (std::ranges::count(targets, request.target) == 0) return false;
  if (request.target == targets[0]) return put(XCB_ATOM_ATOM, 32, targets.size(), targets.data());

  const auto bytes = request.target == XCB_ATOM_STRING ? std::make_shared<const std::string>(to_latin1(*text_)) : text_;
  if (bytes->size() <= selection_piece) return put(request.target, 8, bytes->size(), bytes->data());
  // A paste that was given up would otherwise be kept for ever.
  constexpr std::size_t most_transfers = 16;
  std::erase_if(transfers_,
                [&](const Transfer& old) { return old.window == request.requestor && old.property == property; });
  if (transfers_.size() == most_transfers) transfers_.erase(transfers_.begin());
  transfers_.push_back({.window = request.requestor, .property = property, .type = request.target, .bytes = bytes});
  watch_properties(connection_, request.requestor);
  const auto size = static_cast<std::uint32_t>(bytes->size());
  return put(connection_.atom("INCR"), 32, 1, &size);
}

void SelectionOwner::send_next_piece(const xcb_property_notify_event_t& event) {
  const auto transfer = std::ranges::find_if(
      transfers_, [&](const Transfer& each) { return each.window == event.window && each.property == event.atom; });
  if (transfer == transfers_.end() || event.state != XCB_PROPERTY_DELETE) return;
  const std::string_view piece = std::string_view(*transfer->bytes).substr(transfer->sent, selection_piece);
  xcb_change_property(connection_.get(), XCB_PROP_MODE_REPLACE, transfer->window, transfer->property, transfer->type, 8,
                      static_cast<std::uint32_t>(piece.size()), piece.data());
  transfer->sent += piece.size();
  if (piece.empty()) transfers_.erase(transfer);
}

}  // namespace sindarin::x11
