#include "tooling/steps/term.hpp"

#include "base/values/literal.hpp"

namespace sindarin::steps {
namespace {

std::string code_in(const Slot& slot, const Term& term) {
  const Tightness tightness = term.kind == Term::Kind::Formed ? term.form->tightness : term.tightness;
  return tightness < slot.needed && term.is_given() ? "(" + code_of(term) + ")" : code_of(term);
}

// What goes between the quotes of a text with values in it.
std::string inside_template(const Term& piece) {
  if (!piece.is_given()) return "";
  const auto* text = piece.value ? std::get_if<std::string>(&*piece.value) : nullptr;
  if (text == nullptr || text->find('\n') != std::string::npos) {
    const std::string code = code_of(piece);
    return code.starts_with('{') ? "{ " + code + " }" : "{" + code + "}";
  }
  const std::string quoted = literal_of(*text);
  std::string doubled;
  for (const char byte : quoted.substr(1, quoted.size() - 2)) doubled.append(byte == '{' || byte == '}' ? 2 : 1, byte);
  return doubled;
}

}  // namespace

std::optional<std::string> Term::picture() const {
  if (kind != Kind::Formed || !form->is_picture()) return std::nullopt;
  const std::optional<Value>& path = parts.front().value;
  const auto* text = path ? std::get_if<std::string>(&*path) : nullptr;
  return text != nullptr ? std::optional(*text) : std::nullopt;
}

Term literal_term(const Value& value) {
  Term term{.kind = Term::Kind::Literal, .type = type_of(value), .value = value};
  term.code = std::visit(
      []<typename Held>(const Held& held) {
        if constexpr (std::is_integral_v<Held>) {
          return std::to_string(held);
        } else {
          return literal_of(held);
        }
      },
      value);
  // Several keys, or several lines, are a sum.
  if (term.code.find(" + ") != std::string::npos) term.tightness = Tightness::Sum;
  const auto* text = std::get_if<std::string>(&value);
  if (text != nullptr && text->find('\n') == std::string::npos) term.tightness = Tightness::Whole;
  return term;
}

std::string code_of(const Term& term) {
  if (term.kind != Term::Kind::Formed || !term.code.empty()) return term.code;
  const std::vector<Slot>& slots = term.form->slots;
  std::vector<std::string> pieces;
  pieces.reserve(slots.size());
  const bool is_template = term.form->writing == Form::Writing::Template;
  for (std::size_t i = 0; i < slots.size(); ++i)
    pieces.push_back(is_template ? inside_template(term.parts[i]) : code_in(slots[i], term.parts[i]));
  for (std::size_t i = slots.size(); i-- > 0;) {
    const std::optional<std::size_t> needed = slots[i].needs;
    if (!needed || pieces[i].empty() || !pieces[*needed].empty()) continue;
    if (slots[i].is_more) {
      std::swap(pieces[*needed], pieces[i]);
      i = slots.size();  // Those after it move up too.
    } else {
      pieces[*needed] = slots[*needed].type == Type::Region ? "screen()" : slots[*needed].usual;
    }
  }
  return term.form->fill(pieces);
}

}  // namespace sindarin::steps
