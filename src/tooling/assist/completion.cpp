#include "tooling/assist/completion.hpp"

#include <algorithm>
#include <map>

#include "base/text/text.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/assist/components.hpp"
#include "tooling/reference.hpp"

namespace sindarin::assist {
namespace {

using Order = std::pair<std::string, std::string_view>;  // Folded, and as it is spelt.

const std::map<Order, Completion>& words_of_the_language() {
  static const std::map<Order, Completion> all = [] {
    std::map<Order, Completion> words;
    for (const Topic& topic : reference_topics()) {
      const std::string_view form = topic.first_form();
      const bool has_aliases = topic.kind == Topic::Kind::Command;
      for (const std::string_view name : std::span(topic.names).first(has_aliases ? 1 : topic.names.size())) {
        const bool is_only_a_topic =
            topic.kind == Topic::Kind::Other && topic.example.find(name) == std::string_view::npos;
        if (is_only_a_topic) continue;
        words.emplace(Order(fold_case(name), name),
                      Completion{.word = std::string(name),
                                 .label = std::string(form.starts_with(name) ? form : name),
                                 .help = &topic.text});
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
      if (!name.starts_with(start) || std::ranges::count(found, name, &Completion::word) > 0) continue;
      found.push_back({.word = name, .label = name, .declaration = type_name(part.type) + " " + name});
    }
  }
  std::ranges::sort(found, {}, &Completion::word);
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
    add({.word = own->spelling, .label = own->spelling, .declaration = own->declaration});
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

}  // namespace

std::vector<Completion> completions_at(const CheckedText& text, const Cursor& cursor, bool is_asked_for) {
  const std::string_view before = std::string_view(cursor.line.text).substr(0, cursor.column);
  const std::string_view typed = before.substr(word_at(cursor.line, cursor.column).begin);
  const bool is_key = before.substr(0, before.size() - typed.size()).ends_with('\'');
  if (!is_asked_for && (count_characters(typed) < 2 || is_key || is_prose(cursor.line, cursor.column))) return {};

  const std::vector<Type> wholes = types_before_dot(text, cursor);
  std::vector<Completion> found =
      wholes.empty() ? words_starting(fold_case(typed), text, cursor) : components_starting(fold_case(typed), wholes);
  // `start` may be a variable, so the other words stay unless a task fits.
  const auto is_task = [](const Completion& each) { return each.declaration.starts_with("task "); };
  if (std::ranges::any_of(found, is_task) && wants_task(before.substr(0, before.size() - typed.size())))
    std::erase_if(found, std::not_fn(is_task));
  if (found.size() == 1 && found.front().word == typed) found.clear();
  return found;
}

}  // namespace sindarin::assist
