#include "worker/protocol.hpp"

#include <nlohmann/json.hpp>

namespace sindarin {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Region, x, y, width, height)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Message, english, spanish)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, file, line, column, before, marked, after)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Diagnostic, severity, place, message, hint)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FrameView::Binding, name, type, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FrameView, name, place, variables)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TestResult, name, place, passed, length, report)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScriptText, name, path, text, unsaved)

namespace worker {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SeenWindow, title, area)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Assignment, mode, script, language, attach, countdown, stop_key, pause_key,
                                   shows_label, palette, studio_window, launch, screen, windows, breakpoints,
                                   first_move)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SetBreakpoints, breakpoints)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Go, move)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Answer, is_given, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SetPaused, is_paused)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PauseChanged, is_paused)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StatusChanged, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Printed, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Countdown, seconds_left)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TimelineEvent, milliseconds, name, subject, file, line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Halted, calls)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Asked, prompt)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Recorded, script)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ended, ending, status)

// NOLINTBEGIN(misc-use-internal-linkage): the library finds them by their argument's namespace.
void to_json(nlohmann::json& /*json*/, const StopNow& /*order*/) {}
void from_json(const nlohmann::json& /*json*/, StopNow& /*order*/) {}
// NOLINTEND(misc-use-internal-linkage)

namespace {

using Json = nlohmann::json;

template <typename Variant>
std::string encode_variant(const Variant& message) {
  const Json pair = Json::array({message.index(), std::visit([](const auto& body) { return Json(body); }, message)});
  return pair.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

template <typename... Bodies>
void decode_variant(std::string_view line, std::optional<std::variant<Bodies...>>& message) {
  try {
    const Json pair = Json::parse(line);
    std::size_t index = 0;
    ((pair.at(0) == index++ ? void(message = pair.at(1).get<Bodies>()) : void()), ...);
  } catch (const Json::exception&) {
    message.reset();  // A line that a stop cut short.
  }
}

}  // namespace

std::string encode(const Order& order) {
  return encode_variant(order);
}

std::string encode(const Notice& notice) {
  return encode_variant(notice);
}

std::optional<Order> decode_order(std::string_view line) {
  std::optional<Order> order;
  decode_variant(line, order);
  return order;
}

std::optional<Notice> decode_notice(std::string_view line) {
  std::optional<Notice> notice;
  decode_variant(line, notice);
  return notice;
}

}  // namespace worker
}  // namespace sindarin
