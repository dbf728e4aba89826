#include "desktop/x11/watchdog/server_hold.hpp"

namespace sindarin::x11 {

void ServerHold::lock() {
  if (depth_ > 0) {
    ++depth_;
    return;
  }
  require_server_free();
  signboard_ = watchdog_.begin_hold();
  depth_ = 1;
  xcb_grab_server(connection_.get());
  connection_.ignore_error(xcb_change_property_checked(connection_.get(), XCB_PROP_MODE_REPLACE, signboard_,
                                                       Watchdog::sign_of_hold, XCB_ATOM_STRING, 8, 0, nullptr));
  note_holder_of_server(&connection_);
  try {
    connection_.sync();
  } catch (...) {
    unlock();
    throw;
  }
}

void ServerHold::unlock() {
  if (--depth_ > 0) return;
  connection_.ignore_error(xcb_delete_property_checked(connection_.get(), signboard_, Watchdog::sign_of_hold));
  xcb_ungrab_server(connection_.get());
  xcb_flush(connection_.get());
  note_holder_of_server(nullptr);
  watchdog_.end_hold();
}

}  // namespace sindarin::x11
