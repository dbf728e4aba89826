#include "worker/protocol.hpp"

#include "base/values/json_forms.hpp"
#include "worker/pixel_text.hpp"

namespace sindarin {

// NOLINTBEGIN(misc-use-internal-linkage): the library finds them by their argument's namespace.
void to_json(nlohmann::json& json, const Image& image) {
  json = {image.width, image.height, worker::to_pixel_text(image.pixels)};
}
void from_json(const nlohmann::json& json, Image& image) {
  image = {.width = json.at(0),
           .height = json.at(1),
           .pixels = worker::from_pixel_text(json.at(2).get_ref<const std::string&>())};
}
// NOLINTEND(misc-use-internal-linkage)

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Message, english, spanish)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, file, line, column, before, marked, after)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Diagnostic, severity, place, message, hint)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FrameView::Binding, name, type, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FrameView, name, place, variables)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TestResult, name, place, passed, length, report)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScriptText, name, path, text, unsaved)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Color, red, green, blue)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Glance, kind, asked, color, gives_list)

namespace moments {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Circumstances, glance, call, region, corner, candidate, is_found, words, wanted_file,
                                   window, window_size, error, seconds_run)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Moment, circumstances, picture, wanted, likeness, least_likeness, verdict, advice,
                                   is_likely_cause)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TestDraft, block, bond, explanation)

}  // namespace moments

namespace worker {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SeenWindow, title, area)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Assignment, mode, script, language, attach, countdown, stop_key, pause_key,
                                   shows_label, is_watched, palette, studio_window, launch, screen, windows, moment,
                                   picture, breakpoints, first_move)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SetBreakpoints, breakpoints)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Go, move)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SetPaused, is_paused)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PauseChanged, is_paused)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StatusChanged, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Printed, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Countdown, seconds_left)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TimelineEvent, milliseconds, name, subject, file, line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Halted, calls)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Recorded, script)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Running, lines)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sending, is_click)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HotkeyWanted, keys)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ended, ending, status)

// NOLINTBEGIN(misc-use-internal-linkage): the library finds them by their argument's namespace.
void to_json(nlohmann::json& /*json*/, const StopNow& /*order*/) {}
void from_json(const nlohmann::json& /*json*/, StopNow& /*order*/) {}
// NOLINTEND(misc-use-internal-linkage)

std::string encode(const Order& order) {
  return to_json_line(order);
}

std::string encode(const Notice& notice) {
  return to_json_line(notice);
}

std::optional<Order> decode_order(std::string_view line) {
  return from_json_line<Order>(line);
}

std::optional<Notice> decode_notice(std::string_view line) {
  return from_json_line<Notice>(line);
}

}  // namespace worker
}  // namespace sindarin
