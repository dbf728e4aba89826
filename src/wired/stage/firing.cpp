#include "wired/stage/firing.hpp"

namespace sindarin::wired {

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

std::span<const Holder> FiringView::holders(Scope scope, Who who, const Box& box, Holders& spare) const {
  static constexpr Holder the_room;
  if (!has_holders(scope)) return {&the_room, 1};
  if (who == Who::Triggering) {
    const std::optional<Holder>& one = scope == Scope::User ? firing_.user : firing_.furni;
    return one ? std::span(&*one, 1) : std::span<const Holder>();
  }
  if (who == Who::Picked || who == Who::Secondary) {
    for (const std::uint32_t furni : box.list(who)) spare.push_back({furni});
    return spare;
  }
  const Selection* const list = (who == Who::Selector ? firing_.selected : firing_.brought).get();
  if (list == nullptr || (who != Who::Selector && who != firing_.brought_as)) return {};
  return scope == Scope::User ? list->users : list->furni;
}

Int* FiringView::find(VariableId variable, Holder holder) const {
  if (scope_of(variable) != Scope::Context)
    return state_.is_here(scope_of(variable), holder) ? state_.column(variable).find(holder.slot) : nullptr;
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
      box.is_on(Parameter::SameHolder) ? targets : holders(scope_of(*box.reference), box.source, box, spare);
  std::vector<std::optional<Int>> values(targets.size());
  for (std::size_t i = 0; i < targets.size() && !sources.empty(); ++i) {
    if (const Int* value = find(*box.reference, sources[i < sources.size() ? i : i % sources.size()]))
      values[i] = *value;
  }
  return values;
}

std::optional<Int> FiringView::number(const Box& box) const {
  return box.reference ? references(box, std::array{Holder{}}).front() : box.number;
}

std::vector<Point> FiringView::places(const Box& box) const {
  if (box.has(Parameter::Tile)) return {box.area.corner()};
  std::vector<Point> tiles;
  Holders spare;
  for (const Holder holder : holders(box.place_scope, box.place, box, spare)) {
    if (state_.is_here(box.place_scope, holder)) tiles.push_back(state_.tile_of(box.place_scope, holder));
  }
  return tiles;
}

}  // namespace sindarin::wired
