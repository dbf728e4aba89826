#include "tooling/face/protocol.hpp"

#include "base/values/json_forms.hpp"

namespace sindarin {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Question, kind, text, options)

namespace face {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Introduction, name, language, palette, stop_key, pause_key, shows_label)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShowStatus, text, corner)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShowActivity, activity, seconds_to_start)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Highlight, region)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Notify, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ask, number, question)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Withdraw, number)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Farewell, was_stopped, error)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Answer, number, is_given, text, option)

std::string encode(const Order& order) {
  return to_json_line(order);
}

std::string encode(const Answer& answer) {
  return to_json_line(std::variant<Answer>(answer));
}

std::optional<Order> decode_order(std::string_view line) {
  return from_json_line<Order>(line);
}

std::optional<Answer> decode_answer(std::string_view line) {
  const auto answer = from_json_line<std::variant<Answer>>(line);
  return answer ? std::optional(std::get<Answer>(*answer)) : std::nullopt;
}

}  // namespace face
}  // namespace sindarin
