#include "wired/engine/engine.hpp"

#include <utility>

#include "base/limits.hpp"
#include "base/text/text.hpp"
#include "wired/effects/act.hpp"
#include "wired/engine/deciding.hpp"
#include "wired/engine/messages.hpp"
#include "wired/stage/walking.hpp"

namespace sindarin::wired {
namespace {

// "not compare_var points"
Message description_of(const Room& room, const Box& condition) {
  Message text = worded(condition.type->name, condition.type->label);
  if (condition.type->takes(Parameter::Variable))
    text = msg::step_with(text, traced_part(room.variables[condition.variable].name));
  return condition.is_on(Parameter::Negate) ? msg::negated(text) : text;
}

}  // namespace

Engine::Engine(const Room& room, const std::vector<KeptValue>& kept, Random& random, Listener listener)
    : room_(room), stage_(room, kept, random, std::move(listener)) {
  for (std::uint32_t stack = 0; stack < room.stacks.size(); ++stack) {
    const std::vector<Box>& triggers = room.stacks[stack].triggers;
    for (std::uint32_t part = 0; part < triggers.size(); ++part) {
      if (triggers[part].id() == BoxId::Periodic)
        schedule({.time = triggers[part].time, .order = appointments_made_++, .stack = stack, .part = part});
    }
  }
}

void Engine::explain_firing(const Firing& firing) const {
  const Stack& stack = room_.stacks[firing.stack];
  const Narrator& narrator = stage_.narrator;
  Message subject = to_message(traced_part(stack.name));
  if (firing.user && stage_.state.is_here(Scope::User, *firing.user))
    subject = msg::fired_by_user(subject, narrator.name_of(Scope::User, *firing.user));
  if (firing.furni && stage_.state.knows_name_of(*firing.furni))
    subject = msg::fired_by_furni(subject, narrator.name_of(Scope::Furni, *firing.furni));
  narrator.tell(Event::Fire, subject, stack.span);
}

bool Engine::is_within_limit(std::uint32_t stack) {
  const Box* const limit = room_.stacks[stack].addon(BoxId::ExecutionLimit);
  if (limit == nullptr) return true;
  std::deque<Duration>& runs = recent_runs_[stack];
  while (!runs.empty() && now() - runs.front() >= limit->time) runs.pop_front();
  if (std::ssize(runs) == limit->number) {
    if (stage_.narrator.is_heard())
      stage_.narrator.tell(Event::Skip, msg::skip_line(traced_part(room_.stacks[stack].name), msg::skip_over_limit()),
                           limit->span);
    return false;
  }
  runs.push_back(now());
  return true;
}

std::pair<std::uint32_t, std::uint32_t> Engine::groups_to_run(std::uint32_t stack, bool held) {
  const Stack& fired = room_.stacks[stack];
  const std::uint32_t first = held ? 0 : fired.first_otherwise;
  const std::uint32_t end = held ? fired.first_otherwise : static_cast<std::uint32_t>(fired.groups.size());
  if (first == end || (held && !is_within_limit(stack))) return {};
  if (!fired.runs_one_effect()) return {first, end};
  if (fired.has_box(BoxId::RandomEffect)) {
    const auto chosen = static_cast<std::uint32_t>(stage_.random.between(first, end - 1));
    return {chosen, chosen + 1};
  }
  std::uint32_t& next = next_unseen_[{stack, held}];
  const std::uint32_t chosen = first + std::exchange(next, (next + 1) % (end - first));
  return {chosen, chosen + 1};
}

void Engine::fire(Firing firing) {
  const Stack& stack = room_.stacks[firing.stack];
  const Narrator& narrator = stage_.narrator;
  if (narrator.is_heard()) explain_firing(firing);
  select(stage_, firing);
  const Box* const unmet = unmet_condition(stage_, firing);
  if (unmet != nullptr && narrator.is_heard())
    narrator.tell(Event::Unmet, msg::skip_line(traced_part(stack.name), description_of(room_, *unmet)), unmet->span);
  if (stage_.listener.ran) stage_.listener.ran(firing.stack, unmet == nullptr);
  auto [part, end] = groups_to_run(firing.stack, unmet == nullptr);
  if (part < end && stack.groups[part].delay == Duration{}) run_group(stage_, firing, stack.groups[part++]);
  if (part == end) return;
  if (appointments_.size() >= limits::waiting_delays) {
    // Dropping only the excess would leave a loop that doubles busy for ever.
    std::erase_if(appointments_, [](const Appointment& each) { return each.firing != nullptr; });
    std::ranges::make_heap(appointments_, std::greater<>());
    throw Failure(msg::too_many_delays(in_quotes(stack.name)));
  }
  // What a delayed effect sets off starts a new chain.
  firing.passes.reset();
  firing.is_in_passes = true;
  for (const auto waiting = std::make_shared<Firing>(std::move(firing)); part < end; ++part)
    schedule({.time = now() + stack.groups[part].delay,
              .order = appointments_made_++,
              .firing = waiting,
              .stack = waiting->stack,
              .part = part});
}

void Engine::run_queue() {
  while (std::optional<Firing> next = stage_.queue.take()) fire(std::move(*next));
}

// Their variables last until the stacks of the tile that they leave have run too.
void Engine::see_out(Holder user) {
  stage_.queue.add(stage_.triggers.on(BoxId::UserLeaves), {.user = user});
  run_queue();
  stage_.walks.end(user);
  if (stage_.triggers.hears(BoxId::WalkOffFurni)) {
    stage_.state.lift(user);
    stage_.departing = user;
    stage_.tread(BoxId::WalkOffFurni, user, stage_.state.tile_of(Scope::User, user), nullptr);
  }
  try {
    run_queue();
  } catch (...) {
    stage_.state.leave(user);
    throw;
  }
  stage_.state.leave(user);
}

void Engine::finish_event() {
  try {
    run_queue();
    while (!stage_.leavers.empty()) {
      const Holder user = stage_.leavers.extract(stage_.leavers.begin()).mapped();
      if (stage_.state.is_here(Scope::User, user)) see_out(user);
    }
  } catch (...) {
    stage_.leavers.clear();
    stage_.queue.end_event();
    throw;
  }
  stage_.queue.end_event();
}

void Engine::schedule(Appointment appointment) {
  appointments_.push_back(std::move(appointment));
  std::ranges::push_heap(appointments_, std::greater<>());
}

std::optional<Duration> Engine::next_mark() const {
  const std::vector<TriggerIndex::Mark>& marks = stage_.triggers.marks();
  return stage_.next_mark < marks.size() ? std::optional(stage_.timer_start + marks[stage_.next_mark].first)
                                         : std::nullopt;
}

std::optional<Duration> Engine::next_due() const {
  const Duration due =
      std::min({stage_.walks.next_due().value_or(Duration::max()), next_mark().value_or(Duration::max()),
                appointments_.empty() ? Duration::max() : appointments_.front().time});
  return due == Duration::max() ? std::nullopt : std::optional(due);
}

void Engine::set_time(Duration time) {
  stage_.now = std::max(now(), time);
  stage_.state.column(Time).give(0, now() / std::chrono::milliseconds(1));
  stage_.state.column(Timer).give(0, (now() - stage_.timer_start) / std::chrono::milliseconds(1));
}

// One delay, or all the periods that end now.
void Engine::keep_appointments() {
  for (bool has_more = true; has_more;) {
    std::ranges::pop_heap(appointments_, std::greater<>());
    Appointment due = std::move(appointments_.back());
    appointments_.pop_back();
    const Stack& stack = room_.stacks[due.stack];
    if (due.firing) {
      run_group(stage_, *due.firing, stack.groups[due.part]);
      return;
    }
    stage_.queue.add({&due.stack, 1}, {});
    // It keeps its order, so that timers which fall together fire in the file's, and before delays.
    due.time += stack.triggers[due.part].time;
    schedule(std::move(due));
    has_more = !appointments_.front().firing && appointments_.front().time == now();
  }
}

// At one instant, steps go first, so that a user who arrives on the stroke is in time.
void Engine::advance_to(Duration time) {
  for (std::optional<Duration> due = next_due(); due && *due <= time; due = next_due()) {
    stage_.listener.check_for_stop();
    set_time(*due);
    if (stage_.walks.next_due() == due) {
      take_step(stage_);
    } else if (next_mark() == due) {
      while (next_mark() == due) stage_.queue.add({&stage_.triggers.marks()[stage_.next_mark++].second, 1}, {});
    } else {
      keep_appointments();
    }
    finish_event();
  }
  set_time(time);
}

std::optional<Engine::Step> Engine::next_step(Holder user) {
  if (!stage_.walks.is_walking(user.slot)) return std::nullopt;
  const Walk& walk = stage_.walks.of(user);
  return Step{.tile = stage_.state.tile_of(Scope::User, user) + stride_of(walk.way.back()), .due = walk.due};
}

}  // namespace sindarin::wired
