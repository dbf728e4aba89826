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

// A fetch does not say what it answers, and real changes from before the keys may still be in the queue. So there are
// more questions than there can be of those.
constexpr int fetches_needed = 64;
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

}  // namespace

CatchUp::CatchUp(const DisplayAddress& display, std::span<const xcb_window_t> receivers, int strokes_behind)
    : display_(display), connection_(display), token_(next_token()) {
  xcb_change_window_attributes(connection_.get(), connection_.root(), XCB_CW_EVENT_MASK, &events_with_pongs);
  for (const xcb_window_t receiver : receivers) {
    if (receiver == XCB_NONE || receiver == connection_.root()) continue;
    const xcb_window_t pinged = find_pingable(connection_, receiver);
    if (pinged == XCB_NONE && !recording_ && connection_.has(xcb_record_id)) start_recording();
    const int answers =
        pinged == XCB_NONE ? fetches_needed : (2 * messages_per_answer) + (strokes_behind * messages_per_stroke);
    const Question& question = questions_.emplace_back(Question{receiver, pinged, answers});
    for (int asked = 0; asked < (pinged == XCB_NONE ? fetches_needed : 1); ++asked) ask(question);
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
    const xcb_mapping_notify_event_t change{.response_type = XCB_MAPPING_NOTIFY,
                                            .request = XCB_MAPPING_KEYBOARD,
                                            .first_keycode = xcb_get_setup(connection_.get())->min_keycode,
                                            .count = 1};
    std::array<char, 32> event{};
    std::memcpy(event.data(), &change, sizeof change);
    connection_.ignore_error(
        xcb_send_event_checked(connection_.get(), 0, question.receiver, XCB_EVENT_MASK_NO_EVENT, event.data()));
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
    const bool is_slow = last_answer_ - question->last_pong.value_or(last_answer_) >= slow_answer;
    question->last_pong = last_answer_;
    question->answers_needed =
        std::max(question->answers_needed - (is_slow ? messages_per_slow_answer : messages_per_answer), 0);
    question->is_to_be_asked = question->answers_needed > 0;
  }
}

bool CatchUp::take_fetches() {
  constexpr std::uint8_t from_client = 1;
  const std::uint32_t own_bits = xcb_get_setup(connection_.get())->resource_id_mask;
  bool has_fetched = false;
  while (const auto reply = recording_->next()) {
    const auto count = static_cast<int>(reply->length / (sizeof(xcb_xkb_get_map_request_t) / 4));
    for (Question& question : questions_) {
      if (reply->category != from_client || question.pinged != XCB_NONE ||
          (question.receiver & ~own_bits) != reply->xid_base)
        continue;
      question.answers_needed = std::max(question.answers_needed - count, 0);
      last_answer_ = std::chrono::steady_clock::now();
      has_fetched = true;
    }
  }
  return has_fetched;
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
  // Questions that are left over must be out of the way before the next are asked.
  if (recording_ && take_fetches()) return false;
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
