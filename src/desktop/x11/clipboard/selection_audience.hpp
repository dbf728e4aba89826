#pragma once

#include "desktop/watched_clipboard.hpp"
#include "desktop/x11/connection/connection.hpp"

namespace sindarin::x11 {

// Tells the focused program from the others that ask for the selection, and keeps count of what it has asked for.
class SelectionAudience {
 public:
  explicit SelectionAudience(const Connection& connection) : connection_(connection) {}

  // Just before the selection changes.
  void start_afresh();
  // Whether it is of the program that has the focus now, or had it at the change.
  [[nodiscard]] bool is_of_focused_program(xcb_window_t requestor) const;
  // These three are for that program's requests only.
  void note_question(xcb_window_t requestor);
  void note_take(xcb_window_t requestor);
  void note_piece() { uptake_.last_request = std::chrono::steady_clock::now(); }

  [[nodiscard]] WatchedClipboard::Uptake uptake() const;
  [[nodiscard]] bool knows_of_change() const;
  // To be called often while a paste is waited for.
  void keep_awake();

  void ping(xcb_timestamp_t time);
  void note_message(const xcb_client_message_event_t& message);
  [[nodiscard]] bool is_ping_answered() const;
  void forget_ping();

 private:
  [[nodiscard]] bool is_one_program(xcb_window_t one, xcb_window_t other) const;
  [[nodiscard]] bool is_chromiums(xcb_window_t requestor) const;
  [[nodiscard]] bool is_browser_focused() const;

  const Connection& connection_;
  xcb_window_t focus_at_change_ = XCB_NONE;
  bool is_wine_focused_ = false;
  WatchedClipboard::Uptake uptake_;
  std::optional<WatchedClipboard::Time> first_question_;
  xcb_window_t last_asker_ = XCB_NONE;
  WatchedClipboard::Time last_nudge_;
  int questions_since_take_ = 0;
  int questions_in_all_ = 0;
  xcb_window_t pinged_ = XCB_NONE;
  xcb_timestamp_t ping_time_ = 0;
};

}  // namespace sindarin::x11
