#include "wired/stage/narrator.hpp"

#include "base/text/json_string.hpp"
#include "base/text/text.hpp"
#include "language/syntax/lexer.hpp"
#include "wired/stage/messages.hpp"

namespace sindarin::wired {

const Choice& choice_for(Event event) {
  static constexpr auto events = std::to_array<Choice>({{"fire", msg::event_fire},
                                                        {"unmet", msg::event_unmet},
                                                        {"var", msg::event_var},
                                                        {"give", msg::event_give},
                                                        {"remove", msg::event_remove},
                                                        {"skip", msg::event_skip},
                                                        {"signal", msg::event_signal},
                                                        {"call", msg::event_call},
                                                        {"message", msg::event_message},
                                                        {"log", msg::event_log},
                                                        {"moved", msg::event_moved},
                                                        {"hit", msg::event_hit},
                                                        {"placed", msg::event_placed},
                                                        {"taken", msg::event_taken},
                                                        {"kick", msg::event_kick}});
  return events.at(static_cast<std::size_t>(event));
}

std::string traced_name(const std::string& name) {
  const auto is_plain = [](char32_t character) {
    return is_letter(character) || is_digit(character) || character == '_' || character == '-';
  };
  return std::ranges::all_of(to_utf32(name), is_plain) ? name : json_string(name);
}

std::string traced_part(const std::string& name) {
  const auto is_plain = [](char32_t character) {
    return continues_word(character) || character == '#' || character == '@' || character == '.';
  };
  return std::ranges::all_of(to_utf32(name), is_plain) ? name : json_string(name);
}

std::string Narrator::name_of(Scope scope, Holder holder) const {
  return (scope == Scope::User ? traced_name : traced_part)(state_.name_of(scope, holder));
}

std::string Narrator::label_of(VariableId variable, Holder holder) const {
  const Variable& named = room_.variables[variable];
  return traced_part(named.name) + (has_holders(named.scope) ? "[" + name_of(named.scope, holder) + "]" : "");
}

void Narrator::tell_tile(Event event, Scope scope, Holder holder, Span span) const {
  if (!is_heard()) return;
  const Point tile = state_.tile_of(scope, holder);
  tell(event, to_message(name_of(scope, holder) + " " + std::to_string(tile.x) + " " + std::to_string(tile.y)), span);
}

// The slot of a user or a copy that has gone may be another's by now, so they go unnamed.
void Narrator::skip(const Message& what, Scope scope, std::optional<Holder> holder, const Message& why,
                    Span span) const {
  if (!is_heard()) return;
  if (!holder || !has_holders(scope)) {
    tell(Event::Skip, msg::skip_line(what, why), span);
  } else if (state_.is_here(scope, *holder)) {
    tell(Event::Skip, msg::skip_line_of(what, name_of(scope, *holder), why), span);
  } else if (scope == Scope::Furni && state_.knows_name_of(*holder)) {
    tell(Event::Skip, msg::skip_line_of(what, name_of(scope, *holder), msg::skip_furni_removed()), span);
  } else {
    tell(Event::Skip, msg::skip_line(what, scope == Scope::User ? msg::skip_user_left() : msg::skip_furni_removed()),
         span);
  }
}

void Narrator::skip(const Box& box, std::optional<Holder> holder, const Message& why) const {
  if (!is_heard()) return;
  const Message what = box.type->takes(Parameter::Variable) || box.has(Parameter::Capture)
                           ? to_message(traced_part(room_.variables[box.variable].name))
                           : worded(box.id() == BoxId::ShowMessage ? "message" : box.type->name, box.type->label);
  skip(what, room_.scope_of(box), holder, why, box.span);
}

}  // namespace sindarin::wired
