#include "tooling/steps/offers.hpp"

#include <algorithm>
#include <ranges>

#include "base/text/text.hpp"
#include "language/types/record.hpp"
#include "tooling/forms/typed_forms.hpp"
#include "tooling/steps/edits.hpp"
#include "tooling/steps/messages.hpp"
#include "tooling/steps/naming.hpp"

namespace sindarin::steps {
namespace {

// With labels in its blanks, but for its choices.
Term bare_term(const Form& form, const Term* chosen = nullptr) {
  Term term{.kind = Term::Kind::Formed, .type = form.result, .form = &form};
  for (std::size_t i = 0; i < form.slots.size(); ++i) {
    const Slot& slot = form.slots[i];
    const bool has_choice = !slot.choices.empty() && !slot.is_optional;
    Term& part = term.parts.emplace_back();
    if (has_choice) part = chosen != nullptr ? chosen->parts[i] : first_term(slot, slot.type);
  }
  return term;
}

Sentence in_words(const Message& message, Language language) {
  return {{.text = message.in(language)}};
}

// Those that a palette has a row for. The form of any of them can make it another.
std::vector<Type> types_to_declare(const Outline& outline, RowIndex row) {
  std::vector<Type> types = single_types_at(outline, row);
  const std::size_t single = types.size();
  types.reserve((2 * single) + 3);
  for (std::size_t i = 0; i < single; ++i) types.push_back(list_of(types[i]));
  types.insert(types.end(), {list_of(list_of(Type::Number)), map_of(Type::String, Type::Number),
                             map_of(Type::String, Type::String)});
  std::erase(types, Type::Unknown);
  return types;
}

void add_forms_of_record(std::vector<const Form*>& forms, const Outline& outline, Type record) {
  forms.push_back(&form_that_builds(record));
  const std::vector<const tree::Declarator*>& fields = outline.script()->analysis.record_of(record)->fields;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (!is_off(outline, fields[i]->name.span)) forms.push_back(&form_of_field(record, i));
  }
}

// All but those of fields' declarations, shelf by shelf.
std::vector<const Form*> forms_for(const Outline& outline) {
  std::vector<const Form*> forms;
  forms.reserve(2 * usual_catalogue().forms().size());
  for (const Form& form : usual_catalogue().forms()) forms.push_back(&form);
  // Variables come before settings.
  auto place = std::ranges::find_if(forms, [](const Form* form) { return form->keyword().starts_with("setting"); });
  for (const Type type : types_to_declare(outline, 0))
    place = forms.insert(place, &form_that_declares(Holder::Variable, type)) + 1;
  for (const Type type : {Type::Number, Type::String, map_of(Type::String, Type::Number)})
    place = forms.insert(place, &form_that_declares(Holder::Persistent, type)) + 1;
  forms.insert(forms.end(), {&form_of_template(), &form_of_items(list_of(Type::Image))});
  for (const Type record : records_of(outline)) add_forms_of_record(forms, outline, record);
  const std::size_t own = outline.script() != nullptr ? outline.script()->analysis.functions.size() : 0;
  for (std::size_t i = 0; i < own; ++i) forms.push_back(&outline.reader().form_of_function(i));
  std::ranges::stable_sort(forms, {}, &Form::shelf);
  return forms;
}

class OfferList {
 public:
  OfferList(const Slot* slot, Language language) : slot_(slot), language_(language) {}

  void add(Message heading, Term term, std::string keyword = "", Message help = {}) {
    if (term.kind == Term::Kind::Formed && !forms_.insert(term.form).second) return;
    Offer offer{.heading = std::move(heading),
                .title = title_of(term, slot_, language_),
                .keyword = std::move(keyword),
                .help = std::move(help)};
    offer.words =
        in_plain_text(offer.title) + " " + offer.keyword + '\n' + offer.heading.in(language_) + " " +
        offer.help.in(language_) + " " +
        in_plain_text(title_of(term, slot_, language_ == Language::English ? Language::Spanish : Language::English));
    for (const Slot& slot : term.form != nullptr ? std::span(term.form->slots) : std::span<const Slot>()) {
      for (const Choice& choice : slot.choices) offer.words += " " + choice.words.in(language_);
    }
    offer.words = fold_case_and_accents(offer.words);
    offer.term = std::move(term);
    offers_.push_back(std::move(offer));
  }

  void add_form(const Form& form) { add(name_of(form.shelf), bare_term(form), form.keyword(), form.help); }

  void add_forms(const Outline& outline, const std::function<bool(const Form&)>& is_wanted) {
    for (const Form* form : forms_for(outline)) {
      if (form->is_offered && is_wanted(*form)) add_form(*form);
    }
  }

  std::vector<Offer> take() { return std::move(offers_); }

 private:
  const Slot* slot_;
  Language language_;
  std::vector<Offer> offers_;
  std::set<const Form*> forms_;
};

// Those that a value in that slot may be written out in.
std::vector<Type> types_for(const Outline& outline, const Slot& slot) {
  std::vector<Type> types = slot.others;
  types.insert(types.begin(), slot.type);
  if (!std::ranges::all_of(types, has_values)) {
    types = {Type::Number,   Type::Decimal, Type::String, Type::Location, Type::Color,
             Type::Macrokey, Type::Region,  Type::Image,  Type::Moment};
    if (!slot.takes(Type::Number))
      types = {list_of(Type::Number), list_of(Type::String), list_of(Type::Location),
               map_of(Type::String, Type::Number), map_of(Type::String, Type::String)};
    for (const Type record : records_of(outline)) types.insert(types.end(), {record, list_of(record)});
  }
  std::erase_if(types, [&](Type type) { return !has_values(type) || !slot.takes(type); });
  return types;
}

bool is_shown_in(const Slot& slot, Type type) {
  return slot.shows_anything && !suits(type, Type::Image);
}

bool gives_a_value_for(const Form& form, const Slot& slot) {
  if (slot.kind == Slot::Kind::Condition)
    return form.use == Form::Use::Condition || (form.shelf == Shelf::Own && form.result == Type::Number);
  if (slot.kind == Slot::Kind::Variable) return form.can_be_assigned && slot.takes(form.result);
  const bool is_value = form.use >= Form::Use::Value && form.use != Form::Use::Duration && form.result != Type::Nothing;
  if (!is_value || form.is_picture()) return false;
  if (form.is_list_of_items()) return slot.type == Type::Image;
  // Empty braces take their type from their slot.
  if (!has_values(form.result) && form.slots.empty() && !has_values(slot.type)) return false;
  // Anything can be shown as text, and a truth can be kept in a variable.
  const bool is_worth_showing = is_numeric(form.result) || form.result == Type::Moment || form.shelf == Shelf::Own;
  return slot.takes(form.result) ||
         (is_shown_in(slot, form.result) && is_worth_showing && form.use != Form::Use::Condition);
}

Term first_value_of_fresh(const Slot& slot, Type type) {
  // A map, or a list of records, is made to be filled.
  if (is_map(type) || is_record(item_of(type))) {
    const auto& forms = usual_catalogue().forms();
    return first_term(*std::ranges::find_if(forms, [type](const Form& form) {
      return form.slots.empty() && form.result == (is_map(type) ? Type::AnyMap : Type::AnyList);
    }));
  }
  return first_term(slot.kind == Slot::Kind::Variable ? slot_for("value", type) : slot, type);
}

void add_names(OfferList& offers, const Outline& outline, RowIndex row, const Slot& slot) {
  for (Term& name : slot.kind == Slot::Kind::Task ? tasks_of(outline) : variables_at(outline, row)) {
    const std::string type = type_name(name.type);
    if (slot.takes(name.type) || is_shown_in(slot, name.type) || slot.kind == Slot::Kind::Task)
      offers.add(name_of(Shelf::Own), std::move(name), type);
  }
  if (slot.kind == Slot::Kind::Task || slot.kind == Slot::Kind::Condition) return;
  for (const Type type : types_for(outline, slot)) {
    Term fresh{.kind = Term::Kind::Fresh, .type = type, .parts = {first_value_of_fresh(slot, type)}};
    if (fresh.parts.front().kind != Term::Kind::Absent)
      offers.add(name_of(Shelf::Own), std::move(fresh), type_name(type), msg::offer_fresh_help());
  }
}

}  // namespace

Sentence title_of(const Term& term, const Slot* slot, Language language) {
  const bool is_written_out =
      term.kind == Term::Kind::Formed && (term.form->is_list_of_items() || term.form->is_picture());
  if (term.kind == Term::Kind::Literal || is_written_out)
    return in_words(msg::offer_fixed(plain_name_of(is_written_out ? term.form->result : term.type)), language);
  switch (term.kind) {
    case Term::Kind::Absent: return in_words(msg::offer_nothing(), language);
    case Term::Kind::Fresh: return in_words(msg::offer_fresh(plain_name_of(term.type)), language);
    case Term::Kind::Code: return in_words(msg::offer_code(), language);
    case Term::Kind::Note: return in_words(msg::offer_note(), language);
    case Term::Kind::Formed:
      return !term.form->title.empty() ? in_words(term.form->title, language)
                                       : sentence_of(bare_term(*term.form, &term), language, slot);
    default: return sentence_of(term, language, slot);
  }
}

std::vector<Offer> steps_on_offer(const Outline& outline, RowIndex place, Language language) {
  OfferList offers(nullptr, language);
  if (outline.record_round(place) != nullptr) {
    for (const Type type : types_to_declare(outline, place)) offers.add_form(form_that_declares(Holder::Field, type));
  } else {
    offers.add_forms(outline, [&](const Form& form) {
      if (form.use == Form::Use::Branch) return step_to_continue(outline, place, form).has_value();
      return form.use <= Form::Use::TopStep || form.use == Form::Use::Action;
    });
  }
  offers.add(msg::heading_other(), {.kind = Term::Kind::Note}, "//", msg::offer_note_help());
  offers.add(msg::heading_other(), {.kind = Term::Kind::Code}, "", msg::offer_code_help());
  return offers.take();
}

std::vector<Offer> values_on_offer(const Outline& outline, RowIndex row, const Slot& slot, Language language) {
  OfferList offers(&slot, language);
  const bool is_condition = slot.kind == Slot::Kind::Condition;
  const bool takes_only_names = slot.kind == Slot::Kind::Task || slot.kind == Slot::Kind::Variable;
  if (slot.is_optional) offers.add(msg::heading_simple(), {});
  if (slot.kind == Slot::Kind::Duration) {
    offers.add(msg::heading_simple(), first_term(slot, slot.type));
    return offers.take();
  }
  if (is_condition) offers.add_forms(outline, [&](const Form& form) { return gives_a_value_for(form, slot); });
  for (const Type type : is_condition || takes_only_names ? std::vector<Type>() : types_for(outline, slot)) {
    if (Term fixed = first_term(slot, type); fixed.kind != Term::Kind::Absent)
      offers.add(msg::heading_simple(), std::move(fixed), type_name(type));
  }
  if (slot.kind == Slot::Kind::Quoted) return offers.take();

  add_names(offers, outline, row, slot);
  if (slot.kind == Slot::Kind::Task) return offers.take();
  // What is the script's own goes on from its names.
  for (const bool is_own : {true, false}) {
    offers.add_forms(outline, [&](const Form& form) {
      return (form.shelf == Shelf::Own) == is_own && gives_a_value_for(form, slot);
    });
  }
  if (takes_only_names) return offers.take();
  offers.add(msg::heading_other(), {.kind = Term::Kind::Code, .tightness = Tightness::Or}, "", msg::offer_code_help());
  return offers.take();
}

std::vector<const Offer*> search(const std::vector<Offer>& offers, std::string_view query) {
  const std::string folded = fold_case_and_accents(trim(query));
  std::vector<std::pair<int, const Offer*>> found;
  for (const Offer& offer : offers) {
    const std::size_t title_end = offer.words.find('\n');
    int rank = offer.words.starts_with(folded) || offer.keyword == folded ? 0 : 1;
    for (const auto word : std::views::split(folded, ' ')) {
      const std::size_t at = offer.words.find(std::string(word.begin(), word.end()));
      if (at > title_end) rank = std::max(rank, at == std::string::npos ? 3 : 2);
    }
    if (rank < 3) found.emplace_back(rank, &offer);
  }
  std::ranges::stable_sort(found, {}, &std::pair<int, const Offer*>::first);
  const auto best_first = found | std::views::values;
  return {best_first.begin(), best_first.end()};
}

}  // namespace sindarin::steps
