#include "wired/format/boxes.hpp"

#include <array>

#include "base/text/text.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::wired {
namespace {

constexpr auto kinds = std::to_array<Choice>({{"trigger", msg::kind_trigger},
                                              {"selector", msg::kind_selector},
                                              {"condition", msg::kind_condition},
                                              {"addon", msg::kind_addon},
                                              {"effect", msg::kind_effect}});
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

}  // namespace

std::span<const BoxType> all_boxes() {
  using enum BoxKind;
  using P = Parameter;
  static const std::vector<BoxType> boxes = {
      {Trigger, BoxId::UserEnters, "user_enters", msg::box_user_enters},
      {Trigger, BoxId::UserLeaves, "user_leaves", msg::box_user_leaves},
      {Trigger, BoxId::WalkOnFurni, "walk_on_furni", msg::box_walk_on_furni, {P::Furni}, {P::Furni}},
      {Trigger, BoxId::ClickFurni, "click_furni", msg::box_click_furni, {P::Furni}, {P::Furni}},
      {Trigger, BoxId::ClickUser, "click_user", msg::box_click_user},
      {Trigger, BoxId::UserReached, "user_reached", msg::box_user_reached},
      {Trigger, BoxId::UserSays, "user_says", msg::box_user_says, {P::Text}, {P::Text}},
      {Trigger, BoxId::Periodic, "periodic", msg::box_periodic, {P::Every}, {P::Every}},
      {Trigger, BoxId::HearSignal, "signal", msg::box_signal, {P::Antenna}, {P::Antenna}},
      {Trigger, BoxId::VarChanged, "var_changed", msg::box_var_changed, {P::Variable, P::Scope}, {P::Variable}},
      {Selector, BoxId::PickFurni, "furni", msg::box_furni, {P::Furni}, {P::Furni}},
      {Selector, BoxId::AllUsers, "all_users", msg::box_all_users},
      {Selector,
       BoxId::WithVar,
       "with_var",
       msg::box_with_var,
       {P::Variable, P::Scope, P::Compare, P::Value, P::SourceScope},
       {P::Variable}},
      {Selector, BoxId::FurniInArea, "furni_in_area", msg::box_furni_in_area, {P::Area}, {P::Area}},
      {Selector, BoxId::UsersInArea, "users_in_area", msg::box_users_in_area, {P::Area}, {P::Area}},
      {Condition,
       BoxId::HasVar,
       "has_var",
       msg::box_has_var,
       {P::Variable, P::Scope, P::Match, P::Target, P::Furni, P::Secondary},
       {P::Variable}},
      {Condition,
       BoxId::LacksVar,
       "lacks_var",
       msg::box_lacks_var,
       {P::Variable, P::Scope, P::Match, P::Target, P::Furni, P::Secondary},
       {P::Variable}},
      {Condition,
       BoxId::CompareVar,
       "compare_var",
       msg::box_compare_var,
       {P::Variable, P::Scope, P::Compare, P::Value, P::SourceScope, P::Source, P::SameHolder, P::Match, P::Target,
        P::Furni, P::Secondary},
       {P::Variable, P::Compare, P::Value}},
      {Addon, BoxId::InOrder, "in_order", msg::box_in_order},
      {Effect,
       BoxId::ChangeVar,
       "change_var",
       msg::box_change_var,
       {P::Variable, P::Scope, P::Operation, P::Value, P::SourceScope, P::Source, P::SameHolder, P::Delay, P::Target,
        P::Furni, P::Secondary},
       {P::Variable, P::Operation}},
      {Effect,
       BoxId::GiveVar,
       "give_var",
       msg::box_give_var,
       {P::Variable, P::Scope, P::Value, P::SourceScope, P::Source, P::SameHolder, P::Override, P::Delay, P::Target,
        P::Furni, P::Secondary},
       {P::Variable}},
      {Effect,
       BoxId::RemoveVar,
       "remove_var",
       msg::box_remove_var,
       {P::Variable, P::Scope, P::Delay, P::Target, P::Furni, P::Secondary},
       {P::Variable}},
      {Effect, BoxId::SendSignal, "send_signal", msg::box_send_signal, {P::Antenna, P::Delay}, {P::Antenna}},
      {Effect, BoxId::ShowMessage, "show_message", msg::box_show_message, {P::Text, P::Delay, P::Target}, {P::Text}},
  };
  return boxes;
}

const ParameterType& type_of(Parameter parameter) {
  using Takes = ParameterType::Takes;
  static constexpr auto types = std::to_array<ParameterType>({
      {"variable", Takes::Variable, msg::parameter_variable},
      {"scope", Takes::Choice, msg::parameter_scope},
      {"operation", Takes::Choice, msg::parameter_operation},
      {"compare", Takes::Choice, msg::parameter_compare},
      {"value", Takes::Reference, msg::parameter_value},
      {"source_scope", Takes::Choice, msg::parameter_source_scope},
      {"source", Takes::Choice, msg::parameter_source},
      {"same_holder", Takes::Flag, msg::parameter_same_holder},
      {"override", Takes::Flag, msg::parameter_override},
      {"match", Takes::Choice, msg::parameter_match},
      {"text", Takes::Text, msg::parameter_text},
      {"antenna", Takes::Name, msg::parameter_antenna},
      {"area", Takes::Area, msg::parameter_area},
      {"every", Takes::Duration, msg::parameter_every},
      {"delay", Takes::Duration, msg::parameter_delay},
      {"target", Takes::Choice, msg::parameter_target},
      {"furni", Takes::FurniList, msg::parameter_furni},
      {"secondary", Takes::FurniList, msg::parameter_secondary},
  });
  return types.at(static_cast<std::size_t>(parameter));
}

std::string BoxType::full_name() const {
  return std::string(kinds.at(static_cast<std::size_t>(kind)).name) + "." + std::string(name);
}

const BoxType* find_box(std::string_view full_name) {
  const std::string wanted = fold_case(full_name);
  const auto found = std::ranges::find_if(
      all_boxes(), [&](const BoxType& box) { return wanted.ends_with(box.name) && wanted == box.full_name(); });
  return found == all_boxes().end() ? nullptr : &*found;
}

std::span<const Choice> all_kinds() {
  return kinds;
}

std::span<const Choice> all_keeps() {
  return keeps;
}

std::span<const Choice> choices_of(Parameter parameter) {
  switch (parameter) {
    case Parameter::Operation: return all_operations();
    case Parameter::Compare: return comparisons;
    case Parameter::Match: return matches;
    case Parameter::Target:
    case Parameter::Source: return holders;
    default: return scopes;
  }
}

std::optional<std::size_t> find_choice(std::span<const Choice> choices, std::string_view name) {
  const auto found = std::ranges::find(choices, fold_case(name), &Choice::name);
  return found == choices.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - choices.begin()));
}

std::vector<Choice> holder_choices(Scope scope, BoxSet stack) {
  if (scope == Scope::Furni) return {holders.begin(), holders.begin() + static_cast<int>(Who::Clicked)};
  if (scope != Scope::User) return {};
  std::vector<Choice> choices = {
      {"triggering", msg::user_triggering}, {"selector", msg::user_of_selector}, {"signal", msg::user_of_signal}};
  if (stack[static_cast<std::size_t>(BoxId::ClickUser)]) choices.push_back(choice_for(Parameter::Target, Who::Clicked));
  if (stack[static_cast<std::size_t>(BoxId::UserReached)])
    choices.push_back(choice_for(Parameter::Target, Who::Reached));
  return choices;
}

}  // namespace sindarin::wired
