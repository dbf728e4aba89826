#include "wired/effects/act.hpp"

#include <stdexcept>

#include "wired/effects/messages.hpp"

namespace sindarin::wired {
namespace {

void run_effect(const Act& act) {
  using enum BoxId;
  switch (act.box.id()) {
    case GiveVar: give_variable(act); break;
    case RemoveVar: remove_variable(act); break;
    case SendSignal: send_signal(act); break;
    case CallStack: call_stack(act); break;
    case ShowMessage:
    case Log: show_message(act); break;
    case Teleport: teleport(act); break;
    case Freeze:
    case Unfreeze: set_frozen(act); break;
    case Kick: kick(act); break;
    case MoveUser:
    case MoveFurni: slide(act); break;
    case FurniToFurni:
    case FurniToUser: put_furni_at_places(act); break;
    case Chase:
    case Flee: chase_or_flee(act); break;
    case ToggleFurni: toggle_furni(act); break;
    case RestoreFurni: restore_furni(act); break;
    case SetVisible: set_visible(act); break;
    case PlaceFurni: place_furni(act); break;
    case RemoveFurni: remove_furni(act); break;
    case JoinTeam:
    case LeaveTeam: set_team(act); break;
    case GiveScore: give_score(act); break;
    case StartGame: start_game(act); break;
    case EndGame: end_game(act); break;
    case ResetTimer: reset_timer(act); break;
    default: throw std::logic_error(act.box.type->full_name() + " has no case");
  }
}

}  // namespace

void run_group(Stage& stage, Firing& firing, const Group& group) {
  const bool is_in_order = stage.room.stacks[firing.stack].has_box(BoxId::InOrder);
  for (auto box = group.effects.begin(); box != group.effects.end();) {
    auto end = box + 1;
    if (box->id() == BoxId::ChangeVar) {
      while (!is_in_order && end != group.effects.end() && end->id() == BoxId::ChangeVar) ++end;
      change_variables(stage, firing, {box, end});
    } else {
      run_effect({stage, firing, *box});
    }
    box = end;
  }
}

std::vector<Act::Target> Act::targets() const {
  const Scope scope = stage.room.scope_of(box);
  Holders spare;
  const std::span<const Holder> all = view.holders(scope, box.target, box, spare);
  const std::vector<std::optional<Int>> references = view.references(box, all);
  if (all.empty()) skip(std::nullopt, msg::skip_no_target());
  std::vector<Target> found;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const std::optional<Int> number = box.reference ? references[i] : box.number;
    if (number && state.is_here(scope, all[i])) {
      found.push_back({all[i], *number});
    } else {
      skip(all[i], msg::skip_no_reference());
    }
  }
  return found;
}

std::vector<Point> Act::places() const {
  std::vector<Point> tiles = view.places(box);
  if (tiles.empty()) skip(std::nullopt, msg::skip_no_place());
  return tiles;
}

void Act::change(VariableId variable, Holder holder, Int value) const {
  if (state.value_of(variable, holder) != value) {
    write(variable, holder, value);
  } else if (stage.narrator.is_heard()) {
    skip(holder, msg::skip_already_so());
  }
}

void Act::write(VariableId variable, Holder holder, Int value) const {
  Write write{.variable = variable,
              .holder = holder,
              .before = state.value_of(variable, holder),
              .after = value,
              .span = box.span};
  if (stage.narrator.is_heard()) {
    write.steps = worded(box.type->name, box.type->label);
    if (const std::optional<Team> team = box.team()) {
      const Choice& named = choice_for(Parameter::Team, *team);
      write.steps = msg::step_with(write.steps, worded(named.name, named.label));
    }
  }
  state.column(variable).give(holder.slot, value);
  stage.announce(write, &firing);
}

}  // namespace sindarin::wired
