#include "desktop/x11/clipboard/selection_owner.hpp"

#include <poll.h>

#include <utility>

#include "base/text/text.hpp"
#include "desktop/x11/clipboard/clipboard_keeper.hpp"

namespace sindarin::x11 {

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
    if (offer_.is_secret || !is_owner()) return;
    leave_to_keeper(connection_, window_, offer_, server_);
  } catch (const Failure&) {
    return;  // The server has gone, and its clipboard with it.
  }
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
  while (const Reply<xcb_generic_event_t> event{xcb_poll_for_event(connection_.get())}) {
    const auto& change = reinterpret_cast<const xcb_property_notify_event_t&>(*event);
    if (kind_of(*event) == XCB_PROPERTY_NOTIFY && change.window == window_) latest_time_ = change.time;
    server_.handle(*event);
  }
}

// The server tells the time only in events. Every request that came before is answered meanwhile.
xcb_timestamp_t SelectionOwner::server_time() {
  xcb_change_property(connection_.get(), XCB_PROP_MODE_REPLACE, window_, connection_.atom("TIMESTAMP"), XCB_ATOM_STRING,
                      8, 0, nullptr);
  connection_.sync();
  handle_events();
  return latest_time_;
}

void SelectionOwner::own(const SelectionContents& contents, bool is_secret) {
  const xcb_window_t owner = contents.empty() ? XCB_NONE : window_;
  // The server ignores a claim that is older than another's.
  constexpr int most_claims = 4;
  for (int claim = 0; claim < most_claims && (claim == 0 || (owner != XCB_NONE && !is_owner())); ++claim) {
    offer_.owned_since = server_time();
    audience_.start_afresh();
    offer_.contents = contents;
    offer_.is_secret = is_secret;
    xcb_set_selection_owner(connection_.get(), owner, connection_.atom("CLIPBOARD"), offer_.owned_since);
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
  return in_turn([&] { return is_owner() ? std::optional(offer_.contents) : std::nullopt; });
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
  return in_turn([&] { return offer_.contents.empty() || audience_.knows_of_change(); });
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

}  // namespace sindarin::x11
