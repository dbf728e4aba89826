#include "tooling/face/protocol.hpp"

#include <algorithm>
#include <utility>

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

void add_thinned(std::deque<Order>& waiting, Order order) {
  const auto is_of_its_kind = [&order](const Order& other) { return other.index() == order.index(); };
  std::size_t most = SIZE_MAX;
  if (std::holds_alternative<ShowStatus>(order) || std::holds_alternative<ShowActivity>(order)) most = 1;
  if (std::holds_alternative<Notify>(order)) most = 5;
  if (const auto* frame = std::get_if<Highlight>(&order)) {
    most = most_frames;
    std::erase_if(waiting, [&](const Order& other) {
      return is_of_its_kind(other) && std::get<Highlight>(other).region == frame->region;
    });
  }
  if (std::cmp_greater_equal(std::ranges::count_if(waiting, is_of_its_kind), most))
    waiting.erase(std::ranges::find_if(waiting, is_of_its_kind));
  waiting.push_back(std::move(order));
}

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
