#include "tooling/forms/catalogue.hpp"

#include <algorithm>

#include "language/syntax/parser/parser.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/forms/tables.hpp"
#include "tooling/reference.hpp"

namespace sindarin::steps {
namespace {

constexpr std::string_view hole_mark = "hole_";

// What stands in a slot while its form is parsed.
std::string hole_for(const Slot& slot, std::size_t index) {
  const std::string name = std::string(hole_mark) + std::to_string(index);
  return slot.type == Type::String ? '"' + name + '"' : name;
}

std::optional<std::size_t> hole_at(const Shape& shape, const Source& source) {
  std::string_view text = source.text(shape.span);
  if (!shape.parts.empty() || shape.expression == nullptr) return std::nullopt;
  if (text.starts_with('"')) text.remove_prefix(1);
  return text.starts_with(hole_mark) ? std::optional(std::stoul(std::string(text.substr(hole_mark.size()))))
                                     : std::nullopt;
}

bool is_value(const Form& form) {
  return form.use >= Form::Use::Value;
}

// A whole script with the form in it.
std::string script_round(const Form& form, const std::string& code) {
  if (is_value(form)) return (form.use == Form::Use::Duration ? "wait " : "print ") + code;
  if (code.starts_with("return")) return (form.slots.empty() ? "function f() " : "function Number f() ") + code;
  return form.follows + " " + code + form.block;
}

}  // namespace

Message help_of(const Form& form) {
  const std::string keyword = form.keyword();
  const std::string last_word = keyword.substr(keyword.rfind(' ') + 1);
  for (const std::string& word : {last_word, keyword.substr(0, keyword.find(' '))}) {
    for (const Topic& topic : topics_named(word)) {
      const bool is_a_command = topic.kind == Topic::Kind::Command;
      if (!is_a_command || form.shelf != Shelf::Triggers) return topic.text;
    }
  }
  return {};
}

Catalogue::Catalogue(std::span<const Builtin> builtins) {
  std::vector<Form> forms;
  add_trigger_forms(forms);
  add_command_forms(forms);
  add_statement_forms(forms);
  add_value_forms(forms);
  add_builtin_forms(forms, builtins);
  std::ranges::stable_sort(forms, {}, &Form::shelf);
  for (Form& form : forms) {
    if (form.help.empty()) form.help = help_of(form);
    add(std::move(form));
  }
}

void Catalogue::add(Form form) {
  std::vector<std::string> pieces;
  add_spellings(forms_.emplace_back(std::move(form)), pieces);
}

void Catalogue::add_spellings(Form& form, std::vector<std::string>& pieces) {
  const std::size_t index = pieces.size();
  if (index == form.slots.size()) {
    add_spelling(form, pieces);
    return;
  }
  const Slot& slot = form.slots[index];
  const auto go_on_with = [&](std::string piece) {
    pieces.push_back(std::move(piece));
    add_spellings(form, pieces);
    pieces.pop_back();
  };
  if (slot.is_optional) go_on_with("");
  if (slot.needs && *slot.needs < index && pieces[*slot.needs].empty()) return;
  for (const Choice& choice : slot.choices) go_on_with(choice.code);
  if (slot.choices.empty()) go_on_with(hole_for(slot, index));
}

void Catalogue::add_spelling(Form& form, const std::vector<std::string>& pieces) {
  const Source source("", script_round(form, form.fill(pieces)));
  FaultList errors(Severity::Error);
  const tree::Tree tree = parse(source, errors, [](const std::string&, Span) { return nullptr; });
  if (!errors.empty()) return;  // As with `from` and no `to`.
  const tree::Statement* statement = &tree.top.statements.front();
  if (form.keyword() == "return") statement = &body_of(*statement, 0)->statements.front();
  const Shape clause = shape_of(*statement, form.use == Form::Use::Branch ? 1 : 0, source, {});
  const Shape& shape = is_value(form) ? clause.parts.front() : clause;
  form.tightness = shape.tightness;
  Spelling spelling{.form = &form, .pieces = pieces};
  spelling.pattern = pattern_of(shape, source, form, spelling.size);
  by_head_[shape.head].push_back(std::move(spelling));
}

Catalogue::Pattern Catalogue::pattern_of(const Shape& shape, const Source& source, Form& form, int& size) {
  // A hole for a duration is parsed as so many seconds.
  const bool may_be_duration = form.use != Form::Use::Duration && shape.head.starts_with("time ");
  if (const std::optional<std::size_t> slot = hole_at(may_be_duration ? shape.parts.front() : shape, source)) {
    form.slots.at(*slot).needed = shape.needed;
    return {.slot = slot};
  }
  ++size;
  Pattern pattern{.head = shape.head};
  for (const Shape& part : shape.parts) pattern.parts.push_back(pattern_of(part, source, form, size));
  return pattern;
}

bool Catalogue::unify(const Pattern& pattern, const Shape& shape, std::vector<Filling>& fillings) {
  if (pattern.slot) {
    fillings[*pattern.slot].shape = &shape;
    return true;
  }
  return pattern.head == shape.head &&
         std::ranges::equal(pattern.parts, shape.parts,
                            [&](const Pattern& hole, const Shape& part) { return unify(hole, part, fillings); });
}

std::optional<Catalogue::Match> Catalogue::match(const Shape& shape) const {
  const auto spellings = by_head_.find(shape.head);
  if (spellings == by_head_.end()) return std::nullopt;
  std::optional<Match> best;
  std::pair<int, int> best_score;
  for (const Spelling& spelling : spellings->second) {
    const Form& form = *spelling.form;
    std::vector<Filling> fillings(form.slots.size());
    if (!unify(spelling.pattern, shape, fillings)) continue;
    const bool has_result = is_value(form) && form.use != Form::Use::Duration;
    std::pair score(!has_result || suits(form.result, shape.type) ? 0 : -1, spelling.size);
    for (std::size_t i = 0; i < fillings.size(); ++i) {
      const Slot& slot = form.slots[i];
      if (!slot.choices.empty()) fillings[i].choice = spelling.pieces[i];
      const bool has_type =
          fillings[i].shape != nullptr && slot.kind != Slot::Kind::Duration && slot.kind != Slot::Kind::Task;
      if (has_type && !slot.takes(fillings[i].shape->type)) --score.first;
    }
    if (best && score <= best_score) continue;
    best = Match{.form = &form, .fillings = std::move(fillings)};
    best_score = score;
  }
  return best;
}

const Catalogue& usual_catalogue() {
  static const Catalogue catalogue(all_builtins());
  return catalogue;
}

}  // namespace sindarin::steps
