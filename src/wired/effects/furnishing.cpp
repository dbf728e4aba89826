#include "base/limits.hpp"
#include "wired/effects/act.hpp"
#include "wired/effects/messages.hpp"

namespace sindarin::wired {
namespace {

void restore_one(const Act& act, Holder furni) {
  const Furni& declared = act.stage.room.furni[act.state.model_of(furni)];
  const auto aspect = act.box.chosen<Aspect>();
  bool has_changed = false;
  if (aspect != Aspect::State) {
    const bool is_here = act.state.is_here(Scope::Furni, furni);
    has_changed = !is_here || act.state.tile_of(Scope::Furni, furni) != declared.tile;
    if (!is_here) act.state.bring_back(furni);
    act.state.move(Scope::Furni, furni, declared.tile);
    if (has_changed)
      act.stage.narrator.tell_tile(is_here ? Event::Moved : Event::Placed, Scope::Furni, furni, act.box.span);
  }
  for (const BuiltIn variable : {FurniState, FurniVisible}) {
    const Int value = declared_value(declared, variable);
    if (aspect == Aspect::Position || act.state.value_of(variable, furni) == value) continue;
    act.write(variable, furni, value);
    has_changed = true;
  }
  if (!has_changed) act.skip(furni, msg::skip_already_so());
}

void place_one(const Act& act, Holder original, Point tile) {
  const std::optional<Message> objection =
      act.state.copy_count() == limits::furni_copies ? msg::too_many_copies() : act.stage.objection_to(tile);
  if (objection) {
    act.skip(std::nullopt, *objection);
    act.stage.warn(act.box, msg::copy_not_placed(*objection));
    return;
  }
  const Holder copy = act.state.add_copy(act.state.model_of(original), tile);
  act.stage.narrator.tell_tile(Event::Placed, Scope::Furni, copy, act.box.span);
}

// A declared furni can be restored or copied after it has been removed.
Holders here_or_declared(const Act& act, bool takes_removed) {
  Holders spare;
  const std::span<const Holder> all = act.view.holders(Scope::Furni, act.box.target, act.box, spare);
  if (all.empty()) act.skip(std::nullopt, msg::skip_no_target());
  Holders found;
  for (const Holder furni : all) {
    if (act.state.is_here(Scope::Furni, furni) || (takes_removed && !act.state.is_copy(furni))) {
      found.push_back(furni);
    } else {
      act.skip(furni, msg::skip_furni_removed());
    }
  }
  return found;
}

}  // namespace

void toggle_furni(const Act& act) {
  for (const Act::Target& target : act.targets()) {
    const Int states = act.stage.room.furni[act.state.model_of(target.holder)].states;
    // A variable box may have given it any state at all.
    Int state = act.state.value_of(FurniState, target.holder) % states;
    if (state < 0) state += states;
    switch (act.box.chosen<Toggle>()) {
      case Toggle::Next: state = (state + 1) % states; break;
      case Toggle::Previous: state = (state == 0 ? states : state) - 1; break;
      case Toggle::Random: state = act.stage.random.up_to(states - 1); break;
    }
    act.write(FurniState, target.holder, state);
  }
}

void restore_furni(const Act& act) {
  for (const Holder furni : here_or_declared(act, act.box.chosen<Aspect>() != Aspect::State)) restore_one(act, furni);
}

void set_visible(const Act& act) {
  for (const Act::Target& target : act.targets())
    act.change(FurniVisible, target.holder, act.box.is_on(Parameter::Visible) ? 1 : 0);
}

// Furni and places are paired, and the shorter list starts again.
void place_furni(const Act& act) {
  const Holders originals = here_or_declared(act, true);
  const std::vector<Point> places = originals.empty() ? std::vector<Point>() : act.places();
  for (std::size_t i = 0; i < std::max(originals.size(), places.size()) && !places.empty(); ++i)
    place_one(act, originals[i % originals.size()], places[i % places.size()]);
}

void remove_furni(const Act& act) {
  for (const Act::Target& target : act.targets()) {
    act.stage.narrator.tell_tile(Event::Taken, Scope::Furni, target.holder, act.box.span);
    act.state.remove_furni(target.holder);
  }
}

}  // namespace sindarin::wired
