#include "desktop/x11/connection/record_stream.hpp"

#include <xcb/xcbext.h>

namespace sindarin::x11 {

void RecordStream::start(xcb_record_context_t context) {
  const auto cookie = xcb_record_enable_context(connection_.get(), context);
  request_ = cookie.sequence;
  connection_.reply(xcb_record_enable_context_reply, cookie);  // The first reply says that it has begun.
}

bool RecordStream::take_news() {
  if (arrived_) return true;
  connection_.note_events();
  void* raw = nullptr;
  xcb_poll_for_reply(connection_.get(), request_, &raw, nullptr);
  arrived_.reset(static_cast<xcb_record_enable_context_reply_t*>(raw));
  return arrived_ != nullptr;
}

Reply<xcb_record_enable_context_reply_t> RecordStream::next() {
  take_news();
  return std::move(arrived_);
}

}  // namespace sindarin::x11
