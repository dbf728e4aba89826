#include "wired/stage/stage.hpp"

#include "base/text/text.hpp"
#include "wired/stage/messages.hpp"

namespace sindarin::wired {

bool Stage::follows(VariableId variable) const {
  const Variable& written = room.variables[variable];
  return narrator.is_heard() || written.scope == Scope::Context || written.is_permanent || is_position(variable) ||
         !triggers.on(BoxId::VarChanged, variable).empty() ||
         (variable == FurniState && triggers.hears(BoxId::StateChanged));
}

void Stage::announce(const Write& write, Firing* cause) {
  state.note_write(write.variable, write.holder);
  if (narrator.is_heard()) {
    const std::string label = narrator.label_of(write.variable, write.holder);
    narrator.tell(write.before ? Event::Var : Event::Give,
                  write.before ? msg::write_line(label, *write.before, write.after, write.steps)
                               : to_message(label + " " + std::to_string(write.after)),
                  write.span);
  }
  if (const TriggerIndex::Stacks& stacks = triggers.on(BoxId::VarChanged, write.variable); !stacks.empty()) {
    Firing model{.context = {{OldValue, write.before.value_or(0)}, {NewValue, write.after}}};
    const Scope scope = room.variables[write.variable].scope;
    if (has_holders(scope)) (scope == Scope::User ? model.user : model.furni) = write.holder;
    if (scope == Scope::Context) model.context.emplace_back(write.variable, write.after);
    queue.add(stacks, model, cause);
  }
  if (write.variable == FurniState && write.before != write.after) {
    queue.add(triggers.on(BoxId::StateChanged, state.model_of(write.holder)),
              {.user = cause != nullptr ? cause->user : std::nullopt, .furni = write.holder}, cause);
  }
}

void Stage::send_signal(std::string_view antenna, const Firing& carried, Firing* cause, Span span) {
  if (narrator.is_heard()) narrator.tell(Event::Signal, to_message(traced_name(std::string(antenna))), span);
  listener.signal(antenna);
  queue.add(triggers.on_signal(antenna), carried, cause);
}

void Stage::tread(BoxId trigger, Holder user, const Holders& furni, Firing* cause) {
  const std::size_t earlier = queue.size();
  for (const Holder each : furni)
    queue.add(triggers.on(trigger, state.model_of(each)), {.user = user, .furni = each}, cause);
  queue.sort_from(earlier);
}

void Stage::meet_neighbours(Holder user) {
  if (!triggers.hears(BoxId::UserReached)) return;
  const Point tile = state.tile_of(Scope::User, user);
  Holders reached = state.those_in(Scope::User, square_round(tile, 1));
  std::erase_if(reached, [&](Holder other) { return state.tile_of(Scope::User, other) == tile; });
  if (reached.empty()) return;
  queue.add(triggers.on(BoxId::UserReached),
            {.user = user,
             .brought = std::make_shared<const Selection>(Selection{.users = std::move(reached)}),
             .brought_as = Who::Reached});
}

void Stage::carry_user(Holder user, Point tile, Holders underfoot, Firing* cause, Span span) {
  if (user == departing) {
    narrator.skip(worded("go", msg::a_walk), Scope::User, user, msg::skip_user_left(), span);
    return;
  }
  walks.end(user);
  Holders reached = state.those_on(Scope::Furni, tile);
  const auto still_underfoot = std::ranges::stable_partition(
      underfoot, [&](Holder furni) { return state.tile_of(Scope::Furni, furni) != tile; });
  if (!still_underfoot.empty()) sift(reached, {still_underfoot.begin(), still_underfoot.end()}, false);
  underfoot.erase(still_underfoot.begin(), still_underfoot.end());
  tread(BoxId::WalkOffFurni, user, underfoot, cause);
  state.move(Scope::User, user, tile);
  narrator.tell_tile(Event::Moved, Scope::User, user, span);
  tread(BoxId::WalkOnFurni, user, reached, cause);
}

std::optional<Message> Stage::objection_to(Point tile, std::optional<Holder> furni) {
  if (!room.has_tile(tile)) return room.off_the_floor(tile);
  const std::optional<Holder> solid = state.solid_on(tile, furni);
  if (!solid) return std::nullopt;
  return msg::solid_in_the_way(in_quotes(state.name_of(Scope::Furni, *solid)), to_text(tile));
}

void Stage::warn(const Box& box, const Message& message) {
  if (warned_of.insert(&box).second)
    listener.warn({.severity = Severity::Warning, .place = room.source.place(box.span), .message = message});
}

}  // namespace sindarin::wired
