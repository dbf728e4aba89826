#include "wired/engine/deciding.hpp"

namespace sindarin::wired {
namespace {

// One condition, before `negate:`.
class Judging {
 public:
  Judging(Stage& stage, Firing& firing, const Box& box)
      : stage_(stage), state_(stage.state), firing_(firing), view_(stage.room, stage.state, firing), box_(box) {}

  [[nodiscard]] bool holds() const {
    switch (box_.id()) {
      case BoxId::OnFurni: return stand_on_furni();
      case BoxId::FurniHasUsers:
        return of_targets(
            [this](Holder furni) { return state_.tiles().users.is_taken(state_.tile_of(Scope::Furni, furni)); });
      case BoxId::FurniMatches: return of_targets([this](Holder furni) { return is_as_declared(furni); });
      case BoxId::InTeam: return of_targets([this](Holder user) { return is_in_team(state_, user, box_.team()); });
      case BoxId::CountUsers: return passes(state_.value_of(UserCount), view_.number(box_));
      case BoxId::CountSelection: return passes(count_selected(), view_.number(box_));
      case BoxId::CompareTimer: return passes(state_.value_of(Timer), box_.time / std::chrono::milliseconds(1));
      case BoxId::CompareVar: return values_pass();
      default:
        return of_targets([this](Holder holder) {
          return (view_.find(box_.variable, holder) != nullptr) == (box_.id() == BoxId::HasVar);
        });
    }
  }

 private:
  // `test` is given a reference into `targets`. Those that have gone do not count, though a removed furni is plainly
  // not as it was declared.
  template <typename Test>
  [[nodiscard]] bool of_all_or_any(std::span<const Holder> targets, const Test& test) const {
    const Scope scope = stage_.room.scope_of(box_);
    bool has_any = false;
    for (const Holder& target : targets) {
      if (!state_.is_here(scope, target) && box_.id() != BoxId::FurniMatches) continue;
      has_any = true;
      if (test(target) == box_.matches_any) return box_.matches_any;
    }
    return has_any && !box_.matches_any;
  }

  template <typename Test>
  [[nodiscard]] bool of_targets(const Test& test) const {
    Holders spare;
    return of_all_or_any(view_.holders(stage_.room.scope_of(box_), box_.target, box_, spare), test);
  }

  [[nodiscard]] bool passes(Int value, std::optional<Int> reference) const {
    return reference && box_.comparison && compare(*box_.comparison, value, *reference);
  }

  [[nodiscard]] bool values_pass() const {
    Holders spare;
    const std::span<const Holder> targets = view_.holders(stage_.room.scope_of(box_), box_.target, box_, spare);
    const std::vector<std::optional<Int>> dealt = view_.references(box_, targets);
    return of_all_or_any(targets, [&](const Holder& target) {
      const Int* const value = view_.find(box_.variable, target);
      return value != nullptr &&
             passes(*value, box_.reference ? dealt[static_cast<std::size_t>(&target - targets.data())] : box_.number);
    });
  }

  [[nodiscard]] bool stand_on_furni() const {
    const auto key = [](Point tile) { return std::pair(tile.x, tile.y); };
    std::vector<Point> places = view_.places(box_);
    std::ranges::sort(places, {}, key);
    return of_targets([&](Holder user) {
      return std::ranges::binary_search(places, key(state_.tile_of(Scope::User, user)), {}, key);
    });
  }

  [[nodiscard]] bool is_as_declared(Holder furni) const {
    if (!state_.is_here(Scope::Furni, furni)) return false;
    const Furni& declared = stage_.room.furni[state_.model_of(furni)];
    const auto aspect = box_.chosen<Aspect>();
    return (aspect == Aspect::Position || state_.value_of(FurniState, furni) == declared_value(declared, FurniState)) &&
           (aspect == Aspect::State || state_.tile_of(Scope::Furni, furni) == declared.tile);
  }

  [[nodiscard]] Int count_selected() const {
    if (!firing_.selected) return 0;
    const auto counts = [this](Scope scope) { return !box_.has(Parameter::Of) || box_.chosen<Scope>() == scope; };
    return (counts(Scope::Furni) ? std::ssize(firing_.selected->furni) : 0) +
           (counts(Scope::User) ? std::ssize(firing_.selected->users) : 0);
  }

  Stage& stage_;
  RoomState& state_;
  const Firing& firing_;
  FiringView view_;
  const Box& box_;
};

}  // namespace

const Box* unmet_condition(Stage& stage, Firing& firing) {
  const Stack& stack = stage.room.stacks[firing.stack];
  if (firing.skips_conditions || stack.conditions.empty()) return nullptr;
  const auto holds = [&](const Box& condition) {
    return Judging(stage, firing, condition).holds() != condition.is_on(Parameter::Negate);
  };
  if (stack.has_box(BoxId::AnyCondition))
    return std::ranges::any_of(stack.conditions, holds) ? nullptr : &stack.conditions.front();
  const auto unmet = std::ranges::find_if_not(stack.conditions, holds);
  return unmet == stack.conditions.end() ? nullptr : &*unmet;
}

}  // namespace sindarin::wired
