#include "wired/check/argument_reader.hpp"

#include <set>

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "language/syntax/messages.hpp"
#include "wired/check/messages.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::wired {

std::string names_of(std::span<const Choice> choices) {
  std::string text;
  for (const Choice& choice : choices) add_to_list(text, choice.name);
  return text;
}

void declare_name(Room& room, Scopes& names, const Item& item, std::size_t index) {
  if (item.name.empty() || trim(item.name) != item.name || std::ranges::any_of(to_utf32(item.name), is_control))
    room.errors.add(item.name_span, msg::unfit_name());
  if (names.declare(item.name, static_cast<std::uint32_t>(index)) != nullptr)
    room.errors.add(item.name_span, msg::room_name_twice(in_quotes(item.name)));
}

ArgumentReader::ArgumentReader(Room& room, const Call& call, const std::vector<std::string_view>& known,
                               const std::vector<std::string_view>& required)
    : room_(room), call_(call) {
  std::set<std::string> seen;
  bool has_misspelling = false;
  for (const Argument& argument : call.arguments) {
    const std::string name = fold_case(argument.name);
    if (std::ranges::count(known, name) > 0) {
      if (!seen.insert(name).second) room.errors.add(argument.name_span, msg::argument_twice(in_quotes(name)));
      continue;
    }
    NearestWord nearest(name);
    std::string all;
    for (const std::string_view each : known) {
      nearest.consider(each);
      add_to_list(all, each);
    }
    has_misspelling = has_misspelling || !nearest.word().empty();
    const Message listing = known.empty() ? msg::takes_no_arguments() : msg::one_of(all);
    room.errors.add(argument.name_span, msg::unknown_argument(in_quotes(call.name), in_quotes(argument.name)),
                    nearest.hint(listing));
  }
  // An item that the parser gave up on ends with its name.
  if (has_misspelling || call.span.end == call.name_span.end) return;
  for (const std::string_view name : required) {
    if (!has(name)) room.errors.add(call.name_span, msg::argument_missing(in_quotes(call.name), name));
  }
}

Span ArgumentReader::span_of(std::string_view name) const {
  return has(name) ? call_.find(name)->span : call_.name_span;
}

const Value* ArgumentReader::of_kind(std::string_view name, Value::Kind kind, const Message& wanted) const {
  const Value* const value = call_.find(name);
  if (value == nullptr || value->kind == kind) return value;
  report(name, msg::argument_needs(name, wanted));
  return nullptr;
}

const Value* ArgumentReader::word(std::string_view name, const Message& wanted) const {
  return has(name) && call_.find(name)->is_name() ? call_.find(name) : of_kind(name, Value::Kind::Name, wanted);
}

std::optional<Int> ArgumentReader::integer(std::string_view name, Int least, Int most) const {
  const Value* const value = of_kind(name, Value::Kind::Integer, msg::a_whole_number());
  if (value == nullptr) return std::nullopt;
  if (value->number >= least && value->number <= most) return value->number;
  report(name,
         msg::argument_needs(name, most == INT64_MAX ? msg::a_number_from(least) : msg::a_number_between(least, most)));
  return std::nullopt;
}

std::optional<Duration> ArgumentReader::duration(std::string_view name) const {
  if (has(name) && call_.find(name)->kind == Value::Kind::Integer)
    return scale(call_.find(name)->number, std::chrono::seconds(1));
  const Value* const value = of_kind(name, Value::Kind::Duration, msg::a_room_duration());
  return value != nullptr ? std::optional(Duration(value->number)) : std::nullopt;
}

std::optional<std::size_t> ArgumentReader::choice(std::string_view name, std::span<const Choice> choices) const {
  const Value* const value = call_.find(name);
  if (value == nullptr) return std::nullopt;
  const auto found = value->is_name() ? find_choice(choices, value->text) : std::nullopt;
  if (found) return found;
  NearestWord nearest(value->text);
  for (const Choice& each : choices) {
    nearest.consider(each.name);
    nearest.consider(each.label.spanish, each.name);
  }
  report(name, msg::no_such_choice(name, in_quotes(room_.source.text(value->span))),
         nearest.hint(msg::one_of(names_of(choices))));
  return std::nullopt;
}

bool ArgumentReader::flag(std::string_view name, bool if_absent) const {
  return has(name) ? choice(name, std::array<Choice, 2>{{{"false"}, {"true"}}}) == 1U : if_absent;
}

std::vector<Int> ArgumentReader::numbers(std::string_view name, std::size_t count, const Message& wanted) const {
  const Value* const value = of_kind(name, Value::Kind::Brackets, wanted);
  if (value == nullptr) return {};
  std::vector<Int> found;
  for (const Value& part : value->items) {
    if (part.kind == Value::Kind::Integer) found.push_back(part.number);
  }
  if (found.size() == count && value->items.size() == count) return found;
  report(name, msg::argument_needs(name, wanted));
  return {};
}

void ArgumentReader::require_on_floor(std::string_view name, const Region& area) const {
  const Point last = area.corner() + Point{area.width - 1, area.height - 1};
  if (!room_.has_tile(area.corner()) || !room_.has_tile(last))
    report(name, room_.off_the_floor(room_.has_tile(area.corner()) ? last : area.corner()));
}

Region ArgumentReader::area(std::string_view name) const {
  const std::vector<Int> parts = numbers(name, 4, msg::an_area());
  if (parts.empty()) return {};
  const Region area{parts[0], parts[1], parts[2], parts[3]};
  if (area.empty()) {
    report(name, msg::argument_needs(name, msg::an_area()));
  } else {
    require_on_floor(name, area);
  }
  return area;
}

Region ArgumentReader::tile(std::string_view name) const {
  const std::vector<Int> parts = numbers(name, 2, msg::a_tile());
  if (parts.empty()) return {};
  const Region area{parts[0], parts[1], 1, 1};
  require_on_floor(name, area);
  return area;
}

std::vector<std::uint32_t> ArgumentReader::furni(std::string_view name) const {
  const Value* const list = of_kind(name, Value::Kind::Braces, msg::a_furni_list());
  if (list == nullptr) return {};
  std::vector<std::uint32_t> found;
  std::set<std::uint32_t> seen;
  for (const Value& item : list->items) {
    const Scopes::Entry* const entry = item.is_name() ? room_.furni_names.find(item.text) : nullptr;
    if (entry == nullptr) {
      room_.errors.add(item.span,
                       msg::unknown_furni(in_quotes(item.is_name() ? item.text : room_.source.text(item.span))),
                       room_.errors.would_show(item.span) ? room_.hint_for_furni(item.text) : Message{});
    } else if (!seen.insert(entry->value).second) {
      room_.errors.add(item.span, msg::argument_twice(in_quotes(item.text)));
    } else {
      found.push_back(entry->value);
    }
  }
  return found;
}

std::optional<VariableId> ArgumentReader::variable(std::string_view name, std::string_view scope_name) const {
  const Value* const value =
      word(name, scope_name == "source_scope" ? msg::a_number_or_variable() : msg::a_variable_name());
  if (value == nullptr) return std::nullopt;
  std::vector<VariableId> found = room_.variables_named(value->text);
  if (found.empty()) {
    report(name, msg::unknown_room_variable(in_quotes(value->text)),
           room_.errors.would_show(value->span) ? room_.hint_for_variable(value->text) : Message{});
    return std::nullopt;
  }
  if (const std::optional<std::size_t> scope = choice(scope_name, choices_of(Parameter::Scope))) {
    std::erase_if(found, [&](VariableId id) { return room_.variables[id].scope != static_cast<Scope>(*scope); });
    if (found.empty())
      report(scope_name, msg::not_in_that_scope(in_quotes(value->text), choices_of(Parameter::Scope)[*scope].name));
  }
  if (found.size() > 1 && !has(scope_name))
    report(name, msg::in_two_scopes(in_quotes(value->text)), msg::add_a_scope(scope_name));
  return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

}  // namespace sindarin::wired
