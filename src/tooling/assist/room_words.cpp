#include "tooling/assist/room_words.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace sindarin::assist {
namespace {

std::vector<wired::Parameter> all_room_parameters() {
  std::set<wired::Parameter> all;
  for (const wired::BoxType& box : wired::all_boxes()) all.insert(box.parameters.begin(), box.parameters.end());
  return {all.begin(), all.end()};
}

// A Completion only points to its help, so these last.
const Message* lasting_label(const Phrase<0>& label) {
  static const std::map<std::pair<std::string_view, std::string_view>, Message> labels = [] {
    std::map<std::pair<std::string_view, std::string_view>, Message> all;
    const auto add = [&all](const Phrase<0>& each) { all.emplace(std::pair(each.english, each.spanish), each()); };
    for (const wired::BoxType& box : wired::all_boxes()) add(box.help);
    for (const wired::Choice& choice : wired::all_kinds()) add(choice.label);
    for (const wired::Choice& choice : wired::all_keeps()) add(choice.label);
    for (const wired::Parameter parameter : all_room_parameters()) {
      add(type_of(parameter).label);
      for (const wired::Choice& choice : choices_of(parameter)) add(choice.label);
    }
    return all;
  }();
  return &labels.at({label.english, label.spanish});
}

RoomWord room_word_for(wired::Parameter parameter) {
  return {type_of(parameter).name, lasting_label(type_of(parameter).label)};
}

RoomOffer offer_of(std::span<const wired::Choice> choices) {
  RoomOffer offer;
  offer.words.reserve(choices.size());
  for (const wired::Choice& choice : choices) offer.words.push_back({choice.name, lasting_label(choice.label)});
  return offer;
}

RoomOffer offer_of_values(const OpenCall& call) {
  using Takes = wired::ParameterType::Takes;
  if (call.label == "keep") return offer_of(wired::all_keeps());
  if (call.label == "solid") return {.words = {{"false"}, {"true"}}};
  const wired::BoxType* const box = wired::find_box(call.name);
  for (const wired::Parameter parameter : box != nullptr ? box->parameters : all_room_parameters()) {
    if (type_of(parameter).name != call.label) continue;
    switch (type_of(parameter).takes) {
      case Takes::Choice: return offer_of(choices_of(parameter));
      case Takes::Flag: return {.words = {{"false"}, {"true"}}};
      case Takes::FurniList: return {.own = Word::Kind::Furni};
      case Takes::StackName: return {.own = Word::Kind::Stack};
      case Takes::Variable:
      case Takes::Reference: return {.own = Word::Kind::Variable};
      default: break;
    }
  }
  return {};
}

RoomOffer offer_of_boxes(std::size_t kind) {
  RoomOffer offer;
  for (const wired::BoxType& box : wired::all_boxes()) {
    if (box.kind == static_cast<wired::BoxKind>(kind)) offer.words.push_back({box.name, lasting_label(box.help)});
  }
  return offer;
}

// Without their "@", which is written already.
RoomOffer offer_of_built_in(const wired::Room& room) {
  RoomOffer offer;
  for (const wired::Variable& variable : std::span(room.variables).first(wired::FirstDeclared))
    offer.words.push_back({std::string_view(variable.name).substr(1)});
  return offer;
}

}  // namespace

std::vector<RoomWord> room_parameters_of(const std::string& call) {
  if (call == "variable")
    return {room_word_for(wired::Parameter::Scope), {"keep"}, room_word_for(wired::Parameter::Value)};
  if (call == "room") return {{"width"}, {"height"}};
  if (call == "furni") return {{"x"}, {"y"}, room_word_for(wired::Parameter::Type), {"states"}, {"solid"}};
  std::vector<RoomWord> words;
  if (const wired::BoxType* box = wired::find_box(call))
    std::ranges::transform(box->parameters, std::back_inserter(words), room_word_for);
  return words;
}

std::string room_form_of(const std::string& call) {
  std::string parameters;
  for (const RoomWord& parameter : room_parameters_of(call)) add_to_list(parameters, parameter.name);
  return call + "(" + parameters + ")";
}

const Message* help_of_box(const std::string& call) {
  const wired::BoxType* const box = wired::find_box(call);
  return box != nullptr ? lasting_label(box->help) : nullptr;
}

std::optional<RoomOffer> room_offer_at(const CheckedText& text, const Cursor& cursor) {
  const Line& line = cursor.line;
  const auto [start, end] = word_at(line, cursor.column);
  const char before = start > 0 ? line.text[start - 1] : ' ';
  if (before == '@' && text.room() != nullptr) return offer_of_built_in(*text.room());
  if (before == '.') {
    const std::size_t kind_start = word_at(line, start - 1).begin;
    const auto kind = wired::find_choice(wired::all_kinds(), line.text.substr(kind_start, start - 1 - kind_start));
    return kind ? offer_of_boxes(*kind) : RoomOffer{};
  }
  if (end < line.text.size() && line.text[end] == '.') return offer_of(wired::all_kinds());
  const std::optional<OpenCall> call = open_call_at(text, cursor, start);
  if (!call) return std::nullopt;
  if (!call->is_at_start) return offer_of_values(*call);
  RoomOffer offer{.words = room_parameters_of(call->name)};
  std::erase_if(offer.words, [&call](const RoomWord& word) { return std::ranges::count(call->words, word.name) > 0; });
  return offer;
}

}  // namespace sindarin::assist
