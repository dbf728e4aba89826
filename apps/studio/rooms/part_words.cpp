#include "studio/rooms/part_words.hpp"

#include "base/text/text.hpp"
#include "studio/kit/texts.hpp"
#include "studio/rooms/floor/messages.hpp"
#include "studio/rooms/forms/built_in_names.hpp"
#include "studio/rooms/forms/item_forms.hpp"
#include "studio/rooms/forms/messages.hpp"
#include "studio/rooms/messages.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::studio {
namespace {

QString with_label(const Message& label, const QString& words) {
  return tr_text(label) + ": " + words;
}

QString value_in_words(const wired::Room& room, const wired::Value& value) {
  using Kind = wired::Value::Kind;
  QStringList items;
  for (const wired::Value& item : value.items) items << value_in_words(room, item);
  switch (value.kind) {
    case Kind::Name: return variable_in_words(to_qt(value.text)).simplified();
    case Kind::Text: return to_qt(value.text).simplified();
    case Kind::Duration: return time_in_words(Duration(value.number));
    case Kind::Braces: return items.isEmpty() ? tr_text(msg::ui_no_furni_picked()) : items.join(", ");
    case Kind::Brackets: return '[' + items.join(", ") + ']';
    default: return to_qt(room.source.text(value.span)).simplified();
  }
}

// As it is written, if it is none of them.
QString choice_in_words(std::span<const wired::Choice> choices, const wired::Value& value) {
  const std::optional<std::size_t> found = find_choice(choices, value.text);
  return found ? tr_text(choices[*found].label()) : to_qt(value.text);
}

class BoxWords {
 public:
  BoxWords(const wired::Room& room, const wired::Call& box, const wired::BoxType& type)
      : room_(room), box_(box), type_(type) {}

  // Empty if it goes without saying.
  [[nodiscard]] QString of(wired::Parameter parameter) const {
    using Takes = wired::ParameterType::Takes;
    const wired::ParameterType& declared = type_of(parameter);
    const wired::Value* const value = box_.find(declared.name);
    const Message label = label_of(type_, parameter)();
    if (declared.takes == Takes::Flag) {
      const bool is_on = value != nullptr ? fold_case(value->text) == "true" : declared.is_on_by_default;
      if (is_on) return tr_text(label);
      return declared.is_on_by_default ? with_label(label, tr_text(msg::ui_flag_is_off())) : "";
    }
    if (value == nullptr) return "";
    const QString words = value_in_words(room_, *value);
    switch (declared.takes) {
      case Takes::Choice: return of_choice(parameter, *value);
      case Takes::Text: return tr_text(msg::ui_quoted(words.toStdString()));
      case Takes::Number: return with_label(label, words);
      case Takes::Duration: {
        const QString time = value->kind == wired::Value::Kind::Integer ? words + " s" : words;
        return parameter == wired::Parameter::Delay ? with_label(label, time) : time;
      }
      case Takes::Reference: return parameter == wired::Parameter::Value ? words : with_label(label, words);
      default:
        return parameter == wired::Parameter::Secondary || parameter == wired::Parameter::Capture
                   ? with_label(label, words)
                   : words;
    }
  }

 private:
  [[nodiscard]] QString of_choice(wired::Parameter parameter, const wired::Value& value) const {
    using P = wired::Parameter;
    if (parameter != P::Target && parameter != P::Source && parameter != P::Place)
      return choice_in_words(choices_of(parameter), value);
    const std::string who = fold_case(value.text);
    if (parameter != P::Source && (who == "picked" || who == "secondary")) return "";  // The list says it.
    QString words = choice_in_words(holder_choices(scope_of(parameter), wired::BoxSet().set()), value);
    if (parameter == P::Target) return words;
    return with_label(parameter == P::Source ? msg::ui_source() : msg::parameter_place(), words);
  }

  [[nodiscard]] wired::Scope scope_of(wired::Parameter holders) const {
    const auto word = [this](std::string_view name) { return box_.find(name) != nullptr ? box_.find(name)->text : ""; };
    const auto of_variable = [&](std::string_view name, std::string_view scope) {
      const std::vector<wired::VariableId> named = room_.variables_named(word(name));
      const bool is_furni = named.size() == 1 ? room_.variables[named.front()].scope == wired::Scope::Furni
                                              : fold_case(word(scope)) == "furni";
      return is_furni ? wired::Scope::Furni : wired::Scope::User;
    };
    if (holders == wired::Parameter::Source) return of_variable(type_of(*type_.reference()).name, "source_scope");
    const wired::Party party = holders == wired::Parameter::Target ? type_.target : type_.place;
    if (party == wired::Party::OfVariable) return of_variable("variable", "scope");
    const bool is_round_furni = word("around").empty() ? box_.find(type_of(type_.list_for(holders)).name) != nullptr
                                                       : fold_case(word("around")) == "furni";
    return party == wired::Party::Furni || (party == wired::Party::Either && is_round_furni) ? wired::Scope::Furni
                                                                                             : wired::Scope::User;
  }

  const wired::Room& room_;
  const wired::Call& box_;
  const wired::BoxType& type_;
};

QString as_one_summary(QStringList facts) {
  constexpr qsizetype longest = 400;
  facts.removeAll(QString());
  return facts.join(" · ").left(longest);
}

}  // namespace

QString title_of(const wired::Item& item) {
  const QString kind = tr_text(name_of_kind(item.kind));
  return item.kind == wired::Item::Kind::Floor ? kind : kind + ' ' + to_qt(item.name).simplified().left(200);
}

QString summary_of(const wired::Room& room, const wired::Item& item) {
  const auto words = [&](const char* name) {
    return item.find(name) != nullptr ? value_in_words(room, *item.find(name)) : QString();
  };
  QStringList facts;
  const auto add_labelled = [&](const char* name, Phrase<0> label) {
    if (item.find(name) != nullptr) facts << with_label(label(), words(name));
  };
  if (item.kind == wired::Item::Kind::Floor) return words("width") + " × " + words("height");
  if (const wired::Value* scope = item.find("scope"))
    facts << choice_in_words(choices_of(wired::Parameter::Scope), *scope);
  if (words("keep").toLower() == "permanent") facts << tr_text(msg::keep_permanent());
  add_labelled("value", msg::ui_first_value);
  if (item.kind == wired::Item::Kind::Furni) facts << '[' + words("x") + ", " + words("y") + ']' << words("type");
  if (words("solid").toLower() == "true") facts << tr_text(msg::ui_is_solid());
  add_labelled("states", msg::ui_furni_states);
  for (const auto& [name, span, value] : item.values) {
    if (name == "@visible") {
      facts << (value.number == 0 ? tr_text(msg::ui_is_hidden()) : QString());
    } else {
      facts << with_label(name == "@state" ? msg::ui_first_state() : to_message(name), value_in_words(room, value));
    }
  }
  return as_one_summary(facts);
}

QString summary_of(const wired::Room& room, const wired::Call& box, const wired::BoxType& type) {
  QStringList facts;
  for (const wired::Parameter parameter : type.parameters) facts << BoxWords(room, box, type).of(parameter);
  return as_one_summary(facts);
}

}  // namespace sindarin::studio
