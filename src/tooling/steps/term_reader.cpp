#include "tooling/steps/term_reader.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/syntax/parser/literals.hpp"
#include "language/syntax/walk.hpp"
#include "language/types/record.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/forms/tables.hpp"
#include "tooling/forms/typed_forms.hpp"

namespace sindarin::steps {
namespace {

Term term_written(const std::string& code, bool is_duration = false) {
  Library library = make_library();
  const Script& script = library.add((is_duration ? "wait " : "print ") + code, "");
  return TermReader(&script).read_clause(script.tree.top.statements.front(), 0).parts.front();
}

const Form* form_that_spells_out(Type type) {
  if (is_list(type) || is_map(type)) return &form_of_items(type);
  if (is_record(type)) return &form_that_builds(type);
  return type == Type::Image ? &*std::ranges::find_if(usual_catalogue().forms(), &Form::is_picture) : nullptr;
}

// The slots that are left stay empty. Nothing if there are too many parts.
std::optional<Term> formed(const Form& form, std::vector<Term> parts) {
  if (parts.size() > form.slots.size()) return std::nullopt;
  parts.resize(form.slots.size());
  return Term{.kind = Term::Kind::Formed, .type = form.result, .form = &form, .parts = std::move(parts)};
}

bool is_written_decimal(const tree::Expression& expression, const Source& source) {
  return tree::as<tree::LooseNumber>(expression) != nullptr || literal_decimal(expression, source);
}

Term chosen_term(const std::string& choice) {
  return {.kind = choice.empty() ? Term::Kind::Absent : Term::Kind::Choice, .code = choice};
}

bool has_named_argument(const tree::Expression& expression) {
  const auto* call = tree::as<tree::Call>(expression);
  return call != nullptr && std::ranges::any_of(call->arguments, [](const tree::Expression& argument) {
           return tree::as<tree::Named>(argument) != nullptr;
         });
}

bool starts_given(const Form& form, const Slot& slot) {
  // What is looked into or changed is seldom written out on the spot.
  if (slot.role == "list" || slot.role == "record") return false;
  // A plain variable with no first value, and a bar that must match exactly, are seldom what is wanted.
  const bool is_plain = slot.type->depth == 0 || (is_list(slot.type) && slot.type->depth == 1);
  return !slot.is_optional || (slot.prefix == " = " && is_plain && form.declares != Holder::Field) ||
         (slot.role == "tolerance" && slot.clause.empty());
}

}  // namespace

Term TermReader::read_clause(const tree::Statement& statement, std::size_t clause) const {
  const Shape shape = shape_of(statement, clause, script_->source, script_->analysis);
  if (shape.is_broken()) return {};
  const auto* declaration = tree::as<tree::Declaration>(statement);
  if (declaration == nullptr || declaration->setting || declaration->declarators.size() != 1) return read(shape, true);
  const NodeFacts& facts = script_->analysis.of(declaration->declarators.front().name);
  if (!has_values(facts.type)) return {};
  Holder holder = declaration->is_persistent ? Holder::Persistent : Holder::Variable;
  if (facts.referent == Referent::Field) holder = Holder::Field;
  std::vector<Term> parts = {read(shape.parts.front(), false)};
  if (shape.parts.size() > 1) parts.push_back(read(shape.parts.back(), true));
  return *formed(form_that_declares(holder, facts.type), std::move(parts));
}

const Form& TermReader::form_of_function(std::size_t index) const {
  const Form*& form = functions_[index];
  if (form == nullptr) {
    own_.add(steps::form_of_function(script_->analysis.functions.at(index), script_->source));
    form = &own_.forms().back();
  }
  return *form;
}

const tree::Expression* TermReader::lasting_value_of(tree::NodeId declared) const {
  const Analysis& analysis = script_->analysis;
  if (!lasting_values_) {
    auto& values = lasting_values_.emplace();
    for (const VariableFacts& each : analysis.variables) {
      const NodeFacts& facts = analysis.of(*each.name);
      if (!facts.is_setting && facts.referent != Referent::Persistent) values.emplace(each.name->id, each.value);
    }
    tree::for_each_statement(script_->tree.top, [&](const tree::Statement& statement) {
      const auto* assignment = tree::as<tree::Assignment>(statement);
      const tree::Expression* target = assignment != nullptr ? assignment->target.get() : nullptr;
      if (const auto* part = target != nullptr ? tree::as<tree::Component>(*target) : nullptr)
        target = part->whole.get();
      if (target != nullptr && analysis.of(*target).is_variable()) values.erase(analysis.of(*target).target);
    });
  }
  const auto found = lasting_values_->find(declared);
  return found != lasting_values_->end() ? found->second : nullptr;
}

Term TermReader::name_at(const tree::Expression& name, bool shows_values) const {
  const NodeFacts& facts = script_->analysis.of(name);
  Term term{.kind = Term::Kind::Name, .code = std::string(script_->source.text(name.span)), .type = facts.type};
  const bool can_be_shown = facts.type == Type::Color || facts.type == Type::Macrokey || suits(facts.type, Type::Image);
  const tree::Expression* const value =
      shows_values && can_be_shown && facts.is_variable() ? lasting_value_of(facts.target) : nullptr;
  if (value != nullptr) term.parts.push_back(read(shape_of(*value, script_->source, script_->analysis), false));
  return term;
}

Term TermReader::variable(const VariableFacts& facts) const {
  return name_at(*facts.name, true);
}

std::vector<Term> TermReader::read_parts(const Shape& shape, bool shows_values) const {
  std::vector<Term> parts;
  parts.reserve(shape.parts.size());
  for (const Shape& part : shape.parts) parts.push_back(read(part, shows_values));
  return parts;
}

std::optional<Term> TermReader::read_map(const Shape& shape, bool shows_values) const {
  if (!is_map(shape.type) || shape.parts.size() > 2 * longest_list) return std::nullopt;
  const Form& form = form_of_items(shape.type);
  const std::vector<Term> parts = read_parts(shape, shows_values);
  std::vector<Term> entries;
  entries.reserve(parts.size() / 2);
  for (std::size_t i = 0; i + 1 < parts.size(); i += 2)
    entries.push_back(*formed(*form.slots.front().form, {parts[i], parts[i + 1]}));
  return formed(form, std::move(entries));
}

std::optional<Term> TermReader::read_template(const Shape& shape, const tree::Template& text, bool shows_values) const {
  if (shape.parts.size() > longest_list) return std::nullopt;
  std::vector<Term> pieces;
  for (std::size_t i = 0; i < text.pieces.size(); ++i) {
    if (!text.pieces[i].text.empty()) pieces.push_back(literal_term(text.pieces[i].text));
    if (i < shape.parts.size()) pieces.push_back(read(shape.parts[i], shows_values));
  }
  return formed(form_of_template(), std::move(pieces));
}

std::optional<Term> TermReader::read_record(const Shape& shape, const tree::Call& call, bool shows_values) const {
  if (!is_record(shape.type)) return std::nullopt;
  std::vector<std::size_t> written;
  std::size_t unnamed = 0;
  for (const tree::Expression& argument : call.arguments) {
    const NodeFacts& facts = script_->analysis.of(argument);
    const bool is_named = tree::as<tree::Named>(argument) != nullptr;
    const std::size_t position = is_named ? facts.target : unnamed++;
    const bool is_placed = is_named ? facts.referent == Referent::Field : position == written.size();
    if (!is_placed || position >= shape.type->record->fields.size() || std::ranges::count(written, position) > 0)
      return std::nullopt;
    written.push_back(position);
  }
  std::optional<Term> term = formed(form_that_builds(shape.type, written, unnamed), {});
  const bool is_in_order = std::ranges::is_sorted(written);
  for (std::size_t i = 0; i < written.size(); ++i)
    term->parts[is_in_order ? written[i] : i] = read(shape.parts[i], shows_values);
  return term;
}

// Nothing unless its form is one of those that no catalogue has.
std::optional<Term> TermReader::read_typed(const Shape& shape, bool shows_values) const {
  if (shape.expression == nullptr || shape.head.empty()) return std::nullopt;
  const tree::Expression& expression = *shape.expression;
  const NodeFacts& facts = script_->analysis.of(expression);
  if (tree::as<tree::ListLiteral>(expression) != nullptr && !shape.parts.empty())
    return formed(form_of_items(is_list(shape.type) ? shape.type : Type::AnyList), read_parts(shape, shows_values));
  if (tree::as<tree::MapLiteral>(expression) != nullptr) return read_map(shape, shows_values);
  if (const auto* text = tree::as<tree::Template>(expression)) return read_template(shape, *text, shows_values);
  if (const auto* call = tree::as<tree::Call>(expression); call != nullptr && facts.referent == Referent::Record)
    return read_record(shape, *call, shows_values);
  if (tree::as<tree::Component>(expression) == nullptr || facts.referent != Referent::Field) return std::nullopt;
  return formed(form_of_field(shape.parts.front().type, facts.target), read_parts(shape, shows_values));
}

Term TermReader::read(const Shape& shape, bool shows_values) const {
  Term term{.kind = Term::Kind::Code,
            .code = std::string(script_->source.text(shape.span)),
            .type = shape.type,
            .tightness = shape.tightness};
  const tree::Expression* const expression = shape.expression;
  const NodeFacts facts = expression != nullptr ? script_->analysis.of(*expression) : NodeFacts{};
  const bool is_name = expression != nullptr && tree::as<tree::Name>(*expression) != nullptr;
  if (is_name && facts.referent != Referent::Constant) return name_at(*expression, shows_values);

  if (std::optional<Term> typed = read_typed(shape, shows_values)) {
    typed->code = term.code;
    return *std::move(typed);
  }
  // A form would drop the names that only a record takes.
  if (expression != nullptr && (facts.referent == Referent::Record || has_named_argument(*expression))) return term;

  const bool is_own = facts.referent == Referent::Function;
  if (is_own) std::ignore = form_of_function(facts.target);
  const std::optional<Catalogue::Match> match = (is_own ? own_ : usual_catalogue()).match(shape);
  const bool is_worded = match && shape.parts.empty();  // As `true` and `nowhere` are.
  if (expression != nullptr && !is_worded) {
    term.value = written_value(*expression, script_->source);
    if (term.value || is_written_decimal(*expression, script_->source)) {
      term.kind = Term::Kind::Literal;
      term.type = term.value ? type_of(*term.value) : Type::Decimal;
      return term;
    }
  }
  if (!match) return term;
  term.kind = Term::Kind::Formed;
  term.form = match->form;
  for (std::size_t i = 0; i < match->fillings.size(); ++i) {
    const auto& [part, choice] = match->fillings[i];
    const bool is_used = term.form->slots[i].kind != Slot::Kind::NewName;
    term.parts.push_back(part != nullptr ? read(*part, shows_values && is_used) : chosen_term(choice));
  }
  return term;
}

Term first_term(const Form& form) {
  Term term{.kind = Term::Kind::Formed, .type = form.result, .form = &form};
  term.parts.reserve(form.slots.size());
  for (const Slot& slot : form.slots)
    term.parts.push_back(starts_given(form, slot) ? first_term(slot, slot.type) : Term{});
  if (form.writing == Form::Writing::Template) term.parts.front() = first_term(form.slots.front(), Type::String);
  return term;
}

Term first_term(const Slot& slot, Type type) {
  if (!slot.choices.empty()) return {.kind = Term::Kind::Choice, .code = slot.choices.front().code};
  if (slot.kind == Slot::Kind::NewName) return {.kind = Term::Kind::Name};
  if (slot.kind > Slot::Kind::NewName || slot.kind == Slot::Kind::Condition) return {};
  if (slot.form != nullptr) return first_term(*slot.form);
  if (type == Type::Decimal)
    return {.kind = Term::Kind::Literal, .code = is_numeric(slot.type) ? slot.usual : "", .type = type};
  if (!slot.usual.empty() && type == slot.type) return term_written(slot.usual, slot.kind == Slot::Kind::Duration);
  if (type == Type::Moment) return term_written("now()");
  if (const Form* const form = form_that_spells_out(type)) return first_term(*form);
  const bool has_literals = type == Type::Number || type == Type::String || type == Type::Location ||
                            type == Type::Color || type == Type::Macrokey || type == Type::Region;
  return has_literals ? Term{.kind = Term::Kind::Literal, .type = type} : Term{};
}

}  // namespace sindarin::steps
