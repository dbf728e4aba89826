#include <unordered_map>

#include "wired/effects/act.hpp"
#include "wired/effects/messages.hpp"

namespace sindarin::wired {
namespace {

// Writes to a position are a move, which the floor may refuse. Both coordinates of one holder are judged together.
class Moves {
 public:
  Moves(Stage& stage, Firing& firing) : stage_(stage), firing_(firing) {}

  // Takes the write back for now.
  void add(const Write& write) {
    const auto [place, is_new] = places_.try_emplace(key_of(write), moves_.size());
    const Scope scope = stage_.room.variables[write.variable].scope;
    if (is_new)
      moves_.push_back({.scope = scope,
                        .holder = write.holder,
                        .tile = stage_.state.tile_of(scope, write.holder),
                        .span = write.span});
    stage_.state.column(write.variable).give(write.holder.slot, write.before.value_or(0));
  }

  // Whether the write stands. A furni moves now, and a user once all the writes have been told.
  bool allow(const Write& write) {
    Move& move = moves_[places_.at(key_of(write))];
    if (!std::exchange(move.is_judged, true) && move.tile != stage_.state.tile_of(move.scope, move.holder)) {
      move.objection =
          stage_.objection_to(move.tile, move.scope == Scope::Furni ? std::optional(move.holder) : std::nullopt);
      if (move.scope == Scope::User && move.holder == stage_.departing) move.objection = msg::skip_user_left();
      if (!move.objection && move.scope == Scope::Furni) stage_.state.move(move.scope, move.holder, move.tile);
      if (!move.objection && move.scope == Scope::User) walkers_.push_back(&move);
    }
    if (move.objection)
      stage_.narrator.skip(to_message(stage_.room.variables[write.variable].name), move.scope, move.holder,
                           *move.objection, write.span);
    return !move.objection;
  }

  void move_users() const {
    for (const Move* move : walkers_) stage_.move_user(move->holder, move->tile, &firing_, move->span);
  }

 private:
  struct Move {
    Scope scope;
    Holder holder;
    Point tile;
    Span span;
    bool is_judged = false;
    std::optional<Message> objection;
  };

  static std::uint64_t key_of(const Write& write) {
    return (std::uint64_t{write.holder.slot} << 1U) | (write.variable >= UserX ? 1U : 0U);
  }

  Stage& stage_;
  Firing& firing_;
  std::vector<Move> moves_;
  std::unordered_map<std::uint64_t, std::size_t> places_;
  std::vector<const Move*> walkers_;
};

void announce_all(Stage& stage, Firing& firing, std::span<const Write> writes) {
  if (std::ranges::none_of(writes, is_position, &Write::variable)) {
    for (const Write& write : writes) stage.announce(write, &firing);
    return;
  }
  Moves moves(stage, firing);
  for (const Write& write : writes) {
    if (is_position(write.variable)) moves.add(write);
  }
  for (const Write& write : writes) {
    if (!is_position(write.variable) || moves.allow(write)) stage.announce(write, &firing);
  }
  moves.move_users();
}

// Changes that are read first and written once.
class Batch {
 public:
  Batch(Stage& stage, Firing& firing) : stage_(stage), firing_(firing), view_(stage.room, stage.state, firing) {}

  void run(std::span<const Box> boxes) {
    std::vector<Dealt> all(boxes.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      all[i].targets = view_.holders(view_.scope_of(boxes[i].variable), boxes[i].target, boxes[i], all[i].spare);
      all[i].references = view_.references(boxes[i], all[i].targets);
    }
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      if (stage_.follows(boxes[i].variable)) {
        change_and_note(boxes[i], all[i]);
      } else {
        change_in_place(boxes[i], all[i]);
      }
    }
    if (!writes_.empty()) announce_all(stage_, firing_, writes_);
  }

 private:
  struct Dealt {
    Holders spare;
    std::span<const Holder> targets;
    std::vector<std::optional<Int>> references;
  };

  // Where nothing needs to know of each write.
  void change_in_place(const Box& box, const Dealt& dealt) const {
    const RoomState& state = stage_.state;
    const Column& column = stage_.state.column(box.variable);
    const Scope scope = view_.scope_of(box.variable);
    const Operation operation = box.operation;
    const std::optional<Int> number = box.number;
    const bool is_dealt = box.reference.has_value();
    for (std::size_t i = 0; i < dealt.targets.size(); ++i) {
      Int* const value = state.is_here(scope, dealt.targets[i]) ? column.find(dealt.targets[i].slot) : nullptr;
      const std::optional<Int>& reference = is_dealt ? dealt.references[i] : number;
      if (value != nullptr && reference) *value = apply(operation, *value, *reference, stage_.random).value_or(*value);
    }
  }

  void change_and_note(const Box& box, const Dealt& dealt) {
    const Narrator& narrator = stage_.narrator;
    if (dealt.targets.empty()) narrator.skip(box, std::nullopt, msg::skip_no_target());
    for (std::size_t i = 0; i < dealt.targets.size(); ++i) {
      const Holder target = dealt.targets[i];
      Int* const value = view_.find(box.variable, target);
      const std::optional<Int> reference = box.reference ? dealt.references[i] : box.number;
      const std::optional<Int> result =
          value != nullptr && reference ? apply(box.operation, *value, *reference, stage_.random) : std::nullopt;
      if (!result) {
        const Phrase<0> by_reference = reference ? msg::skip_zero_divisor : msg::skip_no_reference;
        if (narrator.is_heard()) narrator.skip(box, target, (value == nullptr ? msg::skip_not_held : by_reference)());
        continue;
      }
      note(box, target, *value, *reference).after = *result;
      *value = *result;
    }
  }

  Write& note(const Box& box, Holder target, Int before, Int reference) {
    const auto [place, is_first] =
        places_.try_emplace((std::uint64_t{box.variable} << 32U) | target.slot, writes_.size());
    if (is_first) writes_.push_back({.variable = box.variable, .holder = target, .before = before, .span = box.span});
    Write& write = writes_[place->second];
    if (!stage_.narrator.is_heard()) return write;
    const Choice& operation = choice_for(Parameter::Operation, box.operation);
    const std::string number = takes_reference(box.operation) ? " " + std::to_string(reference) : "";
    write.steps.english.append(is_first ? "" : ", ").append(operation.name).append(number);
    write.steps.spanish.append(is_first ? "" : ", ").append(operation.label.spanish).append(number);
    return write;
  }

  Stage& stage_;
  Firing& firing_;
  FiringView view_;
  std::vector<Write> writes_;
  std::unordered_map<std::uint64_t, std::size_t> places_;
};

}  // namespace

void change_variables(Stage& stage, Firing& firing, std::span<const Box> batch) {
  Batch(stage, firing).run(batch);
}

void give_variable(const Act& act) {
  const Box& box = act.box;
  const Scope scope = act.view.scope_of(box.variable);
  Holders spare;
  const std::span<const Holder> targets = act.view.holders(scope, box.target, box, spare);
  const std::vector<std::optional<Int>> references = act.view.references(box, targets);
  const bool is_heard = act.stage.narrator.is_heard();
  if (targets.empty()) act.skip(std::nullopt, msg::skip_no_target());
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const Int* const held = act.view.find(box.variable, targets[i]);
    const std::optional<Int> value = box.reference ? references[i] : box.number;
    if (!act.state.is_here(scope, targets[i]) || !value || (held != nullptr && !box.is_on(Parameter::Override))) {
      if (is_heard) act.skip(targets[i], value ? msg::skip_already_held() : msg::skip_no_reference());
      continue;
    }
    const Write write{.variable = box.variable,
                      .holder = targets[i],
                      .before = held != nullptr ? std::optional(*held) : std::nullopt,
                      .after = *value,
                      .steps = is_heard ? worded(box.type->name, box.type->label) : Message{},
                      .span = box.span};
    act.view.give(box.variable, targets[i], *value);
    announce_all(act.stage, act.firing, {&write, 1});
  }
}

void remove_variable(const Act& act) {
  const Box& box = act.box;
  const Narrator& narrator = act.stage.narrator;
  Holders spare;
  const std::span<const Holder> targets = act.view.holders(act.view.scope_of(box.variable), box.target, box, spare);
  if (targets.empty()) act.skip(std::nullopt, msg::skip_no_target());
  for (const Holder target : targets) {
    if (act.view.find(box.variable, target) == nullptr) {
      if (narrator.is_heard()) act.skip(target, msg::skip_not_held());
      continue;
    }
    act.view.remove(box.variable, target);
    act.state.note_write(box.variable, target);
    if (narrator.is_heard())
      narrator.tell(Event::Remove, to_message(narrator.label_of(box.variable, target)), box.span);
  }
}

}  // namespace sindarin::wired
