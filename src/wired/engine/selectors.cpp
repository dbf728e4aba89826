#include "base/limits.hpp"
#include "wired/engine/deciding.hpp"
#include "wired/engine/messages.hpp"

namespace sindarin::wired {
namespace {

// One selector. All but `top` give their choice in the order of the room.
class Choosing {
 public:
  Choosing(Stage& stage, Firing& firing, const Box& box)
      : stage_(stage),
        state_(stage.state),
        view_(stage.room, stage.state, firing),
        box_(box),
        scope_(stage.room.scope_of(box)) {}

  [[nodiscard]] Holders choose() const {
    if (!box_.is_on(Parameter::Invert)) return plainly();
    Holders others = state_.all(scope_);
    sift(others, plainly(), false);
    return others;
  }

  void keep_best(Holders& selected) const {
    if (box_.is_on(Parameter::Invert)) {
      sift(selected, best_of(selected), false);
    } else {
      selected = best_of(std::move(selected));
    }
  }

 private:
  [[nodiscard]] Holders plainly() const {
    switch (box_.id()) {
      case BoxId::PickFurni: return present(Who::Picked);
      case BoxId::TriggeringUser: return present(Who::Triggering);
      case BoxId::SignalFurni:
      case BoxId::SignalUsers: return present(Who::Signal);
      case BoxId::FurniByType: return of_type();
      case BoxId::FurniInArea:
      case BoxId::UsersInArea: return state_.those_in(scope_, box_.area);
      case BoxId::FurniNear:
      case BoxId::UsersNear:
      case BoxId::UsersOnFurni: return nearby();
      case BoxId::UsersInTeam: return where([this](Holder user) { return is_in_team(state_, user, box_.team()); });
      case BoxId::WithVar: return with_variable();
      case BoxId::Top: return best_of(state_.all(scope_));
      default: return state_.users();
    }
  }

  template <typename Test>
  [[nodiscard]] Holders where(const Test& test) const {
    Holders found;
    std::ranges::copy_if(state_.all(scope_), std::back_inserter(found), test);
    return found;
  }

  [[nodiscard]] Holders present(Who who) const {
    Holders spare;
    Holders found;
    std::ranges::copy_if(view_.holders(scope_, who, box_, spare), std::back_inserter(found),
                         [this](Holder holder) { return state_.is_here(scope_, holder); });
    state_.put_in_order(scope_, found);
    return found;
  }

  [[nodiscard]] Holders of_type() const {
    const std::vector<std::uint32_t>& models = stage_.room.furni_by_type.at(box_.text);
    if (state_.copy_count() > 0)
      return where([&](Holder furni) { return std::ranges::binary_search(models, state_.model_of(furni)); });
    Holders found;
    for (const std::uint32_t model : models) {
      if (state_.is_here(Scope::Furni, {model})) found.push_back({model});
    }
    return found;
  }

  [[nodiscard]] std::optional<Int> number() const {
    const std::optional<Int> number = view_.number(box_);
    if (!number) stage_.narrator.skip(box_, std::nullopt, msg::skip_no_reference());
    return number;
  }

  [[nodiscard]] Holders nearby() const {
    const Int distance = number().value_or(-1);
    if (distance < 0) return {};
    std::vector<Point> places = view_.places(box_);
    std::ranges::sort(places, {}, [](Point tile) { return std::pair(tile.x, tile.y); });
    places.erase(std::ranges::unique(places).begin(), places.end());
    Holders found;
    for (const Point place : places) {
      stage_.listener.check_for_stop();
      const Holders some =
          distance <= limits::floor_side
              ? state_.those_in(scope_, square_round(place, distance))
              : where([&](Holder holder) {
                  return steps_between(state_.tile_of(scope_, holder), place) <= static_cast<std::uint64_t>(distance);
                });
      found.insert(found.end(), some.begin(), some.end());
      // Squares that overlap would otherwise pile up without end.
      if (found.size() > 2 * state_.all(scope_).size()) state_.put_in_order(scope_, found);
    }
    state_.put_in_order(scope_, found);
    return found;
  }

  [[nodiscard]] Holders with_variable() const {
    const std::optional<Int> reference = view_.number(box_);
    return where([&](Holder holder) {
      const Int* const value = view_.find(box_.variable, holder);
      return value != nullptr && (!box_.comparison || (reference && compare(*box_.comparison, *value, *reference)));
    });
  }

  [[nodiscard]] Holders best_of(Holders found) const {
    std::erase_if(found, [this](Holder holder) { return view_.find(box_.variable, holder) == nullptr; });
    const bool is_lowest_best = box_.is_on(Parameter::Lowest);
    std::ranges::stable_sort(
        found, [&](Int one, Int other) { return is_lowest_best ? one < other : one > other; },
        [this](Holder holder) { return state_.value_of(box_.variable, holder); });
    found.resize(static_cast<std::size_t>(std::clamp<Int>(number().value_or(0), 0, std::ssize(found))));
    return found;
  }

  Stage& stage_;
  RoomState& state_;
  FiringView view_;
  const Box& box_;
  Scope scope_;
};

using Choices = std::vector<std::pair<const Box*, Holders>>;

// All that any chooses, less what a filter does not.
Selection combine(const Stage& stage, Choices choices) {
  Selection all;
  for (auto& [selector, chosen] : choices) {
    if (selector->is_on(Parameter::Filter)) continue;
    const Scope scope = stage.room.scope_of(*selector);
    Holders& list = all.of(scope);
    if (list.empty()) {
      list = std::move(chosen);
    } else if (!chosen.empty()) {
      list.insert(list.end(), chosen.begin(), chosen.end());
      stage.state.put_in_order(scope, list);
    }
  }
  for (auto& [selector, chosen] : choices) {
    if (selector->is_on(Parameter::Filter)) sift(all.of(stage.room.scope_of(*selector)), std::move(chosen), true);
  }
  return all;
}

bool ranks_selection(const Box& selector) {
  return selector.id() == BoxId::Top && selector.is_on(Parameter::Filter);
}

}  // namespace

// A place of `selector` is what the selectors above have chosen. As a filter, `top` goes last, and ranks what is left.
void select(Stage& stage, Firing& firing) {
  const std::vector<Box>& selectors = stage.room.stacks[firing.stack].selectors;
  if (selectors.empty()) return;
  Choices choices;
  for (const Box& selector : selectors) {
    if (ranks_selection(selector)) continue;
    if (selector.place == Who::Selector) firing.selected = std::make_shared<const Selection>(combine(stage, choices));
    choices.emplace_back(&selector, Choosing(stage, firing, selector).choose());
  }
  Selection all = combine(stage, std::move(choices));
  for (const Box& selector : selectors) {
    if (ranks_selection(selector)) Choosing(stage, firing, selector).keep_best(all.of(stage.room.scope_of(selector)));
  }
  firing.selected = std::make_shared<const Selection>(std::move(all));
}

}  // namespace sindarin::wired
