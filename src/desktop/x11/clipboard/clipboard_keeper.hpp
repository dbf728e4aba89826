// The helper process that serves the clipboard after a run, until something else is copied.
#pragma once

#include "desktop/x11/clipboard/selection_server.hpp"
#include "system/posix/programs/channel.hpp"

namespace sindarin::x11 {

inline constexpr const char* clipboard_keeper_name = "sdr-clipboard";

// The helper gets the connection itself. With a new one the selection would change hands, which clipboard managers take
// for a new copy, and at which Chromium drops a paste that is under way. Throws a Failure.
void leave_to_keeper(const Connection& connection, xcb_window_t owner, const SelectionOffer& offer,
                     SelectionServer& server);

void be_clipboard_keeper(const posix::Channel& run, posix::Descriptor socket);

}  // namespace sindarin::x11
