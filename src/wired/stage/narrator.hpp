#pragma once

#include "wired/stage/listener.hpp"

namespace sindarin::wired {

// Words the explanations. Callers ask `is_heard` first wherever a subject takes work.
class Narrator {
 public:
  Narrator(const Room& room, const RoomState& state, const Listener& listener, const Duration& now)
      : room_(room), state_(state), listener_(listener), now_(now) {}

  [[nodiscard]] bool is_heard() const { return static_cast<bool>(listener_.explain); }
  void tell(Event event, Message subject, Span span) const {
    if (is_heard()) listener_.explain({now_, event, std::move(subject), span});
  }
  // "moved ana 3 4"
  void tell_tile(Event event, Scope scope, Holder holder, Span span) const;
  // "skip teleport[ana] (why)". Of a holder that has gone, it says that instead.
  void skip(const Message& what, Scope scope, std::optional<Holder> holder, const Message& why, Span span) const;
  // The same of a box's variable, or else of the box.
  void skip(const Box& box, std::optional<Holder> holder, const Message& why) const;

  [[nodiscard]] std::string name_of(Scope scope, Holder holder) const;
  // "puntos[ana]"
  [[nodiscard]] std::string label_of(VariableId variable, Holder holder) const;

 private:
  const Room& room_;
  const RoomState& state_;
  const Listener& listener_;
  const Duration& now_;
};

// As it is if it is one plain word, and otherwise as a JSON string, so that a trace's line stays one.
std::string traced_name(const std::string& name);
// The same for what the room itself names, such as @position.x or coin#2.
std::string traced_part(const std::string& name);

}  // namespace sindarin::wired
