#include "tooling/assist/checked_text.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/syntax/walk.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "runtime/messages.hpp"
#include "tooling/assist/fixes.hpp"
#include "tooling/assist/names.hpp"
#include "tooling/user_settings.hpp"

namespace sindarin::assist {
namespace {

std::vector<Word> words_of(const Script& script) {
  const Analysis& analysis = script.analysis;
  std::vector<Word> words;
  words.reserve(analysis.variables.size() + analysis.functions.size() + analysis.tasks.size() +
                analysis.records.size());
  const auto add = [&](const tree::Expression& name, std::string declaration, Type type, Word::Kind kind) {
    words.push_back({.spelling = std::string(script.source.text(name.span)),
                     .declaration = std::move(declaration),
                     .type = type,
                     .kind = kind});
  };
  for (const VariableFacts& variable : analysis.variables) {
    add(*variable.name, declaration_of(script, variable), analysis.of(*variable.name).type, Word::Kind::Variable);
    if (variable.block != nullptr) words.back().scope = scope_of(script, variable);
  }
  for (const FunctionFacts& function : analysis.functions)
    add(function.node->header->name, declaration_of(script, function), function.result, Word::Kind::Function);
  for (const tree::Task* task : analysis.tasks)
    add(*task->name, declaration_of(script, *task), Type::Unknown, Word::Kind::Task);
  for (const RecordFacts& record : analysis.records)
    add(*record.node->name, declaration_of(script, record), record.type, Word::Kind::Record);
  return words;
}

std::vector<Word> words_of(const wired::Room& room) {
  std::set<std::string_view> names = {"room",      "variable", "furni",  "stack",  "keep",
                                      "permanent", "width",    "height", "states", "solid"};
  for (const wired::Choice& kind : wired::all_kinds()) names.insert(kind.name);
  for (const wired::BoxType& box : wired::all_boxes()) {
    names.insert(box.name);
    for (const wired::Parameter parameter : box.parameters) {
      names.insert(type_of(parameter).name);
      for (const wired::Choice& choice : choices_of(parameter)) names.insert(choice.name);
    }
  }
  std::vector<Word> words;
  words.reserve(names.size() + room.items.size());
  for (const wired::Item& item : room.items) {
    if (item.kind != wired::Item::Kind::Floor)
      words.push_back({.spelling = item.name, .declaration = declaration_of(room, item), .kind = kind_of(item)});
  }
  for (const std::string_view name : names) words.push_back({.spelling = std::string(name)});
  return words;
}

}  // namespace

Library make_editors_library() {
  Library library = make_library();
  library.refuse_streams();
  return library;
}

CheckedText::CheckedText(const ScriptText& text, Fixes fixes) : written_(text) {
  try {
    if (wired::is_room_path(text.name)) {
      room_ = std::make_shared<const wired::Room>(text.name, text.text);
      diagnostics_ = room_->diagnostics();
      words_ = words_of(*room_);
    } else {
      library_ = std::make_shared<Library>(make_editors_library());
      Script& script = text.add_to(*library_);
      diagnostics_ = library_->check(script);
      if (fixes == Fixes::Tried) keep_proven_fixes(text, script, diagnostics_);
      script_ = &script;
      words_ = words_of(script);
      note_first_title(script);
    }
    note_landmarks(source()->main_file().text);
    for (Word& word : words_) word.folded = fold_case(word.spelling);
    // Of those with one spelling, the one that hides the others comes first.
    std::ranges::sort(words_, [](const Word& one, const Word& other) {
      return std::tie(one.folded, one.spelling, other.scope.begin) <
             std::tie(other.folded, other.spelling, one.scope.begin);
    });
  } catch (const Failure& failure) {
    diagnostics_ = {to_diagnostic(failure)};
  } catch (const std::bad_alloc&) {
    *this = {};
    diagnostics_ = {{.message = msg::out_of_memory()}};
  }
}

const Source* CheckedText::source() const {
  if (room_) return &room_->source;
  return script_ != nullptr ? &script_->source : nullptr;
}

void CheckedText::note_first_title(const Script& script) {
  std::map<tree::NodeId, const VariableFacts*> texts;
  for (const VariableFacts& variable : script.analysis.variables) {
    if (variable.block == nullptr && variable.value != nullptr &&
        tree::as<tree::TextLiteral>(*variable.value) != nullptr)
      texts.emplace(variable.name->id, &variable);
  }
  tree::for_each_top_statement(script.tree.top, [&](const tree::Statement& statement) {
    const auto* run = tree::as<tree::RunCommand>(statement);
    if (attaches_to_ || run == nullptr || run->command->id != CommandId::Attach) return;
    const tree::Expression& operand = run->operands.front();
    const NodeFacts& facts = script.analysis.of(operand);
    const VariableFacts* const variable =
        facts.is_variable() && texts.contains(facts.target) ? texts.at(facts.target) : nullptr;
    const tree::Expression& value = variable != nullptr ? *variable->value : operand;
    const auto* literal = tree::as<tree::TextLiteral>(value);
    if (literal == nullptr) return;
    attaches_to_ = literal->value;
    if (variable != nullptr) title_variable_ = composed(script.source.text(variable->name->span));
  });
}

std::optional<std::string> CheckedText::window_title() const {
  if (title_variable_.empty() || !is_sound_script()) return attaches_to_;
  for (const UserSetting& setting : settings_of(*library_, *script_)) {
    if (composed(setting.name) == title_variable_ && !setting.misfit) return setting.value();
  }
  return attaches_to_;
}

void CheckedText::note_landmarks(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    if (static_cast<unsigned char>(text[offset]) < 0x80) {
      ++offset;
      continue;
    }
    const Landmark last = landmarks_.back();
    const std::uint32_t before = last.units + static_cast<std::uint32_t>(offset) - last.offset;
    const std::uint32_t units = before + (next_character(text, offset) > 0xFFFF ? 2 : 1);
    landmarks_.push_back({.units = units, .offset = static_cast<std::uint32_t>(offset)});
  }
}

std::uint32_t CheckedText::offset_of(std::uint32_t units) const {
  const Landmark& last = *std::prev(std::ranges::upper_bound(landmarks_, units, {}, &Landmark::units));
  return last.offset + units - last.units;
}

std::uint32_t CheckedText::units_of(std::uint32_t offset) const {
  const Landmark& last = *std::prev(std::ranges::upper_bound(landmarks_, offset, {}, &Landmark::offset));
  return last.units + offset - last.offset;
}

Cursor cursor_at(const CheckedText& text, std::uint32_t offset) {
  const Source& source = *text.source();
  const Span line = source.line_around({offset, offset});
  // Going through all the text is needed only after a mark that may have opened a comment.
  const std::string_view before = source.text({0, line.begin});
  const std::size_t opening = before.rfind("/*");
  const bool may_be_in_comment =
      opening != std::string_view::npos && before.find("*/", opening + 2) == std::string_view::npos;
  const auto holds_start = [line](Span comment) { return comment.begin < line.begin && line.begin <= comment.end; };
  return {.line = {.text = std::string(source.text(line)),
                   .dialect = text.room() != nullptr ? Dialect::Room : Dialect::Script,
                   .starts_in_comment = may_be_in_comment && std::ranges::any_of(scan(source).comments, holds_start)},
          .column = offset - line.begin,
          .checked_offset = offset};
}

const Word* find_word(const CheckedText& text, std::string_view spelling, Word::Kind kind, std::uint32_t offset) {
  const Word* found = nullptr;
  for (const Word& word : std::ranges::equal_range(text.words(), fold_case(spelling), {}, &Word::folded)) {
    if (word.kind != kind || !word.is_in_scope_at(offset)) continue;
    if (word.spelling == spelling) return &word;
    if (found == nullptr) found = &word;
  }
  return found;
}

}  // namespace sindarin::assist
