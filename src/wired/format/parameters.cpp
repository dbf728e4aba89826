#include "wired/format/parameters.hpp"

#include <array>

#include "base/text/text.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::wired {
namespace {

constexpr auto scopes = std::to_array<Choice>({{"furni", msg::scope_furni},
                                               {"user", msg::scope_user},
                                               {"global", msg::scope_global},
                                               {"context", msg::scope_context}});
constexpr auto keeps = std::to_array<Choice>({{"room", msg::keep_room}, {"permanent", msg::keep_permanent}});
constexpr auto comparisons = std::to_array<Choice>({{"less", msg::compare_less},
                                                    {"at_most", msg::compare_at_most},
                                                    {"equal", msg::compare_equal},
                                                    {"different", msg::compare_different},
                                                    {"at_least", msg::compare_at_least},
                                                    {"greater", msg::compare_greater}});
constexpr auto matches = std::to_array<Choice>({{"all", msg::match_all}, {"any", msg::match_any}});
// With the labels for furni, where there are any.
constexpr auto holders = std::to_array<Choice>({{"picked", msg::furni_picked},
                                                {"secondary", msg::furni_secondary},
                                                {"selector", msg::furni_of_selector},
                                                {"signal", msg::furni_of_signal},
                                                {"triggering", msg::furni_triggering},
                                                {"clicked", msg::user_clicked},
                                                {"reached", msg::user_reached}});
constexpr auto teams = std::to_array<Choice>(
    {{"red", msg::team_red}, {"green", msg::team_green}, {"blue", msg::team_blue}, {"yellow", msg::team_yellow}});
constexpr auto directions = std::to_array<Choice>({{"up", msg::towards_up},
                                                   {"up_right", msg::towards_up_right},
                                                   {"right", msg::towards_right},
                                                   {"down_right", msg::towards_down_right},
                                                   {"down", msg::towards_down},
                                                   {"down_left", msg::towards_down_left},
                                                   {"left", msg::towards_left},
                                                   {"up_left", msg::towards_up_left},
                                                   {"random", msg::choice_at_random}});
constexpr auto toggles = std::to_array<Choice>(
    {{"next", msg::state_next}, {"previous", msg::state_previous}, {"random", msg::choice_at_random}});
constexpr auto aspects = std::to_array<Choice>(
    {{"both", msg::aspect_both}, {"state", msg::aspect_state}, {"position", msg::aspect_position}});

}  // namespace

const ParameterType& type_of(Parameter parameter) {
  using Takes = ParameterType::Takes;
  static constexpr auto types = std::to_array<ParameterType>({
      {"variable", Takes::Variable, msg::parameter_variable},
      {"scope", Takes::Choice, msg::parameter_scope},
      {"operation", Takes::Choice, msg::parameter_operation},
      {"direction", Takes::Choice, msg::parameter_direction},
      {"of", Takes::Choice, msg::parameter_of},
      {"compare", Takes::Choice, msg::parameter_compare},
      {"value", Takes::Reference, msg::parameter_value},
      {"value", Takes::Duration, msg::parameter_time},
      {"distance", Takes::Reference, msg::parameter_distance},
      {"count", Takes::Reference, msg::parameter_count},
      {"source_scope", Takes::Choice, msg::parameter_source_scope},
      {"source", Takes::Choice, msg::parameter_source},
      {"same_holder", Takes::Flag, msg::parameter_same_holder},
      {"override", Takes::Flag, msg::parameter_override},
      {"text", Takes::Text, msg::parameter_text},
      {"capture", Takes::Variable, msg::parameter_capture},
      {"antenna", Takes::Name, msg::parameter_antenna},
      {"action", Takes::Name, msg::parameter_action},
      {"type", Takes::Name, msg::parameter_type},
      {"stack", Takes::StackName, msg::parameter_stack},
      {"score", Takes::Number, msg::parameter_score},
      {"team", Takes::Choice, msg::parameter_team},
      {"times", Takes::Number, msg::parameter_times},
      {"change", Takes::Choice, msg::parameter_change},
      {"aspect", Takes::Choice, msg::parameter_aspect},
      {"area", Takes::Area, msg::parameter_area},
      {"tile", Takes::Tile, msg::parameter_tile},
      {"time", Takes::Duration, msg::parameter_time},
      {"every", Takes::Duration, msg::parameter_every},
      {"lowest", Takes::Flag, msg::parameter_lowest},
      {"in_turn", Takes::Flag, msg::parameter_in_turn},
      {"visible", Takes::Flag, msg::parameter_visible, true},
      {"everyone", Takes::Flag, msg::parameter_everyone},
      {"conditions", Takes::Flag, msg::parameter_conditions},
      {"through_users", Takes::Flag, msg::parameter_through_users},
      {"through_furni", Takes::Flag, msg::parameter_through_furni},
      {"match", Takes::Choice, msg::parameter_match},
      {"delay", Takes::Duration, msg::parameter_delay},
      {"target", Takes::Choice, msg::parameter_target},
      {"around", Takes::Choice, msg::parameter_around},
      {"place", Takes::Choice, msg::parameter_place},
      {"furni", Takes::FurniList, msg::parameter_furni},
      {"secondary", Takes::FurniList, msg::parameter_secondary},
      {"filter", Takes::Flag, msg::parameter_filter},
      {"invert", Takes::Flag, msg::parameter_invert},
      {"negate", Takes::Flag, msg::parameter_negate},
      {"otherwise", Takes::Flag, msg::parameter_otherwise},
  });
  static_assert(types.size() == parameter_count);
  return types.at(static_cast<std::size_t>(parameter));
}

std::span<const Choice> all_keeps() {
  return keeps;
}

std::span<const Choice> choices_of(Parameter parameter) {
  switch (parameter) {
    case Parameter::Operation: return all_operations();
    case Parameter::Compare: return comparisons;
    case Parameter::Match: return matches;
    case Parameter::Team: return teams;
    case Parameter::Direction: return directions;
    case Parameter::Change: return toggles;
    case Parameter::Aspect: return aspects;
    case Parameter::Of:
    case Parameter::Around: return std::span(scopes).first(2);
    case Parameter::Target:
    case Parameter::Source:
    case Parameter::Place: return holders;
    default: return scopes;
  }
}

std::optional<std::size_t> find_choice(std::span<const Choice> choices, std::string_view name) {
  const auto found = std::ranges::find(choices, fold_case(name), &Choice::name);
  return found == choices.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - choices.begin()));
}

}  // namespace sindarin::wired
