#pragma once

#include <memory>
#include <mutex>
#include <thread>

#include "desktop/x11/clipboard/selection_server.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::x11 {

// X keeps no clipboard: its owner hands the contents to each program that pastes. A thread does so during the run, and
// a helper process afterwards, until something else is copied. None of this may be called while the server is held.
class SelectionOwner {
 public:
  explicit SelectionOwner(const DisplayAddress& display);

  ~SelectionOwner();
  SelectionOwner(const SelectionOwner&) = delete;
  SelectionOwner& operator=(const SelectionOwner&) = delete;

  // A secret is marked as not for history, and is refused to all but the focused program.
  void offer_text(std::string_view text, bool is_secret);
  // Does nothing if something else has been copied meanwhile. With no formats, the selection is left without an owner.
  void replace_own(const SelectionContents& contents);
  // Nothing if the selection is not ours.
  std::optional<SelectionContents> own_contents();

  WatchedClipboard::Uptake uptake();
  bool is_change_known();
  void ping();
  bool is_ping_answered();

 private:
  template <typename Work>
  auto in_turn(const Work& work);
  void serve();

  void handle_events();

  [[nodiscard]] bool is_owner() const { return owner_of_clipboard(connection_) == window_; }
  xcb_timestamp_t server_time();
  void own(const SelectionContents& contents, bool is_secret);

  posix::Pipe leave_;
  std::mutex mutex_;  // For the connection too, and all that follows.
  Connection connection_;
  xcb_window_t window_;
  SelectionAudience audience_{connection_};
  SelectionOffer offer_;
  SelectionServer server_{connection_, offer_, audience_};
  xcb_timestamp_t latest_time_ = 0;
  std::thread thread_;
};

}  // namespace sindarin::x11
