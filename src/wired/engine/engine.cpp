#include "wired/engine/engine.hpp"

#include <utility>

#include "base/limits.hpp"
#include "base/text/json_string.hpp"
#include "base/text/text.hpp"
#include "wired/check/messages.hpp"
#include "wired/engine/messages.hpp"

namespace sindarin::wired {

std::string traced_name(const std::string& name) {
  const auto is_plain = [](char32_t character) {
    return is_letter(character) || is_digit(character) || character == '_' || character == '-';
  };
  return std::ranges::all_of(to_utf32(name), is_plain) ? name : json_string(name);
}

Engine::Engine(const Room& room, const std::vector<KeptValue>& kept, Random& random, Listener listener)
    : room_(room),
      state_(room, kept),
      triggers_(room),
      random_(random),
      listener_(std::move(listener)),
      is_reported_(room.stacks.size()) {
  for (std::uint32_t stack = 0; stack < room.stacks.size(); ++stack) {
    const std::vector<Box>& triggers = room.stacks[stack].triggers;
    for (std::uint32_t part = 0; part < triggers.size(); ++part) {
      if (triggers[part].id() == BoxId::Periodic)
        schedule({.time = triggers[part].time, .order = appointments_made_++, .stack = stack, .part = part});
    }
  }
}

Holder Engine::user_named(const std::string& name) const {
  if (const std::optional<Holder> user = state_.find_user(name)) return *user;
  throw Failure(msg::unknown_user(in_quotes(name)), msg::users_enter_first());
}

void Engine::enter(const std::string& user) {
  if (user.empty()) throw Failure(msg::user_needs_name());
  trigger(triggers_.on(BoxId::UserEnters), {.user = state_.enter(composed(user))});
  run_queue();
}

void Engine::leave(const std::string& user) {
  const Holder leaver = user_named(user);
  trigger(triggers_.on(BoxId::UserLeaves), {.user = leaver});
  run_queue();
  state_.leave(leaver);
}

void Engine::walk(const std::string& user, Point tile) {
  const Holder walker = user_named(user);
  state_.move_user(walker, tile);
  for (const Holder furni : state_.furni_on(tile))
    trigger(triggers_.on(BoxId::WalkOnFurni, furni.slot), {.user = walker, .furni = furni});
  if (Holders reached = state_.users_round(tile); !reached.empty()) {
    trigger(triggers_.on(BoxId::UserReached),
            {.user = walker,
             .brought = std::make_shared<const Selection>(Selection{.users = std::move(reached)}),
             .brought_as = Who::Reached});
  }
  std::ranges::stable_sort(queue_, {}, &Firing::stack);
  run_queue();
}

void Engine::click(const std::string& user, const std::string& furni_or_user) {
  const Holder clicker = user_named(user);
  const Scopes::Entry* const furni = room_.furni_names.find(furni_or_user);
  const std::optional<Holder> other = state_.find_user(furni_or_user);
  if (furni != nullptr && (!other || furni->spelling == furni_or_user)) {
    trigger(triggers_.on(BoxId::ClickFurni, furni->value), {.user = clicker, .furni = Holder{furni->value}});
  } else if (other) {
    trigger(triggers_.on(BoxId::ClickUser), {.user = clicker,
                                             .brought = std::make_shared<const Selection>(Selection{.users = {*other}}),
                                             .brought_as = Who::Clicked});
  } else {
    throw Failure(msg::unknown_holder(in_quotes(furni_or_user)), room_.hint_for_furni(furni_or_user));
  }
  run_queue();
}

void Engine::say(const std::string& user, std::string_view text) {
  trigger(triggers_.on_speech(text), {.user = user_named(user)});
  run_queue();
}

void Engine::signal(std::string_view antenna) {
  send_signal(fold_case(composed(antenna)), nullptr, {});
  run_queue();
}

std::pair<VariableId, Holder> Engine::locate(std::string_view variable,
                                             const std::optional<std::string>& holder) const {
  const std::vector<VariableId> found = room_.variables_named(variable);
  if (found.empty()) throw Failure(msg::unknown_room_variable(in_quotes(variable)), room_.hint_for_variable(variable));
  const Scope scope = room_.variables[found.front()].scope;
  if (scope == Scope::Context) throw Failure(msg::context_from_outside(in_quotes(variable)));
  if (has_holders(scope) != holder.has_value())
    throw Failure((holder ? msg::holder_needless : msg::holder_missing)(in_quotes(variable)));
  if (!holder) return {found.front(), {}};
  if (scope == Scope::User) return {found.front(), user_named(*holder)};
  const Scopes::Entry* const furni = room_.furni_names.find(*holder);
  const std::optional<Holder> user = found.size() > 1 ? state_.find_user(*holder) : std::nullopt;
  if (furni != nullptr && (!user || furni->spelling == *holder)) return {found.front(), {furni->value}};
  if (user) return {found.back(), *user};
  throw Failure((found.size() > 1 ? msg::unknown_holder : msg::unknown_furni)(in_quotes(*holder)),
                room_.hint_for_furni(*holder));
}

std::optional<Int> Engine::get(std::string_view variable, const std::optional<std::string>& holder) {
  const auto [id, who] = locate(variable, holder);
  const Int* const value = state_.column(id).find(who.slot);
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

void Engine::set(std::string_view variable, const std::optional<std::string>& holder, Int value) {
  const auto [id, who] = locate(variable, holder);
  if (!room_.variables[id].is_writable) throw Failure(msg::read_only_variable(in_quotes(variable)));
  const Int* const before = state_.column(id).find(who.slot);
  const Write write{.variable = id,
                    .holder = who,
                    .before = before != nullptr ? std::optional(*before) : std::nullopt,
                    .steps = "room_set"};
  state_.column(id).give(who.slot, value);
  finish_write(write, value, nullptr);
  run_queue();
}

void Engine::cut_short(std::uint32_t stack, const Message& why) {
  if (std::exchange(has_warned_, true) || is_reported_[stack]) return;
  is_reported_[stack] = true;
  const Stack& named = room_.stacks[stack];
  listener_.warn({.severity = Severity::Warning,
                  .place = room_.source.place(named.span),
                  .message = msg::firings_dropped(in_quotes(named.name), why)});
}

void Engine::trigger(const TriggerIndex::Stacks& stacks, const Firing& model, const Firing* cause) {
  for (const std::uint32_t stack : stacks) {
    if (firings_ == limits::firings_per_event) {
      cut_short(stack, msg::too_many_firings());
      return;
    }
    ++firings_;
    Firing& firing = queue_.emplace_back(model);
    firing.stack = stack;
    // A chain that has left a loop can never come back to it.
    if (cause != nullptr && room_.stacks[cause->stack].loop == room_.stacks[stack].loop) firing.passes = cause->passes;
  }
}

bool Engine::count_pass(Firing& firing) {
  const Stack& stack = room_.stacks[firing.stack];
  if (!stack.loop) return true;
  if (firing.passes && (*firing.passes)[stack.place_in_loop] == limits::passes_through_a_stack) {
    cut_short(firing.stack, msg::too_many_passes());
    return false;
  }
  if (firing.passes.use_count() != 1)
    firing.passes = std::make_shared<std::vector<std::uint8_t>>(
        firing.passes ? *firing.passes : std::vector<std::uint8_t>(room_.loop_sizes[*stack.loop]));
  ++(*firing.passes)[stack.place_in_loop];
  return true;
}

void Engine::fire(Firing firing) {
  const Stack& stack = room_.stacks[firing.stack];
  if (!count_pass(firing)) return;
  if (explains()) {
    std::string subject = stack.name;
    if (firing.user && state_.is_here(*firing.user))
      subject += " user=" + traced_name(state_.name_of(Scope::User, *firing.user));
    if (firing.furni) subject += " furni=" + state_.name_of(Scope::Furni, *firing.furni);
    explain("fire", to_message(subject), stack.span);
  }
  FiringView view(room_, state_, firing);
  view.select();
  if (const Box* unmet = view.unmet_condition()) {
    if (explains())
      explain("unmet",
              to_message(stack.name + " (" + std::string(unmet->type->name) + " " +
                         room_.variables[unmet->variable].name + ")"),
              unmet->span);
    return;
  }
  std::uint32_t part = 0;
  if (!stack.groups.empty() && stack.groups.front().delay == Duration{}) run_group(stack.groups[part++], firing);
  if (part == stack.groups.size()) return;
  if (appointments_.size() >= limits::waiting_delays) {
    // Dropping only the excess would leave a loop that doubles busy for ever.
    std::erase_if(appointments_, [](const Appointment& each) { return each.firing != nullptr; });
    std::ranges::make_heap(appointments_, std::greater<>());
    throw Failure(msg::too_many_delays(in_quotes(stack.name)));
  }
  firing.passes.reset();
  for (const auto waiting = std::make_shared<Firing>(std::move(firing)); part < stack.groups.size(); ++part)
    schedule({.time = now_ + stack.groups[part].delay,
              .order = appointments_made_++,
              .firing = waiting,
              .stack = waiting->stack,
              .part = part});
}

void Engine::run_queue() {
  const auto end_event = [this] {
    queue_.clear();
    firings_ = 0;
    has_warned_ = false;
  };
  try {
    while (!queue_.empty()) {
      listener_.check_for_stop();
      Firing next = std::move(queue_.front());
      queue_.pop_front();
      fire(std::move(next));
    }
  } catch (...) {
    end_event();
    throw;
  }
  end_event();
}

void Engine::schedule(Appointment appointment) {
  appointments_.push_back(std::move(appointment));
  std::ranges::push_heap(appointments_, std::greater<>());
}

std::optional<Duration> Engine::next_due() const {
  return appointments_.empty() ? std::nullopt : std::optional(appointments_.front().time);
}

void Engine::set_time(Duration time) {
  now_ = std::max(now_, time);
  state_.column(Time).give(0, now_ / std::chrono::milliseconds(1));
}

void Engine::advance_to(Duration time) {
  while (!appointments_.empty() && appointments_.front().time <= time) {
    listener_.check_for_stop();
    std::ranges::pop_heap(appointments_, std::greater<>());
    Appointment due = std::move(appointments_.back());
    appointments_.pop_back();
    set_time(due.time);
    const Stack& stack = room_.stacks[due.stack];
    if (due.firing) {
      run_group(stack.groups[due.part], *due.firing);
    } else {
      trigger({due.stack}, {});
      // It keeps its order, so that timers which fall together fire in the file's, and before delays.
      due.time += stack.triggers[due.part].time;
      schedule(std::move(due));
      const bool has_company = !appointments_.front().firing && appointments_.front().time == now_;
      if (has_company) continue;
    }
    run_queue();
  }
  set_time(time);
}

}  // namespace sindarin::wired
