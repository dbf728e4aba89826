#include "tooling/assist/hover.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/assist/components.hpp"
#include "tooling/assist/mentions.hpp"
#include "tooling/assist/names.hpp"
#include "tooling/assist/room_words.hpp"

namespace sindarin::assist {
namespace {

Meaning meaning_of_part(const std::vector<Type>& wholes, std::string_view word) {
  std::vector<Meaning> meanings;
  const std::string name = fold_case(word);
  for (const Type whole : wholes) {
    if (is_record(whole)) {
      if (const RecordField* field = whole->record->field(name)) meanings.push_back({declaration_of(whole, *field)});
      continue;
    }
    for (const ComponentFacts& part : components_of(whole, all_builtins())) {
      if (part.name == name) meanings.push_back({with_type(part.type, name), topics_named(whole->name).front()});
    }
  }
  if (meanings.size() == 1) return std::move(meanings.front());
  const auto is_as_first = [&](const Meaning& each) { return each.declaration == meanings.front().declaration; };
  return !meanings.empty() && std::ranges::all_of(meanings, is_as_first) ? Meaning{meanings.front().declaration}
                                                                         : Meaning{};
}

Meaning meaning_in_room(const CheckedText& text, const Cursor& cursor, Span span) {
  const std::string& line = cursor.line.text;
  const std::string word = line.substr(span.begin, span.end - span.begin);
  const std::optional<RoomOffer> offer = room_offer_at(text, cursor);
  if (offer && !offer->own) {
    const auto found = std::ranges::find(offer->words, fold_case(word), &RoomWord::name);
    if (found == offer->words.end() || found->label == nullptr) return {};
    const std::size_t start =
        span.begin > 0 && line[span.begin - 1] == '.' ? word_at(cursor.line, span.begin - 1).begin : span.begin;
    const std::string written = fold_case(line.substr(start, span.end - start));
    return {
        .topic = Topic{
            Topic::Kind::Other, {found->name}, start < span.begin ? room_form_of(written) : written, *found->label}};
  }
  if (text.room() == nullptr) return {};
  const wired::Room& room = *text.room();
  const auto declared = std::ranges::find_if(room.items, [&](const wired::Item& item) {
    return touches(item.name_span, cursor.checked_offset) && room.source.text(item.name_span) == word;
  });
  const wired::Item* const item =
      declared != room.items.end() ? &*declared : item_meant_by(room, offer ? *offer->own : Word::Kind::Variable, word);
  return item != nullptr ? Meaning{declaration_of(room, *item)} : Meaning{};
}

// Of `label` in `Flask(label: 1)`.
Meaning meaning_of_label(const CheckedText& text, const Cursor& cursor, Span span, std::string_view word) {
  const std::optional<OpenCall> call = open_call_at(text, cursor, span.begin);
  const Word* const callee = call && call->is_at_start ? own_callee(text, call->name) : nullptr;
  return callee != nullptr && callee->kind == Word::Kind::Record ? meaning_of_part({callee->type}, word) : Meaning{};
}

// `time` is a trigger and a command, and `image` a type and a function. Functions of one name make one topic.
std::optional<Topic> topic_in_place(const Line& line, Span span, std::string_view word) {
  std::vector<Topic> topics = topics_named(word);
  if (topics.empty()) return std::nullopt;
  const TokensBefore before(line, span.begin);
  const bool is_called = trim(std::string_view(line.text).substr(span.end)).starts_with('(');
  const bool is_trigger = !before.tokens.empty() && before.tokens.back().keyword == Keyword::On;
  Topic best = *std::ranges::max_element(topics, {}, [&](const Topic& topic) {
    if (topic.kind == Topic::Kind::Function) return is_called ? 3 : 0;
    return topic.kind == Topic::Kind::Command && !is_trigger ? 2 : 1;
  });
  for (const Topic& other : topics) {
    if (best.kind != Topic::Kind::Function || other.kind != best.kind || other.example == best.example) continue;
    add_to_list(best.form, other.form, "\n");
    add_to_list(best.text.english, other.text.english, "\n");
    add_to_list(best.text.spanish, other.text.spanish, "\n");
  }
  return best;
}

}  // namespace

Meaning meaning_at(const CheckedText& text, const Cursor& cursor) {
  const Span span = word_at(cursor.line, cursor.column);
  if (span.begin == span.end || is_prose(cursor.line, cursor.column)) return {};
  if (cursor.line.dialect == Dialect::Room) return meaning_in_room(text, cursor, span);
  const std::string_view word = std::string_view(cursor.line.text).substr(span.begin, span.end - span.begin);
  if (const std::vector<Type> wholes = types_before_dot(text, cursor); !wholes.empty())
    return meaning_of_part(wholes, word);
  if (const Script* script = text.script()) {
    std::optional<OwnName> own = own_name_at(*script, cursor.checked_offset);
    // Since the check, another word may have been typed there.
    if (own && script->source.text(own->span) == word) return {.declaration = std::move(own->declaration)};
  }
  if (trim(std::string_view(cursor.line.text).substr(span.end)).starts_with(':')) {
    if (Meaning field = meaning_of_label(text, cursor, span, word); !field.declaration.empty()) return field;
  }
  std::optional<Topic> topic = topic_in_place(cursor.line, span, word);
  const Word* const record = find_word(text, word, Word::Kind::Record, 0);
  if (record != nullptr && (!topic || record->spelling == word)) return {.declaration = record->declaration};
  return {.topic = std::move(topic)};
}

}  // namespace sindarin::assist
