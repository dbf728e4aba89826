#include "desktop/x11/typing/catch_up.hpp"

#include <unistd.h>
#include <xcb/xcbext.h>

#include <algorithm>
#include <cstring>

#include "base/failure.hpp"
#include "desktop/x11/connection/xcb_xkb.hpp"
#include "desktop/x11/typing/messages.hpp"
#include "desktop/x11/windows/window_owner.hpp"

namespace sindarin::x11 {
namespace {

// A program whose fetches do not show the mark is asked again once it is quiet, each time for twice as long, so that
// questions cannot pile up before a slow one. After the longest quiet, it is taken for one that never shows the mark.
constexpr int most_questions = 8;
constexpr std::chrono::milliseconds longest_quiet(512);
// Those of Shift and the key going down and up, the character's, and one to spare.
constexpr int messages_per_stroke = 6;
// Between two pings it has had a pause to itself, and more if it was slow to answer, as a game is for a whole frame.
constexpr int messages_per_answer = 2;
constexpr int messages_per_slow_answer = 3;
constexpr std::chrono::milliseconds slow_answer(20);

std::uint32_t next_token() {
  static auto token = static_cast<std::uint32_t>(getpid()) * 1009U;
  return ++token;
}

// How many keycodes from the first a marked fetch asks for. The last is in the main block, and so is no spare one.
std::uint8_t mark_of(std::uint32_t token) {
  return static_cast<std::uint8_t>(3 + (token % 50));
}

template <typename Event>
void send_to_owner(const Connection& connection, xcb_window_t window, const Event& event) {
  std::array<char, 32> bytes{};
  std::memcpy(bytes.data(), &event, sizeof event);
  connection.ignore_error(xcb_send_event_checked(connection.get(), 0, window, XCB_EVENT_MASK_NO_EVENT, bytes.data()));
}

}  // namespace

CatchUp::CatchUp(const DisplayAddress& display, std::span<const xcb_window_t> receivers, int strokes_behind)
    : display_(display), connection_(display), token_(next_token()) {
  xcb_change_window_attributes(connection_.get(), connection_.root(), XCB_CW_EVENT_MASK, &events_with_pongs);
  for (const xcb_window_t receiver : receivers) {
    if (receiver == XCB_NONE || receiver == connection_.root()) continue;
    const xcb_window_t pinged = find_pingable(connection_, receiver);
    if (pinged == XCB_NONE && !recording_ && connection_.has(xcb_record_id)) start_recording();
    const int answers =
        pinged == XCB_NONE ? most_questions : (2 * messages_per_answer) + (strokes_behind * messages_per_stroke);
    ask(questions_.emplace_back(Question{receiver, pinged, answers}));
  }
}

// Only requests for the keymap, and so never a key.
void CatchUp::start_recording() {
  const xcb_record_context_t context = xcb_generate_id(connection_.get());
  const xcb_record_client_spec_t everyone = XCB_RECORD_CS_ALL_CLIENTS;
  const std::uint8_t xkb = xcb_get_extension_data(connection_.get(), &xcb_xkb_id)->major_opcode;
  const xcb_record_range_t range{.ext_requests = {.major = {xkb, xkb}, .minor = {XCB_XKB_GET_MAP, XCB_XKB_GET_MAP}}};
  xcb_record_create_context(connection_.get(), context, 0, 1, 1, &everyone, &range);
  connection_.sync();
  recording_.emplace(display_).start(context);
}

void CatchUp::ask(const Question& question) const {
  if (question.pinged != XCB_NONE) {
    send_ping(connection_, question.pinged, token_);
  } else {
    // Xlib notes XKB's event as it reads it, and the core one only as the program deals with it. It then fetches from
    // one's keycode to the other's. If earlier events are still waiting, it fetches otherwise, and is asked again.
    const xcb_keycode_t first = xcb_get_setup(connection_.get())->min_keycode;
    send_to_owner(connection_, question.receiver,
                  xcb_mapping_notify_event_t{.response_type = XCB_MAPPING_NOTIFY,
                                             .request = XCB_MAPPING_KEYBOARD,
                                             .first_keycode = static_cast<xcb_keycode_t>(first + mark_of(token_) - 1),
                                             .count = 1});
    send_to_owner(
        connection_, question.receiver,
        xcb_xkb_map_notify_event_t{.response_type = xcb_get_extension_data(connection_.get(), &xcb_xkb_id)->first_event,
                                   .xkbType = XCB_XKB_MAP_NOTIFY,
                                   .changed = XCB_XKB_MAP_PART_KEY_SYMS,
                                   .firstKeySym = first,
                                   .nKeySyms = 1});
  }
  connection_.flush();
}

void CatchUp::take_pongs() {
  while (const Reply<xcb_generic_event_t> event{xcb_poll_for_event(connection_.get())}) {
    const auto& pong = reinterpret_cast<const xcb_client_message_event_t&>(*event).data.data32;
    if (kind_of(*event) != XCB_CLIENT_MESSAGE || pong[0] != connection_.atom("_NET_WM_PING") || pong[1] != token_)
      continue;
    const auto question = std::ranges::find_if(
        questions_, [&](const Question& each) { return each.pinged == pong[2] && each.answers_needed > 0; });
    if (question == questions_.end()) continue;
    last_answer_ = std::chrono::steady_clock::now();
    const bool is_slow = last_answer_ - question->last_heard.value_or(last_answer_) >= slow_answer;
    question->last_heard = last_answer_;
    question->answers_needed =
        std::max(question->answers_needed - (is_slow ? messages_per_slow_answer : messages_per_answer), 0);
    question->is_to_be_asked = question->answers_needed > 0;
  }
}

void CatchUp::take_fetches() {
  constexpr std::uint8_t from_client = 1;
  const xcb_setup_t& setup = *xcb_get_setup(connection_.get());
  const auto is_marked = [&](const xcb_xkb_get_map_request_t& fetch) {
    return fetch.firstKeySym == setup.min_keycode && fetch.nKeySyms == mark_of(token_);
  };
  while (const auto reply = recording_->next()) {
    const std::span fetches(
        reinterpret_cast<const xcb_xkb_get_map_request_t*>(xcb_record_enable_context_data(reply.get())),
        reply->length / (sizeof(xcb_xkb_get_map_request_t) / 4));
    for (Question& question : questions_) {
      if (reply->category != from_client || question.pinged != XCB_NONE ||
          (question.receiver & ~setup.resource_id_mask) != reply->xid_base)
        continue;
      if (std::ranges::any_of(fetches, is_marked)) question.answers_needed = 0;
      question.last_heard = last_answer_ = std::chrono::steady_clock::now();
    }
  }
  for (Question& question : questions_) {
    if (question.pinged != XCB_NONE || question.answers_needed == 0 || !question.last_heard) continue;
    const auto quiet = std::chrono::steady_clock::now() - *question.last_heard;
    if (quiet * (1U << static_cast<unsigned>(question.answers_needed - 1)) < longest_quiet) continue;
    question.last_heard.reset();
    question.is_to_be_asked = --question.answers_needed > 0;
  }
}

bool CatchUp::is_done() {
  // These replies also make the server send what it has recorded.
  std::erase_if(questions_, [this](const Question& question) {
    return !connection_.try_reply(xcb_get_geometry_reply, xcb_get_geometry(connection_.get(), question.receiver));
  });
  // Never straight after an answer: Wine would go on answering, and get nothing else done.
  for (Question& question : questions_) {
    if (std::exchange(question.is_to_be_asked, false)) ask(question);
  }
  connection_.sync();
  take_pongs();
  if (recording_) take_fetches();
  std::erase_if(questions_, [](const Question& question) { return question.answers_needed == 0; });
  return questions_.empty();
}

bool CatchUp::is_done_in_time() {
  if (is_done()) return true;
  if (is_overdue()) throw Failure(msg::receiver_is_behind(patience.count()), msg::paste_instead());
  return false;
}

bool CatchUp::awaits(xcb_window_t receiver) const {
  return std::ranges::count(questions_, receiver, &Question::receiver) > 0;
}

}  // namespace sindarin::x11
