#include "base/text/json_string.hpp"
#include "wired/effects/act.hpp"
#include "wired/effects/messages.hpp"

namespace sindarin::wired {
namespace {

// What the selectors chose. With no selector, whoever set the stack off, or else what came with its own signal.
std::shared_ptr<const Selection> carried_by(const Firing& firing) {
  std::shared_ptr<const Selection> relayed = firing.brought_as == Who::Signal ? firing.brought : nullptr;
  if (firing.selected) return firing.selected;
  if (!firing.user && !firing.furni) return relayed;
  Selection carried = relayed ? *relayed : Selection{};
  if (firing.furni) carried.furni = {*firing.furni};
  if (firing.user) carried.users = {*firing.user};
  return std::make_shared<const Selection>(std::move(carried));
}

class Messenger {
 public:
  explicit Messenger(const Act& act) : act_(act), box_(act.box) {}

  // With no triggering user, a message is for the whole room. One that names furni has each of the target's.
  void deliver() const {
    Holders spare;
    const std::span<const Holder> users = act_.view.holders(Scope::User, box_.target, box_, spare);
    const Room& room = act_.stage.room;
    const bool is_of_each_furni = users.empty() ? room.is_about_each_furni(room.stacks[act_.firing.stack], box_)
                                                : box_.names_furni() && box_.target != Who::Triggering;
    const std::span<const Holder> furni =
        is_of_each_furni ? act_.view.holders(Scope::Furni, box_.target, box_, spare) : std::span<const Holder>();
    const std::size_t count = users.empty() ? furni.size() : users.size();
    const bool needs_user = !is_public() || room.speaks_of(box_, Scope::User);
    if (count == 0 && box_.target == Who::Triggering) show(std::nullopt, std::nullopt);
    if (count == 0 && box_.target != Who::Triggering) act_.skip(std::nullopt, msg::skip_no_target());
    for (std::size_t i = 0; i < count; ++i) {
      if (needs_user && !users.empty() && !act_.state.is_here(Scope::User, users[i])) {
        act_.skip(users[i], msg::skip_user_left());
        continue;
      }
      show(users.empty() ? std::nullopt : std::optional(users[i]),
           furni.empty() ? std::nullopt : std::optional(furni[i % furni.size()]));
    }
  }

 private:
  [[nodiscard]] bool is_public() const { return box_.id() == BoxId::Log || box_.is_on(Parameter::Everyone); }

  // The one that set the stack off, or else the only one that its signal brought.
  [[nodiscard]] std::optional<Holder> the_one(Scope scope) const {
    for (const Who who : {Who::Triggering, Who::Signal}) {
      Holders spare;
      if (const std::span<const Holder> list = act_.view.holders(scope, who, box_, spare); list.size() == 1)
        return list.front();
    }
    return std::nullopt;
  }

  // A blank that cannot be filled stays as it was written.
  [[nodiscard]] std::string fill(const MessagePart& part, std::optional<Holder> user,
                                 std::optional<Holder> furni) const {
    const RoomState& state = act_.state;
    if (part.blank == MessagePart::Blank::UserName)
      return user && state.is_here(Scope::User, *user) ? state.name_of(Scope::User, *user) : "$(username)";
    if (part.blank == MessagePart::Blank::FurniName)
      return furni && state.knows_name_of(*furni) ? state.name_of(Scope::Furni, *furni) : "$(furni_name)";
    const Scope scope = act_.view.scope_of(part.variable);
    const std::optional<Holder> own = scope == Scope::User ? user : furni;
    const Int* const value =
        has_holders(scope) && !own ? nullptr : act_.view.find(part.variable, has_holders(scope) ? *own : Holder{});
    return value != nullptr ? std::to_string(*value) : "$(" + act_.stage.room.variables[part.variable].name + ")";
  }

  void show(std::optional<Holder> user, std::optional<Holder> furni) const {
    std::string text;
    for (const MessagePart& part : box_.message) {
      text += part.text;
      if (part.blank != MessagePart::Blank::None)
        text += fill(part, user ? user : the_one(Scope::User), furni ? furni : the_one(Scope::Furni));
    }
    const Narrator& narrator = act_.stage.narrator;
    const bool is_log = box_.id() == BoxId::Log;
    const std::optional<Holder> reader = is_public() ? std::nullopt : user;
    if (narrator.is_heard())
      narrator.tell(is_log ? Event::Log : Event::Message,
                    to_message((reader ? narrator.name_of(Scope::User, *reader) + " " : "") + json_string(text)),
                    box_.span);
    if (!is_log) act_.stage.listener.message(reader, text);
  }

  const Act& act_;
  const Box& box_;
};

}  // namespace

void send_signal(const Act& act) {
  act.stage.send_signal(act.box.text, {.brought = carried_by(act.firing), .context = act.firing.context}, &act.firing,
                        act.box.span);
}

void call_stack(const Act& act) {
  const auto called = static_cast<std::uint32_t>(act.box.number);
  const Narrator& narrator = act.stage.narrator;
  if (narrator.is_heard())
    narrator.tell(Event::Call, to_message(traced_part(act.stage.room.stacks[called].name)), act.box.span);
  act.stage.queue.add({&called, 1},
                      {.user = act.firing.user,
                       .furni = act.firing.furni,
                       .brought = carried_by(act.firing),
                       .skips_conditions = !act.box.is_on(Parameter::Conditions),
                       .context = act.firing.context},
                      &act.firing);
}

void show_message(const Act& act) {
  Messenger(act).deliver();
}

}  // namespace sindarin::wired
