#include "desktop/filter/rule_book.hpp"

#include <algorithm>

#include "base/diagnostics/audience.hpp"
#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "desktop/filter/messages.hpp"
#include "desktop/messages.hpp"

namespace sindarin {
namespace {

// As `attach` chooses: "Game" does not mean "Game guide" while the game itself is open.
bool is_title_in_front(Windows& windows, const std::string& title) {
  const std::optional<WindowInfo> active = windows.active();
  if (!active || matching({*active}, title).empty()) return false;
  return active->title == title || std::ranges::count(matching(windows.list(), title), active->id, &WindowInfo::id) > 0;
}

}  // namespace

Binding::Strokes RuleBook::strokes_of(const Chord& keys) {
  Binding::Strokes strokes;
  for (const Key key : keys.keys()) {
    const std::optional<Spelling> spelling = source_.spell_stand_in(key);
    if (!spelling) throw Failure(msg::stand_in_absent(in_quotes(key_name(key))));
    strokes.keys.push_back(spelling->keys.front());
    for (const Spelling::Choice& modifier : spelling->modifiers) strokes.for_a_sign.push_back(modifier.front());
  }
  return strokes;
}

Binding RuleBook::bind(const Rule& rule) {
  const auto spelt = [&](Key key) {
    std::optional<Spelling> spelling = source_.spell(key);
    if (!spelling) throw Failure(msg::hotkey_absent(to_text(rule.keys.keys())));
    return *std::move(spelling);
  };
  Spelling trigger = spelt(rule.keys.trigger);
  Binding binding{.triggers = std::move(trigger.keys),
                  .leads = rule.keys.lead ? spelt(*rule.keys.lead).keys : Spelling::Choice(),
                  .modifiers = std::move(trigger.modifiers),
                  .stand_in = strokes_of(rule.stand_in),
                  .tapped = strokes_of(rule.tapped)};
  for (const Key key : rule.keys.modifiers.keys()) binding.modifiers.push_back(spelt(key).keys);

  // Under whatever name, the stop key only stops.
  for (const KeyId stop : source_.spell(stop_key_).value_or(Spelling{}).keys) {
    std::erase(binding.triggers, stop);
    if (std::erase(binding.leads, stop) > 0 && binding.leads.empty()) binding.triggers.clear();
  }
  return binding;
}

void RuleBook::index(RuleId rule) {
  const auto& [wish, binding, is_on] = entries_[rule];
  for (const KeyId key : binding.triggers) by_trigger_[key].push_back(rule);
  for (const KeyId key : binding.leads) {
    if (wish.keeps(*wish.keys.lead)) by_withheld_lead_[key].push_back(rule);
  }
  if (wish.is_conditional) {
    conditional_keys_.insert(binding.triggers.begin(), binding.triggers.end());
    conditional_keys_.insert(binding.leads.begin(), binding.leads.end());
  }
  ++edition_;
}

RuleId RuleBook::add(Rule rule) {
  const RuleId id = entries_.size();
  const bool is_on = !rule.is_conditional;
  if (rule.kind == Rule::Kind::Text) {
    source_.claim(rule, {});
    const std::size_t known = words_.last_characters().size();
    words_.add(rule.word, rule.is_instant, id);
    if (words_.last_characters().size() != known) ++edition_;
    entries_.push_back({.rule = std::move(rule), .is_on = is_on});
    return id;
  }

  // An `on key` for it is idle but harmless, and the stop key is the user's choice at each run.
  const bool may_name_stop_key = rule.kind == Rule::Kind::Press && rule.keys.lead != stop_key_;
  if (!may_name_stop_key && (rule.keys.trigger == stop_key_ || rule.keys.lead == stop_key_ ||
                             (rule.stand_in + rule.tapped).contains(stop_key_)))
    throw Failure(msg::stop_key_in_rule(in_quotes(key_name(stop_key_))),
                  by_audience(msg::choose_stop_key(), msg::choose_stop_key_in_terminal()));
  Binding binding = bind(rule);
  source_.claim(rule, binding);
  entries_.push_back({.rule = std::move(rule), .binding = std::move(binding), .is_on = is_on});
  key_rules_.push_back(id);
  index(id);
  return id;
}

void RuleBook::retire(RuleId rule) {
  set_condition(rule, false);
  retired_.insert(rule);
}

void RuleBook::set_condition(RuleId rule, bool holds) {
  if (retired_.contains(rule)) return;
  Entry& entry = entries_[rule];
  if (std::exchange(entry.is_on, holds) != holds && entry.rule.kind != Rule::Kind::Text) ++edition_;
}

void RuleBook::bind_again() {
  by_trigger_.clear();
  by_withheld_lead_.clear();
  conditional_keys_.clear();
  ++edition_;
  for (const RuleId rule : key_rules_) {
    try {
      entries_[rule].binding = bind(entries_[rule].rule);
    } catch (const FatalFailure&) {
      throw;
    } catch (const Failure&) {
      entries_[rule].binding = {};  // It rests until a layout has its keys again.
    }
    index(rule);
  }
}

bool RuleBook::applies(RuleId rule) {
  const Entry& entry = entries_[rule];
  return entry.is_on && (entry.rule.window == 0 || source_.windows().has_focus(entry.rule.window)) &&
         (entry.rule.title.empty() || is_title_in_front(source_.windows(), entry.rule.title));
}

bool RuleBook::suits(const Entry& entry, const Held& held) {
  const auto& [rule, binding, is_on] = entry;
  const auto is_held = [&held](KeyId key) { return held.modifiers.contains(key); };
  const auto is_named = [&entry](KeyId key) {
    return std::ranges::any_of(entry.binding.modifiers,
                               [key](const Spelling::Choice& choice) { return std::ranges::count(choice, key) > 0; });
  };
  const auto is_leading = [&](KeyId key) { return held.is_leading(key, entry.rule.keeps(*entry.rule.keys.lead)); };
  return (!rule.keys.lead || std::ranges::any_of(binding.leads, is_leading)) &&
         std::ranges::all_of(binding.modifiers,
                             [&](const Spelling::Choice& choice) { return std::ranges::any_of(choice, is_held); }) &&
         (rule.kind == Rule::Kind::Remap || std::ranges::all_of(held.modifiers, is_named));
}

std::vector<RuleId> RuleBook::set_off_by(KeyId key, const Held& held) {
  const auto candidates = by_trigger_.find(key);
  if (candidates == by_trigger_.end()) return {};
  std::vector<RuleId> rules;
  std::ranges::copy_if(candidates->second, std::back_inserter(rules),
                       [&](RuleId rule) { return suits(entries_[rule], held) && applies(rule); });

  const auto has_lead = [this](RuleId rule) { return entries_[rule].rule.keys.lead.has_value(); };
  if (std::ranges::any_of(rules, has_lead)) std::erase_if(rules, std::not_fn(has_lead));

  // Of several remaps, that which names the most keys; then one with an `only`; then the first.
  const auto remaps = std::ranges::stable_partition(
      rules, [this](RuleId rule) { return entries_[rule].rule.kind != Rule::Kind::Remap; });
  if (!remaps.empty()) {
    remaps.front() = *std::ranges::max_element(remaps, {}, [this](RuleId rule) {
      const Entry& entry = entries_[rule];
      return std::pair(entry.binding.modifiers.size(), entry.rule.has_place() || entry.rule.is_conditional);
    });
    rules.erase(remaps.begin() + 1, rules.end());
  }
  if (!rules.empty() && source_.is_screen_locked()) {
    // A click on a locked screen is no secret, and a handler that lets it through takes nothing away.
    std::erase_if(rules, [this](RuleId rule) {
      const Rule& wish = entries_[rule].rule;
      return !is_on_mouse(wish.keys.trigger) || wish.keeps(wish.keys.trigger);
    });
  }
  return rules;
}

bool RuleBook::may_lead(KeyId key) {
  const auto rules = by_withheld_lead_.find(key);
  return rules != by_withheld_lead_.end() &&
         std::ranges::any_of(rules->second, [this](RuleId rule) { return applies(rule); }) &&
         !source_.is_screen_locked();
}

bool RuleBook::has_condition_on(KeyId key) const {
  return conditional_keys_.contains(key);
}

}  // namespace sindarin
