// Lets a listener on another connection tell the script's input from that of other XTEST clients, such as a VNC server.
// A message before and after the input reaches it in order with the input's raw events, so neither side takes a lock.
#pragma once

#include "desktop/x11/connection/connection.hpp"

namespace sindarin::x11 {

class OwnInput {
 public:
  // With no listener it does nothing.
  OwnInput(const Connection& sender, xcb_window_t listener) : sender_(sender), listener_(listener) { mark(1); }
  ~OwnInput() { mark(0); }
  OwnInput(const OwnInput&) = delete;
  OwnInput& operator=(const OwnInput&) = delete;

  // For a client message that the listener has got: whether what follows is the script's.
  static bool begins(const xcb_generic_event_t& message) {
    return reinterpret_cast<const xcb_client_message_event_t&>(message).data.data8[0] != 0;
  }

 private:
  void mark(std::uint8_t inside) const {
    if (listener_ == XCB_NONE) return;
    xcb_client_message_event_t message{.response_type = XCB_CLIENT_MESSAGE, .format = 8, .window = listener_};
    message.data.data8[0] = inside;
    xcb_send_event(sender_.get(), 0, listener_, XCB_EVENT_MASK_NO_EVENT, reinterpret_cast<const char*>(&message));
  }

  const Connection& sender_;
  xcb_window_t listener_;
};

}  // namespace sindarin::x11
