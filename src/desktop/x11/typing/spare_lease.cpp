#include "desktop/x11/typing/spare_lease.hpp"

#include <algorithm>
#include <mutex>

#include "desktop/x11/windows/window_tree.hpp"

namespace sindarin::x11 {
namespace {

constexpr std::string_view lease_name = "_SINDARIN_SPARE_LEASE";

}  // namespace

bool SpareLease::take() {
  if (is_held()) return true;
  xcb_connection_t* const server = connection_.get();
  const xcb_atom_t lease = connection_.atom(lease_name);
  const auto is_free = [&] {
    return connection_.reply(xcb_get_selection_owner_reply, xcb_get_selection_owner(server, lease))->owner == XCB_NONE;
  };
  if (!is_free()) return false;
  const std::scoped_lock alone(hold_);
  if (!is_free()) return false;
  window_ = connection_.create_hidden_window();
  xcb_set_selection_owner(server, window_, lease, XCB_CURRENT_TIME);
  receivers_.clear();
  unread_.reset();
  // No program's window has a number as low as a keycode.
  for (const std::uint32_t number : connection_.numbers_property(connection_.root(), lease_name)) {
    if (number < unread_.size()) {
      unread_.set(number);
    } else {
      receivers_.push_back(number);
    }
  }
  return true;
}

void SpareLease::give_up() {
  catch_up_.reset();
  if (!is_held()) return;
  xcb_destroy_window(connection_.get(), std::exchange(window_, XCB_NONE));
  connection_.flush();
}

void SpareLease::write_record() const {
  std::vector<std::uint32_t> record = receivers_;
  for (std::uint32_t code = 0; code < unread_.size(); ++code) {
    if (unread_[code]) record.push_back(code);
  }
  xcb_change_property(connection_.get(), XCB_PROP_MODE_REPLACE, connection_.root(), connection_.atom(lease_name),
                      XCB_ATOM_CARDINAL, 32, static_cast<std::uint32_t>(record.size()), record.data());
}

void SpareLease::note_sending(const KeyCodes& codes) {
  constexpr std::size_t most_kept = 64;
  catch_up_.reset();
  const xcb_window_t receiver = find_focus(connection_).window;
  if (receiver == XCB_NONE) return;
  const bool is_new = std::ranges::count(receivers_, receiver) == 0;
  if (!is_new && (codes & ~unread_).none()) return;
  if (is_new && receivers_.size() >= most_kept) receivers_.erase(receivers_.begin());
  if (is_new) receivers_.push_back(receiver);
  unread_ |= codes;
  write_record();
}

bool SpareLease::may_rebind() {
  if (!catch_up_) catch_up_.emplace(display_, receivers_);
  // A program that hangs in the background must not keep every other from being typed into.
  const bool is_given_up = catch_up_->is_overdue() && !catch_up_->awaits(find_focus(connection_).window);
  if (!is_given_up && !catch_up_->is_done_in_time()) return false;
  catch_up_.reset();
  receivers_.clear();
  unread_.reset();
  write_record();
  return true;
}

}  // namespace sindarin::x11
