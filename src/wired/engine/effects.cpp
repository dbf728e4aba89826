#include <unordered_map>

#include "base/text/json_string.hpp"
#include "wired/engine/engine.hpp"
#include "wired/engine/messages.hpp"

namespace sindarin::wired {

// Changes that are read first and written once.
class Engine::Batch {
 public:
  Batch(Engine& engine, Firing& firing)
      : engine_(engine), firing_(firing), view_(engine.room_, engine.state_, firing) {}

  void run(std::span<const Box> boxes) {
    std::vector<Dealt> all(boxes.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      all[i].targets = view_.holders(view_.scope_of(boxes[i].variable), boxes[i].target, boxes[i], all[i].spare);
      all[i].references = view_.references(boxes[i], all[i].targets);
    }
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      const VariableId variable = boxes[i].variable;
      const bool is_followed = engine_.explains() || view_.scope_of(variable) == Scope::Context ||
                               engine_.state_.tracks(variable) ||
                               !engine_.triggers_.on(BoxId::VarChanged, variable).empty();
      if (is_followed) {
        change_and_note(boxes[i], all[i]);
      } else {
        change_in_place(boxes[i], all[i]);
      }
    }
    for (const Write& write : writes_) engine_.finish_write(write, *view_.find(write.variable, write.holder), &firing_);
  }

 private:
  struct Dealt {
    Holders spare;
    std::span<const Holder> targets;
    std::vector<std::optional<Int>> references;
  };

  // Where nothing needs to know of each write.
  void change_in_place(const Box& box, const Dealt& dealt) const {
    const Column& column = engine_.state_.column(box.variable);
    const Scope scope = view_.scope_of(box.variable);
    const Operation operation = box.operation;
    const std::optional<Int> number = box.number;
    const bool is_dealt = box.reference.has_value();
    for (std::size_t i = 0; i < dealt.targets.size(); ++i) {
      Int* const value = view_.has_left(scope, dealt.targets[i]) ? nullptr : column.find(dealt.targets[i].slot);
      const std::optional<Int>& reference = is_dealt ? dealt.references[i] : number;
      if (value != nullptr && reference)
        *value = apply(operation, *value, *reference, engine_.random_).value_or(*value);
    }
  }

  void change_and_note(const Box& box, const Dealt& dealt) {
    if (dealt.targets.empty()) engine_.explain_skip(box, std::nullopt, msg::skip_no_target());
    for (std::size_t i = 0; i < dealt.targets.size(); ++i) {
      const Holder target = dealt.targets[i];
      Int* const value = view_.find(box.variable, target);
      const std::optional<Int> reference = box.reference ? dealt.references[i] : box.number;
      const std::optional<Int> result =
          value != nullptr && reference ? apply(box.operation, *value, *reference, engine_.random_) : std::nullopt;
      if (!result) {
        const Phrase<0> by_reference = reference ? msg::skip_zero_divisor : msg::skip_no_reference;
        if (engine_.explains())
          engine_.explain_skip(box, target, (value == nullptr ? msg::skip_not_held : by_reference)());
        continue;
      }
      note(box, target, *value, *reference);
      *value = *result;
    }
  }

  void note(const Box& box, Holder target, Int before, Int reference) {
    const auto [place, is_first] =
        places_.try_emplace((std::uint64_t{box.variable} << 32U) | target.slot, writes_.size());
    if (is_first) writes_.push_back({.variable = box.variable, .holder = target, .before = before, .span = box.span});
    if (!engine_.explains()) return;
    std::string& steps = writes_[place->second].steps;
    steps.append(is_first ? "" : ", ").append(choice_for(Parameter::Operation, box.operation).name);
    if (takes_reference(box.operation)) steps += " " + std::to_string(reference);
  }

  Engine& engine_;
  Firing& firing_;
  FiringView view_;
  std::vector<Write> writes_;
  std::unordered_map<std::uint64_t, std::size_t> places_;
};

void Engine::run_group(const Group& group, Firing& firing) {
  const bool is_in_order = room_.stacks[firing.stack].has_box(BoxId::InOrder);
  for (auto box = group.effects.begin(); box != group.effects.end();) {
    auto end = box + 1;
    switch (box->id()) {
      case BoxId::GiveVar: give(*box, firing); break;
      case BoxId::RemoveVar: remove(*box, firing); break;
      case BoxId::SendSignal: send_signal(box->text, &firing, box->span); break;
      case BoxId::ShowMessage: show_message(*box, firing); break;
      default:
        while (!is_in_order && end != group.effects.end() && end->id() == BoxId::ChangeVar) ++end;
        Batch(*this, firing).run({box, end});
    }
    box = end;
  }
}

void Engine::finish_write(const Write& write, Int after, const Firing* cause) {
  state_.note_write(write.variable, write.holder);
  if (explains()) {
    const std::string before = write.before ? std::to_string(*write.before) + " -> " : "";
    explain(write.before ? "var" : "give",
            to_message(label_of(write.variable, write.holder) + " " + before + std::to_string(after) +
                       (write.before ? " (" + write.steps + ")" : "")),
            write.span);
  }
  const TriggerIndex::Stacks& stacks = triggers_.on(BoxId::VarChanged, write.variable);
  if (stacks.empty()) return;
  Firing model{.context = {{OldValue, write.before.value_or(0)}, {NewValue, after}}};
  const Scope scope = room_.variables[write.variable].scope;
  if (has_holders(scope)) (scope == Scope::User ? model.user : model.furni) = write.holder;
  if (scope == Scope::Context) model.context.emplace_back(write.variable, after);
  trigger(stacks, model, cause);
}

void Engine::give(const Box& box, Firing& firing) {
  const FiringView view(room_, state_, firing);
  const Scope scope = view.scope_of(box.variable);
  Holders spare;
  const std::span<const Holder> targets = view.holders(scope, box.target, box, spare);
  const std::vector<std::optional<Int>> references = view.references(box, targets);
  if (targets.empty()) explain_skip(box, std::nullopt, msg::skip_no_target());
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const Int* const held = view.find(box.variable, targets[i]);
    const std::optional<Int> value = box.reference ? references[i] : box.number;
    if (view.has_left(scope, targets[i]) || !value || (held != nullptr && !box.overrides)) {
      if (explains()) explain_skip(box, targets[i], value ? msg::skip_already_held() : msg::skip_no_reference());
      continue;
    }
    const Write write{.variable = box.variable,
                      .holder = targets[i],
                      .before = held != nullptr ? std::optional(*held) : std::nullopt,
                      .steps = "give_var",
                      .span = box.span};
    view.give(box.variable, targets[i], *value);
    finish_write(write, *value, &firing);
  }
}

void Engine::remove(const Box& box, Firing& firing) {
  const FiringView view(room_, state_, firing);
  Holders spare;
  const std::span<const Holder> targets = view.holders(view.scope_of(box.variable), box.target, box, spare);
  if (targets.empty()) explain_skip(box, std::nullopt, msg::skip_no_target());
  for (const Holder target : targets) {
    if (view.find(box.variable, target) == nullptr) {
      if (explains()) explain_skip(box, target, msg::skip_not_held());
      continue;
    }
    view.remove(box.variable, target);
    state_.note_write(box.variable, target);
    if (explains()) explain("remove", to_message(label_of(box.variable, target)), box.span);
  }
}

void Engine::send_signal(std::string_view antenna, const Firing* sender, Span span) {
  if (explains()) explain("signal", to_message(traced_name(std::string(antenna))), span);
  listener_.signal(antenna);
  trigger(triggers_.on_signal(antenna),
          sender != nullptr ? Firing{.brought = sender->selected, .context = sender->context} : Firing{}, sender);
}

// With no triggering user, a message is for the whole room.
void Engine::show_message(const Box& box, Firing& firing) {
  const FiringView view(room_, state_, firing);
  const auto show = [&](std::optional<Holder> user) {
    const std::string text = view.fill_in(box, user);
    if (explains())
      explain("message",
              to_message((user ? traced_name(state_.name_of(Scope::User, *user)) + " " : "") + json_string(text)),
              box.span);
    listener_.message(text);
  };
  Holders spare;
  const std::span<const Holder> users = view.holders(Scope::User, box.target, box, spare);
  if (users.empty() && box.target == Who::Triggering) {
    show(std::nullopt);
  } else if (users.empty() && explains()) {
    explain("skip", msg::skip_line("message", msg::skip_no_target()), box.span);
  }
  for (const Holder user : users) {
    if (state_.is_here(user)) {
      show(user);
    } else if (explains()) {
      explain("skip", msg::skip_line("message", msg::skip_user_left()), box.span);
    }
  }
}

std::string Engine::label_of(VariableId variable, Holder holder) const {
  const Variable& named = room_.variables[variable];
  return has_holders(named.scope) ? named.name + "[" + traced_name(state_.name_of(named.scope, holder)) + "]"
                                  : named.name;
}

// The slot of one who has left may be another's by now, so they go unnamed.
void Engine::explain_skip(const Box& box, std::optional<Holder> holder, const Message& reason) const {
  if (!explains()) return;
  const Variable& variable = room_.variables[box.variable];
  const bool has_left = holder && variable.scope == Scope::User && !state_.is_here(*holder);
  explain("skip",
          msg::skip_line(holder && !has_left ? label_of(box.variable, *holder) : variable.name,
                         has_left ? msg::skip_user_left() : reason),
          box.span);
}

}  // namespace sindarin::wired
