// Passes a live connection to another process. To the server it stays the same client, with all that it owns.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "desktop/x11/connection/connection.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::x11 {

// Gives what take_over needs besides a copy of the socket. The events that have been read by then go to `handle`, and
// later ones to the other process. Afterwards the connection is good only for destroying.
std::vector<std::string> hand_over(const Connection& connection,
                                   const std::function<void(const xcb_generic_event_t&)>& handle);

// It can make no new window or other resource, since it does not know which numbers are taken.
Connection take_over(posix::Descriptor socket, const std::vector<std::string>& state);

}  // namespace sindarin::x11
