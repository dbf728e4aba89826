#include "wired/format/boxes.hpp"

#include <array>
#include <set>
#include <unordered_map>

#include "base/text/text.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::wired {
namespace {

constexpr auto kinds = std::to_array<Choice>({{"trigger", msg::kind_trigger},
                                              {"selector", msg::kind_selector},
                                              {"condition", msg::kind_condition},
                                              {"addon", msg::kind_addon},
                                              {"effect", msg::kind_effect}});

struct Traits {
  std::vector<Parameter> needs;
  std::vector<Parameter> may;
  Party target = Party::None;
  Party place = Party::None;
  Party brings = Party::None;
  std::vector<BoxId> sets_off;
  std::vector<std::string_view> writes;
};

// The parameters that go with a variable, a reference, a target or a place need not be listed.
void add_implied(const BoxType& box, std::set<Parameter>& all) {
  using P = Parameter;
  const bool has_target = box.target != Party::None;
  if (all.contains(P::Variable)) all.insert(P::Scope);
  if (all.contains(P::Value) || all.contains(P::Distance) || all.contains(P::Count)) all.insert(P::SourceScope);
  if (has_target && all.contains(P::SourceScope)) all.insert({P::Source, P::SameHolder});
  if (has_target) all.insert(P::Target);
  if (has_target && box.kind == BoxKind::Condition) all.insert(P::Match);
  if (box.target == Party::Furni) all.insert(P::Furni);
  if (box.target == Party::OfVariable) all.insert({P::Furni, P::Secondary});
  if (box.place != Party::None) all.insert(P::Place);
  if (box.place == Party::Either) all.insert(P::Around);
  if (box.place == Party::Furni || box.place == Party::Either) all.insert(box.list_for(P::Place));
}

BoxType declare(BoxKind kind, BoxId id, std::string_view name, Phrase<0> label, Phrase<0> help,
                const Traits& traits = {}) {
  BoxType box{.kind = kind,
              .id = id,
              .name = name,
              .label = label,
              .help = help,
              .required = traits.needs,
              .target = traits.target,
              .place = traits.place,
              .brings = traits.brings,
              .sets_off = traits.sets_off,
              .writes = traits.writes};
  std::set<Parameter> all;
  for (const std::vector<Parameter>& some : {traits.needs, traits.may, parameters_of_every(kind)})
    all.insert(some.begin(), some.end());
  add_implied(box, all);
  box.parameters.assign(all.begin(), all.end());
  return box;
}

std::vector<BoxType> declare_all() {
  using enum BoxKind;
  using enum Party;
  using P = Parameter;
  const std::vector walks = {BoxId::WalkOnFurni, BoxId::WalkOffFurni};
  const std::vector slides = {BoxId::WalkOnFurni, BoxId::WalkOffFurni, BoxId::Collision};
  return {
      declare(Trigger, BoxId::RoomStarts, "room_starts", msg::box_room_starts, msg::does_room_starts),
      declare(Trigger, BoxId::UserEnters, "user_enters", msg::box_user_enters, msg::does_user_enters,
              {.brings = Users}),
      declare(Trigger, BoxId::UserLeaves, "user_leaves", msg::box_user_leaves, msg::does_user_leaves,
              {.brings = Users}),
      declare(Trigger, BoxId::WalkOnFurni, "walk_on_furni", msg::box_walk_on_furni, msg::does_walk_on_furni,
              {.needs = {P::Furni}, .brings = Either}),
      declare(Trigger, BoxId::WalkOffFurni, "walk_off_furni", msg::box_walk_off_furni, msg::does_walk_off_furni,
              {.needs = {P::Furni}, .brings = Either}),
      declare(Trigger, BoxId::ClickFurni, "click_furni", msg::box_click_furni, msg::does_click_furni,
              {.needs = {P::Furni}, .brings = Either}),
      declare(Trigger, BoxId::ClickTile, "click_tile", msg::box_click_tile, msg::does_click_tile,
              {.may = {P::Area}, .brings = Users}),
      declare(Trigger, BoxId::ClickUser, "click_user", msg::box_click_user, msg::does_click_user, {.brings = Users}),
      declare(Trigger, BoxId::UserReached, "user_reached", msg::box_user_reached, msg::does_user_reached,
              {.brings = Users}),
      declare(Trigger, BoxId::UserSays, "user_says", msg::box_user_says, msg::does_user_says,
              {.needs = {P::Text}, .may = {P::Capture}, .brings = Users}),
      declare(Trigger, BoxId::UserActs, "user_acts", msg::box_user_acts, msg::does_user_acts,
              {.needs = {P::Action}, .brings = Users}),
      declare(Trigger, BoxId::StateChanged, "state_changed", msg::box_state_changed, msg::does_state_changed,
              {.needs = {P::Furni}, .brings = Either}),
      declare(Trigger, BoxId::Collision, "collision", msg::box_collision, msg::does_collision,
              {.may = {P::Furni}, .brings = Either}),
      declare(Trigger, BoxId::Periodic, "periodic", msg::box_periodic, msg::does_periodic, {.needs = {P::Every}}),
      declare(Trigger, BoxId::TimerReaches, "timer_reaches", msg::box_timer_reaches, msg::does_timer_reaches,
              {.needs = {P::Time}}),
      declare(Trigger, BoxId::GameStarts, "game_starts", msg::box_game_starts, msg::does_game_starts),
      declare(Trigger, BoxId::GameEnds, "game_ends", msg::box_game_ends, msg::does_game_ends),
      declare(Trigger, BoxId::ScoreReached, "score_reached", msg::box_score_reached, msg::does_score_reached,
              {.needs = {P::Score}, .may = {P::Team}, .brings = Users}),
      declare(Trigger, BoxId::HearSignal, "signal", msg::box_signal, msg::does_signal, {.needs = {P::Antenna}}),
      declare(Trigger, BoxId::VarChanged, "var_changed", msg::box_var_changed, msg::does_var_changed,
              {.needs = {P::Variable}, .brings = OfVariable}),
      declare(Selector, BoxId::PickFurni, "furni", msg::box_furni, msg::does_furni,
              {.needs = {P::Furni}, .brings = Furni}),
      declare(Selector, BoxId::FurniByType, "furni_by_type", msg::box_furni_by_type, msg::does_furni_by_type,
              {.needs = {P::Type}, .brings = Furni}),
      declare(Selector, BoxId::FurniInArea, "furni_in_area", msg::box_furni_in_area, msg::does_furni_in_area,
              {.needs = {P::Area}, .brings = Furni}),
      declare(Selector, BoxId::FurniNear, "furni_near", msg::box_furni_near, msg::does_furni_near,
              {.needs = {P::Distance}, .place = Either, .brings = Furni}),
      declare(Selector, BoxId::SignalFurni, "signal_furni", msg::box_signal_furni, msg::does_signal_furni,
              {.brings = Furni}),
      declare(Selector, BoxId::AllUsers, "all_users", msg::box_all_users, msg::does_all_users, {.brings = Users}),
      declare(Selector, BoxId::TriggeringUser, "triggering_user", msg::box_triggering_user, msg::does_triggering_user,
              {.brings = Users}),
      declare(Selector, BoxId::UsersOnFurni, "users_on_furni", msg::box_users_on_furni, msg::does_users_on_furni,
              {.place = Furni, .brings = Users}),
      declare(Selector, BoxId::UsersInArea, "users_in_area", msg::box_users_in_area, msg::does_users_in_area,
              {.needs = {P::Area}, .brings = Users}),
      declare(Selector, BoxId::UsersNear, "users_near", msg::box_users_near, msg::does_users_near,
              {.needs = {P::Distance}, .place = Either, .brings = Users}),
      declare(Selector, BoxId::UsersInTeam, "users_in_team", msg::box_users_in_team, msg::does_users_in_team,
              {.may = {P::Team}, .brings = Users}),
      declare(Selector, BoxId::SignalUsers, "signal_users", msg::box_signal_users, msg::does_signal_users,
              {.brings = Users}),
      declare(Selector, BoxId::WithVar, "with_var", msg::box_with_var, msg::does_with_var,
              {.needs = {P::Variable}, .may = {P::Compare, P::Value}, .brings = OfVariable}),
      declare(Selector, BoxId::Top, "top", msg::box_top, msg::does_top,
              {.needs = {P::Variable, P::Count}, .may = {P::Lowest}, .brings = OfVariable}),
      declare(Condition, BoxId::HasVar, "has_var", msg::box_has_var, msg::does_has_var,
              {.needs = {P::Variable}, .target = OfVariable}),
      declare(Condition, BoxId::LacksVar, "lacks_var", msg::box_lacks_var, msg::does_lacks_var,
              {.needs = {P::Variable}, .target = OfVariable}),
      declare(Condition, BoxId::CompareVar, "compare_var", msg::box_compare_var, msg::does_compare_var,
              {.needs = {P::Variable, P::Compare, P::Value}, .target = OfVariable}),
      declare(Condition, BoxId::OnFurni, "on_furni", msg::box_on_furni, msg::does_on_furni,
              {.target = Users, .place = Furni}),
      declare(Condition, BoxId::FurniHasUsers, "furni_has_users", msg::box_furni_has_users, msg::does_furni_has_users,
              {.target = Furni}),
      declare(Condition, BoxId::FurniMatches, "furni_matches", msg::box_furni_matches, msg::does_furni_matches,
              {.may = {P::Aspect}, .target = Furni}),
      declare(Condition, BoxId::InTeam, "in_team", msg::box_in_team, msg::does_in_team,
              {.may = {P::Team}, .target = Users}),
      declare(Condition, BoxId::CountUsers, "user_count", msg::box_user_count, msg::does_user_count,
              {.needs = {P::Compare, P::Value}}),
      declare(Condition, BoxId::CountSelection, "selection_count", msg::box_selection_count, msg::does_selection_count,
              {.needs = {P::Compare, P::Value}, .may = {P::Of}}),
      declare(Condition, BoxId::CompareTimer, "timer", msg::box_timer, msg::does_timer,
              {.needs = {P::Compare, P::TimeValue}}),
      declare(Addon, BoxId::InOrder, "in_order", msg::box_in_order, msg::does_in_order),
      declare(Addon, BoxId::AnyCondition, "any_condition", msg::box_any_condition, msg::does_any_condition),
      declare(Addon, BoxId::RandomEffect, "random_effect", msg::box_random_effect, msg::does_random_effect),
      declare(Addon, BoxId::UnseenEffect, "unseen_effect", msg::box_unseen_effect, msg::does_unseen_effect),
      declare(Addon, BoxId::ExecutionLimit, "execution_limit", msg::box_execution_limit, msg::does_execution_limit,
              {.needs = {P::Times, P::Every}}),
      declare(Addon, BoxId::CarryUsers, "carry_users", msg::box_carry_users, msg::does_carry_users),
      declare(Addon, BoxId::Physics, "physics", msg::box_physics, msg::does_physics,
              {.may = {P::ThroughUsers, P::ThroughFurni}}),
      declare(Effect, BoxId::ChangeVar, "change_var", msg::box_change_var, msg::does_change_var,
              {.needs = {P::Variable, P::Operation}, .may = {P::Value}, .target = OfVariable}),
      declare(Effect, BoxId::GiveVar, "give_var", msg::box_give_var, msg::does_give_var,
              {.needs = {P::Variable}, .may = {P::Value, P::Override}, .target = OfVariable}),
      declare(Effect, BoxId::RemoveVar, "remove_var", msg::box_remove_var, msg::does_remove_var,
              {.needs = {P::Variable}, .target = OfVariable}),
      declare(Effect, BoxId::SendSignal, "send_signal", msg::box_send_signal, msg::does_send_signal,
              {.needs = {P::Antenna}}),
      declare(Effect, BoxId::CallStack, "call_stack", msg::box_call_stack, msg::does_call_stack,
              {.needs = {P::Stack}, .may = {P::Conditions}}),
      declare(Effect, BoxId::ShowMessage, "show_message", msg::box_show_message, msg::does_show_message,
              {.needs = {P::Text}, .may = {P::Everyone}, .target = Users}),
      declare(Effect, BoxId::Log, "log", msg::box_log, msg::does_log, {.needs = {P::Text}, .target = Users}),
      declare(Effect, BoxId::Teleport, "teleport", msg::box_teleport, msg::does_teleport,
              {.may = {P::InTurn}, .target = Users, .place = Furni, .sets_off = walks}),
      declare(Effect, BoxId::MoveUser, "move_user", msg::box_move_user, msg::does_move_user,
              {.needs = {P::Direction}, .may = {P::Distance}, .target = Users, .sets_off = walks}),
      declare(Effect, BoxId::Freeze, "freeze", msg::box_freeze, msg::does_freeze,
              {.target = Users, .writes = {"@frozen"}}),
      declare(Effect, BoxId::Unfreeze, "unfreeze", msg::box_unfreeze, msg::does_unfreeze,
              {.target = Users, .writes = {"@frozen"}}),
      declare(Effect, BoxId::Kick, "kick", msg::box_kick, msg::does_kick,
              {.target = Users, .sets_off = {BoxId::UserLeaves, BoxId::WalkOffFurni}}),
      declare(Effect, BoxId::MoveFurni, "move_furni", msg::box_move_furni, msg::does_move_furni,
              {.needs = {P::Direction}, .may = {P::Distance}, .target = Furni, .sets_off = slides}),
      declare(Effect, BoxId::FurniToFurni, "furni_to_furni", msg::box_furni_to_furni, msg::does_furni_to_furni,
              {.target = Furni, .place = Furni, .sets_off = walks}),
      declare(Effect, BoxId::FurniToUser, "furni_to_user", msg::box_furni_to_user, msg::does_furni_to_user,
              {.target = Furni, .place = Users, .sets_off = walks}),
      declare(Effect, BoxId::Chase, "chase", msg::box_chase, msg::does_chase,
              {.may = {P::Distance}, .target = Furni, .sets_off = slides}),
      declare(Effect, BoxId::Flee, "flee", msg::box_flee, msg::does_flee,
              {.may = {P::Distance}, .target = Furni, .sets_off = walks}),
      declare(Effect, BoxId::ToggleFurni, "toggle_furni", msg::box_toggle_furni, msg::does_toggle_furni,
              {.may = {P::Change}, .target = Furni, .writes = {"@state"}}),
      declare(Effect, BoxId::RestoreFurni, "restore_furni", msg::box_restore_furni, msg::does_restore_furni,
              {.may = {P::Aspect}, .target = Furni, .writes = {"@state", "@visible"}}),
      declare(Effect, BoxId::SetVisible, "set_visible", msg::box_set_visible, msg::does_set_visible,
              {.may = {P::Visible}, .target = Furni, .writes = {"@visible"}}),
      declare(Effect, BoxId::PlaceFurni, "place_furni", msg::box_place_furni, msg::does_place_furni,
              {.may = {P::Tile}, .target = Furni, .place = Either}),
      declare(Effect, BoxId::RemoveFurni, "remove_furni", msg::box_remove_furni, msg::does_remove_furni,
              {.target = Furni}),
      declare(Effect, BoxId::JoinTeam, "join_team", msg::box_join_team, msg::does_join_team,
              {.needs = {P::Team}, .target = Users, .writes = {"@team"}}),
      declare(Effect, BoxId::LeaveTeam, "leave_team", msg::box_leave_team, msg::does_leave_team,
              {.target = Users, .writes = {"@team"}}),
      declare(Effect, BoxId::GiveScore, "give_score", msg::box_give_score, msg::does_give_score,
              {.needs = {P::Value},
               .may = {P::Team},
               .target = Users,
               .sets_off = {BoxId::ScoreReached},
               .writes = {"@score"}}),
      declare(Effect, BoxId::StartGame, "start_game", msg::box_start_game, msg::does_start_game,
              {.sets_off = {BoxId::GameStarts}, .writes = {"@game", "@score"}}),
      declare(Effect, BoxId::EndGame, "end_game", msg::box_end_game, msg::does_end_game,
              {.sets_off = {BoxId::GameEnds}, .writes = {"@game"}}),
      declare(Effect, BoxId::ResetTimer, "reset_timer", msg::box_reset_timer, msg::does_reset_timer,
              {.writes = {"@timer"}}),
  };
}

}  // namespace

std::span<const BoxType> all_boxes() {
  static const std::vector<BoxType> boxes = declare_all();
  return boxes;
}

std::vector<Parameter> parameters_of_every(BoxKind kind) {
  switch (kind) {
    case BoxKind::Selector: return {Parameter::Filter, Parameter::Invert};
    case BoxKind::Condition: return {Parameter::Negate};
    case BoxKind::Effect: return {Parameter::Delay, Parameter::Otherwise};
    default: return {};
  }
}

std::optional<Parameter> BoxType::reference() const {
  for (const Parameter parameter : {Parameter::Value, Parameter::Distance, Parameter::Count}) {
    if (takes(parameter)) return parameter;
  }
  return std::nullopt;
}

std::string BoxType::full_name() const {
  return std::string(kinds.at(static_cast<std::size_t>(kind)).name) + "." + std::string(name);
}

const BoxType* find_box(std::string_view full_name) {
  static const auto by_name = [] {
    std::unordered_map<std::string, const BoxType*> all;
    for (const BoxType& box : all_boxes()) all.emplace(box.full_name(), &box);
    return all;
  }();
  const auto found = by_name.find(fold_case(full_name));
  return found == by_name.end() ? nullptr : found->second;
}

std::span<const Choice> all_kinds() {
  return kinds;
}

Phrase<0> label_of(const BoxType& box, Parameter parameter) {
  if (parameter == Parameter::Target && box.target == Party::Users) return msg::parameter_which_users;
  if (parameter == Parameter::Target && box.target == Party::Furni) return msg::parameter_which_furni;
  if (parameter == Parameter::Secondary && box.place != Party::None) return msg::parameter_destination;
  if (parameter == Parameter::Value && box.id == BoxId::GiveScore) return msg::parameter_score;
  return type_of(parameter).label;
}

std::vector<Choice> holder_choices(Scope scope, BoxSet stack) {
  const std::span<const Choice> holders = choices_of(Parameter::Target);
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
