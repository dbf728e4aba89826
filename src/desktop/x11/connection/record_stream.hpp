#pragma once

#include <xcb/record.h>

#include "desktop/x11/connection/connection.hpp"

namespace sindarin::x11 {

// What the RECORD extension hears. It comes as endless replies to one request, and so needs a connection of its own.
class RecordStream final : public posix::NewsSource {
 public:
  explicit RecordStream(const DisplayAddress& display) : connection_(display) {}

  // It has begun by the time this returns.
  void start(xcb_record_context_t context);
  // Null if nothing more has arrived.
  Reply<xcb_record_enable_context_reply_t> next();

  [[nodiscard]] int news_descriptor() const override { return xcb_get_file_descriptor(connection_.get()); }
  bool take_news() override;

 private:
  Connection connection_;
  unsigned request_ = 0;
  Reply<xcb_record_enable_context_reply_t> arrived_;
};

}  // namespace sindarin::x11
