#include "wired/engine/firing.hpp"

namespace sindarin::wired {
namespace {

bool compare(Comparison comparison, Int value, Int reference) {
  switch (comparison) {
    case Comparison::Less: return value < reference;
    case Comparison::AtMost: return value <= reference;
    case Comparison::Equal: return value == reference;
    case Comparison::Different: return value != reference;
    case Comparison::AtLeast: return value >= reference;
    default: return value > reference;
  }
}

}  // namespace

std::span<const Holder> FiringView::holders(Scope scope, Who who, const Box& box, Holders& spare) const {
  static constexpr Holder the_room;
  if (!has_holders(scope)) return {&the_room, 1};
  if (who == Who::Triggering) {
    const std::optional<Holder>& one = scope == Scope::User ? firing_.user : firing_.furni;
    return one ? std::span(&*one, 1) : std::span<const Holder>();
  }
  if (who == Who::Picked || who == Who::Secondary) {
    for (const std::uint32_t furni : who == Who::Picked ? box.furni : box.secondary) spare.push_back({furni});
    return spare;
  }
  const Selection* const list = (who == Who::Selector ? firing_.selected : firing_.brought).get();
  if (list == nullptr || (who != Who::Selector && who != firing_.brought_as)) return {};
  return scope == Scope::User ? list->users : list->furni;
}

Int* FiringView::find(VariableId variable, Holder holder) const {
  if (scope_of(variable) != Scope::Context)
    return has_left(scope_of(variable), holder) ? nullptr : state_.column(variable).find(holder.slot);
  const auto found = std::ranges::find(firing_.context, variable, &std::pair<VariableId, Int>::first);
  return found == firing_.context.end() ? nullptr : &found->second;
}

void FiringView::give(VariableId variable, Holder holder, Int value) const {
  if (scope_of(variable) != Scope::Context) {
    state_.column(variable).give(holder.slot, value);
    return;
  }
  remove(variable, holder);
  firing_.context.emplace_back(variable, value);
}

void FiringView::remove(VariableId variable, Holder holder) const {
  state_.column(variable).remove(holder.slot);
  std::erase_if(firing_.context, [variable](const auto& entry) { return entry.first == variable; });
}

std::vector<std::optional<Int>> FiringView::references(const Box& box, std::span<const Holder> targets) const {
  if (!box.reference) return {};
  Holders spare;
  const std::span<const Holder> sources =
      box.same_holder ? targets : holders(scope_of(*box.reference), box.source, box, spare);
  std::vector<std::optional<Int>> values(targets.size());
  for (std::size_t i = 0; i < targets.size() && !sources.empty(); ++i) {
    if (const Int* value = find(*box.reference, sources[i < sources.size() ? i : i % sources.size()]))
      values[i] = *value;
  }
  return values;
}

bool FiringView::is_selected(const Box& selector, Scope scope, Holder holder, std::optional<Int> reference) const {
  if (selector.id() != BoxId::WithVar) return selector.area.contains(state_.tile_of(scope, holder));
  const Int* const value = find(selector.variable, holder);
  return value != nullptr && (!selector.comparison || (reference && compare(*selector.comparison, *value, *reference)));
}

bool FiringView::selects_users(const Box& selector) const {
  if (selector.id() == BoxId::WithVar) return scope_of(selector.variable) == Scope::User;
  return selector.id() == BoxId::AllUsers || selector.id() == BoxId::UsersInArea;
}

void FiringView::add_selected(const Box& selector, Holders& found) const {
  const std::optional<Int> reference =
      selector.reference ? references(selector, std::array{Holder{}}).front() : selector.number;
  if (selector.id() == BoxId::AllUsers) {
    found = state_.users();
  } else if (selector.id() == BoxId::PickFurni) {
    for (const std::uint32_t furni : selector.furni) found.push_back({furni});
  } else if (selects_users(selector)) {
    std::ranges::copy_if(state_.users(), std::back_inserter(found),
                         [&](Holder user) { return is_selected(selector, Scope::User, user, reference); });
  } else {
    for (Holder furni; furni.slot < room_.furni.size(); ++furni.slot) {
      if (is_selected(selector, Scope::Furni, furni, reference)) found.push_back(furni);
    }
  }
}

void FiringView::select() {
  const std::vector<Box>& selectors = room_.stacks[firing_.stack].selectors;
  if (selectors.empty()) return;
  Selection all;
  int user_selectors = 0;
  for (const Box& selector : selectors) {
    const bool takes_users = selects_users(selector);
    add_selected(selector, takes_users ? all.users : all.furni);
    user_selectors += takes_users ? 1 : 0;
  }
  const auto unite = [this](Holders& list, VariableId rank) {
    std::ranges::sort(list, {}, [&](Holder holder) { return *state_.column(rank).find(holder.slot); });
    list.erase(std::ranges::unique(list).begin(), list.end());
  };
  unite(all.furni, FurniId);
  if (user_selectors > 1) unite(all.users, UserIndex);
  firing_.selected = std::make_shared<const Selection>(std::move(all));
}

bool FiringView::holds(const Box& condition) const {
  Holders spare;
  const Scope scope = scope_of(condition.variable);
  const std::span<const Holder> targets = holders(scope, condition.target, condition, spare);
  const std::vector<std::optional<Int>> dealt = references(condition, targets);
  bool has_any = false;
  for (std::size_t i = 0; i < targets.size(); ++i) {
    if (has_left(scope, targets[i])) continue;
    has_any = true;
    const Int* const value = find(condition.variable, targets[i]);
    const std::optional<Int> reference = condition.reference ? dealt[i] : condition.number;
    const bool is_true = condition.comparison
                             ? value != nullptr && reference && compare(*condition.comparison, *value, *reference)
                             : (value != nullptr) == (condition.id() == BoxId::HasVar);
    if (is_true == condition.matches_any) return is_true;
  }
  return has_any && !condition.matches_any;
}

const Box* FiringView::unmet_condition() const {
  const std::vector<Box>& conditions = room_.stacks[firing_.stack].conditions;
  const auto unmet = std::ranges::find_if(conditions, [this](const Box& condition) { return !holds(condition); });
  return unmet == conditions.end() ? nullptr : &*unmet;
}

std::string FiringView::fill_in(const Box& message, std::optional<Holder> user) const {
  std::string text;
  for (const auto& [before, variable] : message.message) {
    text += before;
    if (!variable) continue;
    const Scope scope = scope_of(*variable);
    const std::optional<Holder> own = scope == Scope::User ? user : firing_.furni;
    const Int* const value =
        has_holders(scope) && !own ? nullptr : find(*variable, has_holders(scope) ? *own : Holder{});
    text += value != nullptr ? std::to_string(*value) : "$(" + room_.variables[*variable].name + ")";
  }
  return text;
}

}  // namespace sindarin::wired
