#include "desktop/x11/clipboard/selection_audience.hpp"

#include <algorithm>

#include "desktop/x11/windows/top_level.hpp"
#include "desktop/x11/windows/window_owner.hpp"
#include "desktop/x11/windows/window_tree.hpp"

namespace sindarin::x11 {
namespace {

using namespace std::chrono_literals;

// Chromium asks for the list of formats this often after it has read the text.
constexpr int questions_after_take = 4;

}  // namespace

// Many games keep a second connection for the clipboard, and Wine has one process ask for all its programs.
bool SelectionAudience::is_one_program(xcb_window_t one, xcb_window_t other) const {
  if (is_same_program(connection_, one, other)) return true;
  const std::uint32_t first = process_of(connection_, one);
  return (first != 0 && first == process_of(connection_, other)) ||
         (runs_in_wine(connection_, one) && runs_in_wine(connection_, other));
}

bool SelectionAudience::is_of_focused_program(xcb_window_t requestor) const {
  if (is_one_program(requestor, focus_at_change_)) return true;
  const xcb_window_t focus = find_focus(connection_).window;
  return focus != focus_at_change_ && is_one_program(requestor, focus);
}

bool SelectionAudience::is_chromiums(xcb_window_t requestor) const {
  const std::vector<WindowInfo> named = with_titles(connection_, {requestor});
  return !named.empty() && named.front().title.starts_with("Chromium");
}

void SelectionAudience::start_afresh() {
  focus_at_change_ = find_focus(connection_).window;
  is_wine_focused_ = runs_in_wine(connection_, focus_at_change_);
  uptake_ = {};
  first_question_.reset();
  last_asker_ = XCB_NONE;
  questions_since_take_ = questions_in_all_ = 0;
}

void SelectionAudience::note_question(xcb_window_t requestor) {
  last_asker_ = requestor;
  const auto now = std::chrono::steady_clock::now();
  uptake_.last_request = now;
  ++questions_since_take_;
  ++questions_in_all_;
  if (!first_question_) first_question_ = now;
}

// Unlike the programs that are built on Chromium.
bool SelectionAudience::is_browser_focused() const {
  const std::string role = role_of(connection_, find_focus(connection_).window);
  return role == "browser" || role == "pop-up";
}

// The Chromium browser's main process reads the text as soon as it is told to paste, and the page reads it again when
// it gets round to pasting. The two differ in how often the list of formats is asked for first. A number in between is
// a glance after a menu was opened, or a paste into the address bar.
void SelectionAudience::note_take(xcb_window_t requestor) {
  constexpr int most_in_a_glance = 2;
  constexpr int most_for_a_menu = 3;
  const auto now = std::chrono::steady_clock::now();
  const int questions =
      std::exchange(questions_since_take_, 0) - (uptake_.takes > 0 && !uptake_.has_glanced ? questions_after_take : 0);
  uptake_.last_request = now;
  uptake_.pastes_late = is_chromiums(requestor);
  uptake_.has_glanced = uptake_.pastes_late && is_browser_focused() &&
                        questions <= most_in_a_glance + (uptake_.has_glanced ? 0 : most_for_a_menu);
  uptake_.may_have_taken = uptake_.may_have_taken || !uptake_.has_glanced || questions > most_in_a_glance;
  if (uptake_.has_glanced) return;
  ++uptake_.takes;
  uptake_.last_take = now;
}

// Chromium drops a paste if the clipboard changes before it is quite over, even after the text was read. A whole paste
// asks at least this many questions; with fewer, the page is still at it or has pasted in a way of its own.
WatchedClipboard::Uptake SelectionAudience::uptake() const {
  WatchedClipboard::Uptake seen = uptake_;
  if (seen.pastes_late)
    seen.lag = questions_in_all_ >= 13 && questions_since_take_ >= questions_after_take ? 75ms : 750ms;
  return seen;
}

// Now and then Chromium sleeps through an answer, in the middle of a paste, until any other event comes.
void SelectionAudience::keep_awake() {
  const auto now = std::chrono::steady_clock::now();
  if (last_asker_ == XCB_NONE || now - std::max(uptake_.last_request, last_nudge_) < 25ms) return;
  last_nudge_ = now;
  if (!is_chromiums(last_asker_)) return;
  const xcb_client_message_event_t nothing{.response_type = XCB_CLIENT_MESSAGE,
                                           .format = 32,
                                           .window = last_asker_,
                                           .type = connection_.atom("_SINDARIN_NUDGE")};
  xcb_send_event(connection_.get(), 0, last_asker_, XCB_EVENT_MASK_NO_EVENT, reinterpret_cast<const char*>(&nothing));
}

// Wine's programs paste from a copy, which another process brings up to date after it has asked for the formats.
bool SelectionAudience::knows_of_change() const {
  return !is_wine_focused_ || (first_question_ && std::chrono::steady_clock::now() - *first_question_ >= 20ms);
}

void SelectionAudience::ping(xcb_timestamp_t time) {
  forget_ping();
  pinged_ = find_pingable(connection_, find_focus(connection_).window);
  if (pinged_ == XCB_NONE) return;
  ping_time_ = time;
  xcb_change_window_attributes(connection_.get(), connection_.root(), XCB_CW_EVENT_MASK, &events_with_pongs);
  send_ping(connection_, pinged_, time);
}

void SelectionAudience::note_message(const xcb_client_message_event_t& message) {
  if (pinged_ != XCB_NONE && message.type == connection_.atom("WM_PROTOCOLS") &&
      message.data.data32[0] == connection_.atom("_NET_WM_PING") && message.data.data32[1] == ping_time_)
    forget_ping();
}

bool SelectionAudience::is_ping_answered() const {
  // One that has closed never will.
  return pinged_ == XCB_NONE || connection_.numbers_property(pinged_, "WM_PROTOCOLS").empty();
}

void SelectionAudience::forget_ping() {
  if (std::exchange(pinged_, XCB_NONE) == XCB_NONE) return;
  const std::uint32_t events = XCB_EVENT_MASK_NO_EVENT;
  xcb_change_window_attributes(connection_.get(), connection_.root(), XCB_CW_EVENT_MASK, &events);
}

}  // namespace sindarin::x11
