#include "studio/steps/step_looks.hpp"

namespace sindarin::studio {

StepLook look_of(const steps::Term& term) {
  using enum steps::Shelf;
  if (term.kind == steps::Term::Kind::Note) return {Icon::Edit, Hue::Grey};
  if (term.kind == steps::Term::Kind::Code) return {Icon::Code, Hue::Grey};
  if (term.form == nullptr) return {Icon::Variable, Hue::Teal};
  if (term.form->keyword() == "for") return {Icon::Loop, Hue::Amber};
  switch (term.form->shelf) {
    case Triggers: return {Icon::Context, Hue::Violet};
    case Mouse: return {Icon::Mouse, Hue::Blue};
    case Keyboard: return {Icon::Keyboard, Hue::Violet};
    case Waiting:
    case Dates: return {Icon::Clock, Hue::Teal};
    case Choices: {
      const std::string word = term.form->keyword();
      const bool repeats = word.starts_with("while") || word == "repeat";
      return {repeats ? Icon::Loop : Icon::Branch, Hue::Amber};
    }
    case Logic: return {Icon::Branch, Hue::Amber};
    case Screen: return {Icon::Picture, Hue::Green};
    case Messages: return {Icon::Speech, Hue::Teal};
    case Windows: return {Icon::Window, Hue::Blue};
    case Text: return {Icon::Words, Hue::Violet};
    case Lists:
    case Maps:
    case Outside: return {Icon::Table, Hue::Green};
    case Rooms: return {Icon::Furni, Hue::Amber};
    case Tests: return {Icon::Tests, Hue::Grey};
    case Tasks:
    case Own: return {Icon::Stack, Hue::Blue};
    case Variables:
    case Numbers: break;
  }
  return {Icon::Variable, Hue::Teal};
}

}  // namespace sindarin::studio
