#include "wired/effects/act.hpp"
#include "wired/effects/messages.hpp"

namespace sindarin::wired {
namespace {

// With no team, it is the user's own score.
void add_points(const Act& act, std::optional<Holder> user, std::optional<Team> team, Int points, bool may_trigger) {
  const VariableId variable = team ? RedScore + static_cast<VariableId>(*team) : UserScore;
  const Holder holder = team ? Holder{} : user.value_or(Holder{});
  const Int before = act.state.value_of(variable, holder);
  const Int after = apply(Operation::Add, before, points, act.stage.random).value_or(before);
  act.write(variable, holder, after);
  if (!may_trigger) return;
  const auto is_reached = [&](const Box& trigger) {
    return before < trigger.number && trigger.number <= after && (!trigger.team() || trigger.team() == team);
  };
  act.stage.queue.add(act.stage.triggers.where(BoxId::ScoreReached, is_reached), {.user = user}, &act.firing);
}

}  // namespace

void set_frozen(const Act& act) {
  const bool freezes = act.box.id() == BoxId::Freeze;
  for (const Act::Target& target : act.targets()) {
    if (freezes) act.stage.walks.end(target.holder);
    act.change(UserFrozen, target.holder, freezes ? 1 : 0);
  }
}

void kick(const Act& act) {
  const Narrator& narrator = act.stage.narrator;
  for (const Act::Target& target : act.targets()) {
    if (narrator.is_heard())
      narrator.tell(Event::Kick, to_message(narrator.name_of(Scope::User, target.holder)), act.box.span);
    act.stage.leavers.emplace(act.state.value_of(UserIndex, target.holder), target.holder);
  }
}

void set_team(const Act& act) {
  for (const Act::Target& target : act.targets())
    act.change(UserTeam, target.holder, act.box.team() ? act.box.choice + 1 : 0);
}

void give_score(const Act& act) {
  if (const std::optional<Team> team = act.box.team()) {
    if (const std::optional<Int> points = act.view.number(act.box)) {
      add_points(act, act.firing.user, team, *points, true);
    } else {
      act.skip(std::nullopt, msg::skip_no_reference());
    }
    return;
  }
  for (const auto& [user, points] : act.targets()) {
    const Int team = act.state.value_of(UserTeam, user);
    add_points(act, user, std::nullopt, points, team == 0);
    if (team != 0) add_points(act, user, static_cast<Team>(team - 1), points, true);
  }
}

void start_game(const Act& act) {
  if (act.state.value_of(Game) != 0) {
    act.skip(std::nullopt, msg::skip_game_running());
    return;
  }
  act.write(Game, {}, 1);
  for (const VariableId score : {RedScore, GreenScore, BlueScore, YellowScore}) {
    if (act.state.value_of(score) != 0) act.write(score, {}, 0);
  }
  for (const Holder user : act.state.users()) {
    if (act.state.value_of(UserScore, user) != 0) act.write(UserScore, user, 0);
  }
  act.stage.queue.add(act.stage.triggers.on(BoxId::GameStarts), {}, &act.firing);
}

void end_game(const Act& act) {
  if (act.state.value_of(Game) == 0) {
    act.skip(std::nullopt, msg::skip_no_game());
    return;
  }
  act.write(Game, {}, 0);
  act.stage.queue.add(act.stage.triggers.on(BoxId::GameEnds), {}, &act.firing);
}

void reset_timer(const Act& act) {
  act.stage.timer_start = act.stage.now;
  act.stage.next_mark = 0;
  act.write(Timer, {}, 0);
}

}  // namespace sindarin::wired
