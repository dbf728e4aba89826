#include <map>

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "wired/check/argument_reader.hpp"
#include "wired/check/box_checker.hpp"
#include "wired/check/messages.hpp"

namespace sindarin::wired {
namespace {

// Gives go first, then the batch of changes by rank, then the rest.
int turn_of(const Box& effect) {
  if (effect.id() == BoxId::ChangeVar) return 1 + rank_of(effect.operation);
  return effect.id() == BoxId::GiveVar ? 0 : 100;
}

void report_unknown_box(Room& room, const Call& call) {
  NearestWord nearest(call.name);
  for (const BoxType& type : all_boxes()) {
    if (room.errors.would_show(call.name_span))
      nearest.consider(call.name.ends_with("." + std::string(type.name)) ? call.name : type.full_name(),
                       type.full_name());
  }
  room.errors.add(call.name_span, msg::unknown_box(in_quotes(call.name)), nearest.hint());
}

void add_groups(Stack& stack, std::vector<Box> effects) {
  std::map<Duration, std::vector<Box>> by_delay;
  for (Box& effect : effects) {
    const Duration delay = effect.time;
    (stack.runs_one_effect() ? stack.groups.emplace_back(Group{.delay = delay}).effects : by_delay[delay])
        .push_back(std::move(effect));
  }
  for (auto& [delay, boxes] : by_delay) {
    if (!stack.has_box(BoxId::InOrder))
      std::ranges::sort(boxes, {}, [](const Box& box) { return std::pair(turn_of(box), box.span.begin); });
    stack.groups.push_back({.delay = delay, .effects = std::move(boxes)});
  }
}

void add_addon(Room& room, Stack& stack, Box addon) {
  const auto picks_one = [](BoxId id) { return id == BoxId::RandomEffect || id == BoxId::UnseenEffect; };
  // Saying the same twice does no harm.
  const auto rival = std::ranges::find_if(stack.addons, [&](const Box& other) {
    return other.id() == addon.id() ? !addon.type->parameters.empty() : picks_one(other.id()) && picks_one(addon.id());
  });
  if (rival != stack.addons.end()) {
    room.errors.add(addon.span, msg::addons_disagree(rival->type->full_name()));
  } else if (stack.addon(addon.id()) == nullptr) {
    stack.addons.push_back(std::move(addon));
  }
}

void check_stack(Room& room, const Scopes& names, const Item& item, Stack& stack) {
  std::vector<const BoxType*> types;
  for (const Call& call : item.boxes) {
    const BoxType* const type = types.emplace_back(find_box(call.name));
    if (type != nullptr) {
      stack.has.set(static_cast<std::size_t>(type->id));
    } else {
      report_unknown_box(room, call);
    }
  }
  std::vector<Box> effects;
  std::vector<Box> otherwise;
  for (std::size_t i = 0; i < types.size(); ++i) {
    if (types[i] == nullptr) continue;
    Box box = check_box(room, names, stack, item.boxes[i], *types[i]);
    switch (types[i]->kind) {
      case BoxKind::Trigger: stack.triggers.push_back(std::move(box)); break;
      case BoxKind::Selector: stack.selectors.push_back(std::move(box)); break;
      case BoxKind::Condition: stack.conditions.push_back(std::move(box)); break;
      case BoxKind::Effect: (box.is_on(Parameter::Otherwise) ? otherwise : effects).push_back(std::move(box)); break;
      case BoxKind::Addon: add_addon(room, stack, std::move(box)); break;
    }
  }
  add_groups(stack, std::move(effects));
  stack.first_otherwise = static_cast<std::uint32_t>(stack.groups.size());
  add_groups(stack, std::move(otherwise));
}

void mark_called_stacks(Room& room, const Scopes& names, const Item& caller) {
  for (const Call& call : caller.boxes) {
    const Value* const name = call.find(type_of(Parameter::Stack).name);
    const Scopes::Entry* const called = name != nullptr ? names.find(name->text) : nullptr;
    if (called != nullptr) room.stacks[called->value].is_called = true;
  }
}

}  // namespace

void check_stacks(Room& room) {
  std::vector<const Item*> items;
  for (const Item& item : room.items) {
    if (item.kind == Item::Kind::Stack) items.push_back(&item);
  }
  room.stacks.reserve(items.size());
  Scopes names;
  for (const Item* item : items) {
    declare_name(room, names, *item, room.stacks.size());
    room.stacks.push_back({.name = item->name, .span = item->name_span});
  }
  for (const Item* item : items) mark_called_stacks(room, names, *item);
  for (std::size_t i = 0; i < items.size(); ++i) check_stack(room, names, *items[i], room.stacks[i]);
}

}  // namespace sindarin::wired
