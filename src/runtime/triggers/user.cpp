#include "runtime/triggers/user.hpp"

#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "runtime/services/onlooker.hpp"
#include "runtime/triggers/messages.hpp"

namespace sindarin {
namespace {

Rule::Kind kind_of_rule(TriggerId id) {
  if (id == TriggerId::Release) return Rule::Kind::Release;
  if (id == TriggerId::Hold) return Rule::Kind::Hold;
  if (id == TriggerId::Text) return Rule::Kind::Text;
  return id == TriggerId::Remap ? Rule::Kind::Remap : Rule::Kind::Press;
}

// Up to its `only`.
Rule read_rule(Rule::Kind kind, Operands& operands) {
  Rule rule{.kind = kind};
  if (kind == Rule::Kind::Text) {
    rule.word = to_typed_word(operands.text());
  } else {
    rule.keys = (kind == Rule::Kind::Release || kind == Rule::Kind::Hold ? to_held_hotkey : to_hotkey)(operands.keys());
  }
  rule.reach = static_cast<Reach>(operands.number());
  rule.is_instant = operands.number() != 0;
  if (kind != Rule::Kind::Remap) return rule;
  rule.stand_in = operands.keys();
  rule.tapped = operands.keys();
  require_stand_in(rule.stand_in);
  if (rule.tapped.keys().empty()) require_change(rule.keys.keys(), rule.stand_in);
  return rule;
}

// Besides those that it names, the layout may ask for Shift or AltGr to give a sign or a digit.
Chord modifiers_held_for(const Hotkey& hotkey) {
  const bool is_letter = hotkey.trigger >= Key{U'a'} && hotkey.trigger <= Key{U'z'};
  if (!is_character(hotkey.trigger) || is_letter || hotkey.trigger == Key::Space) return hotkey.modifiers;
  return hotkey.modifiers + Chord(Key::Shift) + Chord(Key::AltGr);
}

}  // namespace

void UserTrigger::arm(TriggerId id, std::size_t routine, Operands operands) {
  Rule rule = read_rule(kind_of_rule(id), operands);
  if (const std::optional<Key> key = services_.settings.pause_key;
      key && rule.kind != Rule::Kind::Text && (rule.keys.keys() + rule.stand_in + rule.tapped).contains(*key))
    throw Failure(msg::pause_key_in_rule(in_quotes(key_name(*key))),
                  by_audience(msg::choose_pause_key(), msg::choose_pause_key_in_terminal()));
  const auto place = static_cast<OnlyIn>(operands.number());
  if (place == OnlyIn::Title) {
    rule.title = checked_name(operands.text());
    if (rule.title.empty()) throw Failure(msg::empty_title());
  }
  const WindowValue* const window = place == OnlyIn::Window ? &operands.window() : nullptr;
  if (window != nullptr) rule.window = services_.windows.require_open(*window).id;
  const std::int64_t condition = operands.number();
  rule.is_conditional = condition >= 0;

  if (Onlooker* const onlooker = services_.settings.onlooker; onlooker != nullptr && rule.kind != Rule::Kind::Text)
    onlooker->before_hotkey(rule.keys.keys());
  User& user = services_.desktop.user;
  RuleId added = 0;
  user.use_filter([&](KeyFilter& filter) { added = filter.add(rule); });
  if (window != nullptr) kept_to_windows_.emplace(added, *window);
  if (rule.is_conditional) {
    tasks_.add_condition(static_cast<std::size_t>(condition), [&user, added](bool holds) {
      user.use_filter([&](KeyFilter& filter) { filter.set_condition(added, holds); });
    });
  }
  if (rule.kind == Rule::Kind::Remap) {
    tasks_.keep_run_going();
    trace_stand_ins();
    return;
  }
  Task& task = tasks_.add(routine, this);
  task.replaces_text = rule.kind == Rule::Kind::Text;
  if (!task.replaces_text) task.own_modifiers = modifiers_held_for(rule.keys);
  if (rule.kind == Rule::Kind::Hold) holds_.emplace(&task, added);
  by_rule_.emplace(added, Armed{.kind = rule.kind, .task = &task});
}

void UserTrigger::trace_stand_ins() const {
  if (services_.desktop.stage == nullptr) return;
  services_.desktop.stage->observe_stand_ins([&trace = services_.trace, &timeline = services_.timeline](Key key,
                                                                                                        bool is_down) {
    if (is_wheel(key)) {
      trace.event(timeline.elapsed(), "scroll", direction_name(key == Key::WheelUp ? Direction::Up : Direction::Down));
    } else if (key >= Key::MouseLeft && key <= Key::MouseMiddle) {
      trace.event(timeline.elapsed(), is_down ? "press" : "release",
                  button_name(static_cast<Button>(steps_between(Key::MouseLeft, key))));
    } else {
      trace.event(timeline.elapsed(), is_down ? "keydown" : "keyup", key_name(key));
    }
  });
}

// Before another window is given the same id.
void UserTrigger::retire_rules_of_closed_windows() {
  std::erase_if(kept_to_windows_, [this](const auto& kept) {
    if (services_.windows.id_of(kept.second)) return false;
    services_.desktop.user.use_filter([&kept](KeyFilter& filter) { filter.retire(kept.first); });
    return true;
  });
}

void UserTrigger::act_on(const Firing& firing) {
  if (firing.kind == Firing::Kind::Lapse) {
    expansions_.note_lapse(firing.expansion);
    return;
  }
  if (firing.kind == Firing::Kind::Interruption) {
    expansions_.interrupt(firing.expansion);
    return;
  }
  if (firing.kind == Firing::Kind::Text) {
    std::deque<Task*> handlers;
    for (const RuleId rule : firing.rules) handlers.push_back(by_rule_.at(rule).task);
    last_woken_ = expansions_.start(firing.expansion, std::move(handlers));
    return;
  }
  const auto [kind, task] = by_rule_.at(firing.rules.front());
  if (kind == Rule::Kind::Hold && firing.kind == Firing::Kind::Release) {
    tasks_.cancel(*task);
  } else if (!task->is_running()) {
    last_woken_ = task;
    tasks_.wake_at(*task, services_.timeline.now());
  }
}

// It starts one handler at a time, so that each of two quick presses finds a short handler done, and the briefest hold
// gets one turn.
Duration UserTrigger::take_news() {
  retire_rules_of_closed_windows();
  while (last_woken_ == nullptr || !last_woken_->is_about_to_start() || services_.attachment.is_suspended()) {
    std::optional<Firing> firing;
    services_.desktop.user.use_filter([&firing](KeyFilter& filter) {
      filter.note_caught_up();
      firing = filter.take_firing();
    });
    if (!firing) break;
    act_on(*firing);
  }
  return services_.desktop.stage != nullptr ? services_.desktop.stage->keep_user_going() : Duration::max();
}

bool UserTrigger::is_about_to_cancel(const Task& task) {
  if (task.replaces_text) return expansions_.is_about_to_be_interrupted(task);
  const auto hold = holds_.find(&task);
  bool is_released = false;
  if (hold != holds_.end())
    services_.desktop.user.use_filter([&](KeyFilter& filter) { is_released = filter.has_release_for(hold->second); });
  return is_released;
}

Duration UserTrigger::next_start(Task& ended) {
  expansions_.drop(ended);
  return Duration::max();
}

}  // namespace sindarin
