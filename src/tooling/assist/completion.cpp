#include "tooling/assist/completion.hpp"

#include <algorithm>
#include <map>

#include "base/text/text.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/assist/components.hpp"
#include "tooling/assist/names.hpp"
#include "tooling/assist/room_words.hpp"
#include "tooling/reference.hpp"

namespace sindarin::assist {
namespace {

using Order = std::pair<std::string, std::string_view>;  // Folded, and as it is spelt.

Word::Kind kind_of_topic(const Topic& topic, std::string_view name) {
  switch (topic.kind) {
    case Topic::Kind::Command: return Word::Kind::Command;
    case Topic::Kind::Function: return Word::Kind::Function;
    case Topic::Kind::Type: return name == topic.names.front() ? Word::Kind::Type : Word::Kind::Keyword;
    default: return Word::Kind::Keyword;
  }
}

Completion completion_of(const Word& own) {
  return {.word = own.spelling, .label = own.spelling, .declaration = own.declaration, .kind = own.kind};
}

void put_in_order(std::vector<Completion>& found) {
  std::ranges::stable_sort(found, {}, &Completion::word);
  found.erase(std::ranges::unique(found, {}, &Completion::word).begin(), found.end());
}

const std::map<Order, Completion>& words_of_the_language() {
  static const std::map<Order, Completion> all = [] {
    std::map<Order, Completion> words;
    for (const Topic& topic : reference_topics()) {
      const std::string_view form = topic.first_form();
      const bool has_aliases = topic.kind == Topic::Kind::Command;
      for (const std::string_view name : std::span(topic.names).first(has_aliases ? 1 : topic.names.size())) {
        const bool is_only_a_topic =
            topic.kind == Topic::Kind::Other && topic.example.find(name) == std::string_view::npos;
        if (is_only_a_topic || name == "$") continue;
        words.emplace(Order(fold_case(name), name),
                      Completion{.word = std::string(name),
                                 .label = std::string(form.starts_with(name) ? form : name),
                                 .help = &topic.text,
                                 .kind = kind_of_topic(topic, name)});
      }
    }
    return words;
  }();
  return all;
}

std::vector<Completion> components_starting(const std::string& start, const std::vector<Type>& types) {
  std::vector<Completion> found;
  for (const Type type : types) {
    for (const ComponentFacts& part : components_of(type, all_builtins())) {
      const std::string name(part.name);
      if (!fold_case(name).starts_with(start)) continue;
      found.push_back(
          {.word = name, .label = name, .declaration = with_type(part.type, name), .kind = Word::Kind::Field});
    }
  }
  put_in_order(found);
  return found;
}

std::vector<Completion> offered_in_room(const std::string& start, const CheckedText& text, const RoomOffer& offer) {
  std::vector<Completion> found;
  for (const auto& [name, label] : offer.words) {
    if (name.starts_with(start))
      found.push_back({.word = std::string(name), .label = std::string(name), .help = label});
  }
  for (const Word& word : text.words()) {
    if (word.kind == offer.own && word.folded.starts_with(start))
      found.emplace_back(completion_of(word)).word = wired::written_name(word.spelling);
  }
  put_in_order(found);
  return found;
}

// Those that the record which is being built has not been given yet.
std::vector<Completion> fields_to_give(const std::string& start, const CheckedText& text, const OpenCall& call) {
  const Word* const callee = call.is_at_start && call.command == nullptr ? own_callee(text, call.name) : nullptr;
  if (callee == nullptr || callee->kind != Word::Kind::Record || !is_record(callee->type)) return {};
  const RecordDefinition& record = *callee->type->record;
  const std::size_t given_in_order = call.position - std::min(call.position, call.words.size());
  std::vector<Completion> found = components_starting(start, {callee->type});
  std::erase_if(found, [&](const Completion& each) {
    const RecordField* const field = record.field(each.word);
    return static_cast<std::size_t>(field - record.fields.data()) < given_in_order ||
           std::ranges::count(call.words, field->folded_name) > 0;
  });
  for (Completion& each : found) {
    each.label += ":";
    each.word += ": ";
  }
  return found;
}

std::vector<Completion> words_starting(const std::string& start, const CheckedText& text, const Cursor& cursor) {
  std::vector<Completion> found;
  const auto add = [&found](Completion completion) {
    if (found.empty() || found.back().word != completion.word) found.push_back(std::move(completion));
  };
  // Both lists are in order, so they are merged. The text's own word hides the language's.
  const std::map<Order, Completion>& language = words_of_the_language();
  auto theirs = cursor.line.dialect == Dialect::Script ? language.lower_bound({start, ""}) : language.end();
  const auto add_theirs_before = [&](const Word* own) {
    for (; theirs != language.end() && theirs->first.first.starts_with(start); ++theirs) {
      if (own != nullptr && theirs->first >= Order(own->folded, own->spelling)) break;
      add(theirs->second);
    }
  };
  for (auto own = std::ranges::lower_bound(text.words(), start, {}, &Word::folded);
       own != text.words().end() && own->folded.starts_with(start); ++own) {
    if (!own->is_in_scope_at(cursor.checked_offset)) continue;
    add_theirs_before(&*own);
    add(completion_of(*own));
  }
  add_theirs_before(nullptr);
  return found;
}

// `before` ends where the word begins.
bool wants_task(std::string_view before) {
  const Source source("", std::string(before));
  const std::vector<Token> tokens = scan(source).tokens;
  if (tokens.size() < 2) return false;
  const Token& last = tokens[tokens.size() - 2];
  if (last.kind == TokenKind::OpenParen)
    return tokens.size() > 2 && fold_case(source.text(tokens[tokens.size() - 3].span)) == "running";
  return last.command != nullptr && last.command->operands == std::vector{Operand::Task};
}

std::vector<Completion> all_starting(const std::string& start, const CheckedText& text, const Cursor& cursor) {
  if (cursor.line.dialect == Dialect::Room) {
    const std::optional<RoomOffer> offer = room_offer_at(text, cursor);
    return offer ? offered_in_room(start, text, *offer) : words_starting(start, text, cursor);
  }
  if (const std::vector<Type> wholes = types_before_dot(text, cursor); !wholes.empty())
    return components_starting(start, wholes);
  const bool has_records = text.script() != nullptr && !text.script()->analysis.records.empty();
  const std::optional<OpenCall> call =
      has_records ? open_call_at(text, cursor, word_at(cursor.line, cursor.column).begin) : std::nullopt;
  std::vector<Completion> found = call ? fields_to_give(start, text, *call) : std::vector<Completion>();
  // After a value with a name, only another such can follow.
  if (found.empty() || call->words.empty())
    std::ranges::move(words_starting(start, text, cursor), std::back_inserter(found));
  return found;
}

}  // namespace

std::vector<Completion> completions_at(const CheckedText& text, const Cursor& cursor, bool is_asked_for) {
  const std::string_view before = std::string_view(cursor.line.text).substr(0, cursor.column);
  const std::string_view typed = before.substr(word_at(cursor.line, cursor.column).begin);
  const bool is_key = before.substr(0, before.size() - typed.size()).ends_with('\'');
  if (!is_asked_for && (count_characters(typed) < 2 || is_key || is_prose(cursor.line, cursor.column))) return {};

  std::vector<Completion> found = all_starting(fold_case(typed), text, cursor);
  // `start` may be a variable, so the other words stay unless a task fits.
  const auto is_task = [](const Completion& each) { return each.kind == Word::Kind::Task; };
  if (std::ranges::any_of(found, is_task) && wants_task(before.substr(0, before.size() - typed.size())))
    std::erase_if(found, std::not_fn(is_task));
  if (found.size() == 1 && found.front().word == typed) found.clear();
  return found;
}

}  // namespace sindarin::assist
