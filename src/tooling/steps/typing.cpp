#include "tooling/steps/typing.hpp"

#include <algorithm>

#include "language/types/record.hpp"
#include "tooling/forms/typed_forms.hpp"
#include "tooling/steps/term_reader.hpp"

namespace sindarin::steps {
namespace {

bool is_assigned_value(const Term& whole, std::size_t index) {
  return index == 2 && whole.form->slots.front().role == "target";
}

bool is_compared_value(const Term& whole, std::size_t index) {
  return index == 2 && whole.form->slots[1].role == "comparison";
}

// The type that the first part gives to that one. Unknown if it gives none.
Type type_from_first_part(const Term& whole, std::size_t index) {
  if (index == 0) return Type::Unknown;
  const Type first = type_of_term(whole.parts.front());
  const Type declared = whole.form->slots[index].type;
  if (declared == Type::AnyItem) return held_by(first);
  if (declared == Type::AnyKey) return key_of(first);
  const bool is_alike = is_assigned_value(whole, index) || is_compared_value(whole, index);
  return is_alike && has_values(first) ? first : Type::Unknown;
}

void narrow_by_parts(Slot& slot, const Term& whole, std::size_t index) {
  if (slot.role == "field") {
    const Type record = item_of(type_of_term(whole.parts.front()));
    if (!is_record(record)) return;
    for (const RecordField& field : record->record->fields) slot.suggestions.push_back(field.name);
  }
  const Type type = type_from_first_part(whole, index);
  if (type == Type::Unknown) return;
  const bool is_key = slot.type == Type::AnyKey;
  give_type(slot, type);
  if (is_key) slot.usual.clear();
  if (is_compared_value(whole, index) && type == Type::Number) slot.others = {Type::Decimal};
  if (!is_assigned_value(whole, index)) return;
  const std::string& sign = whole.parts[1].code;
  slot.shows_anything = type == Type::String && sign == "+=";
  if (type == Type::Location && (sign == "*=" || sign == "/=")) give_type(slot, Type::Number);
}

void narrow_by_use(Slot& slot, const Form& form, bool is_first, const Slot& outer) {
  if (outer.shows_anything) return;
  const Type wanted = outer.takes_decimals() ? Type::Decimal : outer.type;
  if (form.keeps_decimals && wanted == Type::Number) slot.others.clear();
  if (!is_first || (!outer.others.empty() && wanted != Type::Decimal)) return;
  if (form.result == Type::AnyItem) slot.holds = wanted;
  // A copy is of the type of its original.
  if (form.result == slot.type && !has_values(slot.type) && has_values(wanted)) slot.type = wanted;
}

}  // namespace

Type type_of_term(const Term& term) {
  if (term.kind != Term::Kind::Formed || (!term.code.empty() && has_values(term.type))) return term.type;
  const Type result = term.form->result;
  const auto has_decimals = [](const Term& part) {
    const Type type = type_of_term(part);
    return type == Type::Decimal || item_of(type) == Type::Decimal;
  };
  if (term.form->keeps_decimals && std::ranges::any_of(term.parts, has_decimals)) return Type::Decimal;
  if (has_values(result) || term.parts.empty()) return result;
  const Type first = type_of_term(term.parts.front());
  if (result == Type::AnyItem) return held_by(first);
  if (result == Type::AnyKeys) return list_of(key_of(first));
  return result == term.form->slots.front().type ? first : result;
}

Slot exact_slot(const Term& whole, std::size_t index, const Slot* outer) {
  Slot slot = whole.form->slots.at(index);
  narrow_by_parts(slot, whole, index);
  if (outer != nullptr) narrow_by_use(slot, *whole.form, index == 0, *outer);
  return slot;
}

void start_dependent_parts(Term& whole) {
  if (whole.kind != Term::Kind::Formed) return;
  for (std::size_t i = 0; i < whole.parts.size(); ++i) {
    if (type_from_first_part(whole, i) == Type::Unknown) continue;
    const Slot slot = exact_slot(whole, i);
    Term& part = whole.parts[i];
    const bool no_longer_fits = part.kind == Term::Kind::Literal && !slot.takes(part.type) && !slot.shows_anything;
    if (part.kind == Term::Kind::Absent || no_longer_fits) part = first_term(slot, slot.type);
  }
}

void retype(Term& declaration, Type type) {
  const Form& form = form_that_declares(*declaration.form->declares, type);
  declaration.form = &form;
  declaration.code.clear();
  Term& value = declaration.parts.back();
  const Type given = type_of_term(value);
  const bool is_kept = given == type || (given == Type::Number && type == Type::Decimal);
  if (!is_kept) value = first_term(form).parts.back();
}

}  // namespace sindarin::steps
