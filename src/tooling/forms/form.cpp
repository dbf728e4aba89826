#include "tooling/forms/form.hpp"

#include <algorithm>
#include <utility>

#include "base/text/text.hpp"
#include "tooling/forms/messages.hpp"

namespace sindarin::steps {
namespace {

bool stands_for_any(Type type) {
  return type == Type::AnyValue || type == Type::AnyItem || type == Type::AnyKey;
}

bool is_of_family(Type type, Type family) {
  if (family == Type::AnyList) return is_list(type) || type == Type::AnyKeys;
  if (family == Type::AnyKeys) return can_be_key(item_of(type));
  return (family == Type::AnyMap && is_map(type)) || (family == Type::AnyRecord && is_record(type));
}

std::string with_fields(const Form& form, const std::vector<std::string>& pieces) {
  std::string fields;
  bool goes_by_position = true;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    goes_by_position = goes_by_position && i < form.unnamed && !pieces[i].empty();
    if (!pieces[i].empty()) add_to_list(fields, goes_by_position ? pieces[i] : form.slots[i].prefix + pieces[i]);
  }
  return form.code.front() + fields + form.code.back();
}

}  // namespace

bool suits(Type given, Type wanted) {
  if (wanted == Type::AnyKey && has_values(given)) return can_be_key(given);
  if (fits(given, wanted) || stands_for_any(given) || stands_for_any(wanted)) return true;
  if (is_of_family(given, wanted) || is_of_family(wanted, given)) return true;
  // Whatever looks for a picture takes several frames too.
  return (wanted == Type::Decimal && given == Type::Number) || (wanted == Type::Image && item_of(given) == Type::Image);
}

bool Slot::takes(Type given) const {
  if (held_by(given) != Type::Unknown && !suits(held_by(given), holds)) return false;
  return suits(given, type) || std::ranges::any_of(others, [given](Type other) { return suits(given, other); });
}

bool Slot::takes_decimals() const {
  return type == Type::Decimal || std::ranges::count(others, Type::Decimal) > 0;
}

Message name_of(Shelf shelf) {
  constexpr std::array names = {msg::shelf_triggers, msg::shelf_mouse,     msg::shelf_keyboard, msg::shelf_waiting,
                                msg::shelf_choices,  msg::shelf_screen,    msg::shelf_messages, msg::shelf_windows,
                                msg::shelf_tasks,    msg::shelf_variables, msg::shelf_logic,    msg::shelf_numbers,
                                msg::shelf_text,     msg::shelf_lists,     msg::shelf_maps,     msg::shelf_dates,
                                msg::shelf_outside,  msg::shelf_rooms,     msg::shelf_tests,    msg::shelf_own};
  static_assert(names.size() == static_cast<std::size_t>(Shelf::Own) + 1);
  return names.at(static_cast<std::size_t>(shelf))();
}

Form Form::from_template(Use use, Shelf shelf, std::string_view text, Wording sentence) {
  Form form{.use = use, .shelf = shelf, .sentence = std::move(sentence)};
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    const std::size_t close = text.find('}', open);
    const std::string_view blank = text.substr(open + 1, close - open - 1);
    const std::size_t bar = blank.find('|');
    Slot& slot = form.slots.emplace_back(slot_for(blank.substr(bar + 1)));
    slot.is_optional = bar != std::string_view::npos;
    if (slot.is_optional) slot.prefix = blank.substr(0, bar);
    // An argument cannot be given without the one before it.
    if (slot.prefix == ", " && form.slots.end()[-2].is_optional) slot.needs = form.slots.size() - 2;
    form.code.emplace_back(text.substr(0, open));
    text.remove_prefix(close + 1);
  }
  form.code.emplace_back(text);
  return form;
}

void Form::add_slot(Slot slot) {
  if (slot.is_optional && !slots.empty() && slots.back().is_optional) slot.needs = slots.size() - 1;
  if (!slot.is_optional) code.back() += std::exchange(slot.prefix, "");
  slots.push_back(std::move(slot));
  code.emplace_back();
}

std::string Form::fill(const std::vector<std::string>& pieces) const {
  if (writing == Writing::Fields) return with_fields(*this, pieces);
  std::string text = code.front();
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (!pieces[i].empty()) text += slots[i].prefix + pieces[i];
    text += code[i + 1];
  }
  return text;
}

std::string Form::keyword() const {
  for (const std::string& piece : code) {
    const std::string_view words = trim(std::string_view(piece).substr(0, piece.find_first_of("(=<[{,)]}")));
    if (words.find_first_not_of("+-*/% ") != std::string_view::npos) return std::string(words);
  }
  return "";
}

}  // namespace sindarin::steps
