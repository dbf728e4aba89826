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
  std::vector<Word> words;
  for (const VariableFacts& variable : script.analysis.variables) {
    Word& word = words.emplace_back(Word{.spelling = std::string(script.source.text(variable.name->span)),
                                         .declaration = declaration_of(script, variable),
                                         .type = script.analysis.of(*variable.name).type});
    if (variable.block != nullptr) word.scope = scope_of(script, variable);
  }
  for (const FunctionFacts& function : script.analysis.functions) {
    words.push_back({.spelling = std::string(script.source.text(function.node->header->name.span)),
                     .declaration = declaration_of(script, function)});
  }
  for (const tree::Task* task : script.analysis.tasks)
    words.push_back(
        {.spelling = std::string(script.source.text(task->name->span)), .declaration = declaration_of(script, *task)});
  return words;
}

std::vector<Word> words_of(const wired::Room& room) {
  std::set<std::string_view> names = {"variable", "furni", "stack", "keep", "permanent"};
  for (const wired::Item& item : room.items) names.insert(item.name);
  for (const wired::Choice& kind : wired::all_kinds()) names.insert(kind.name);
  for (const wired::BoxType& box : wired::all_boxes()) {
    names.insert(box.name);
    for (const wired::Parameter parameter : box.parameters) {
      names.insert(type_of(parameter).name);
      for (const wired::Choice& choice : choices_of(parameter)) names.insert(choice.name);
    }
  }
  std::vector<Word> words;
  words.reserve(names.size());
  for (const std::string_view name : names) words.push_back({.spelling = std::string(name)});
  return words;
}

}  // namespace

CheckedText::CheckedText(const ScriptText& text) {
  try {
    if (wired::is_room_path(text.name)) {
      const wired::Room room(text.name, text.text);
      diagnostics_ = room.diagnostics();
      words_ = words_of(room);
    } else {
      library_ = std::make_shared<Library>(make_library());
      Script& script = text.add_to(*library_);
      diagnostics_ = library_->check(script);
      keep_proven_fixes(text, script, diagnostics_);
      script_ = &script;
      words_ = words_of(script);
      note_first_title(script);
      note_landmarks(script.source.main_file().text);
    }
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

void CheckedText::note_first_title(const Script& script) {
  tree::for_each_top_statement(script.tree.top, [&](const tree::Statement& statement) {
    const auto* run = tree::as<tree::RunCommand>(statement);
    if (attaches_to_ || run == nullptr || run->command->id != CommandId::Attach) return;
    const tree::Expression& operand = run->operands.front();
    const VariableFacts* const variable = variable_meant_by(script, operand);
    const tree::Expression& value = variable != nullptr && variable->value != nullptr ? *variable->value : operand;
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
  std::uint32_t units = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t character = next_character(text, offset);
    units += character > 0xFFFF ? 2 : 1;
    if (character >= 0x80) landmarks_.push_back({.units = units, .offset = static_cast<std::uint32_t>(offset)});
  }
}

std::uint32_t CheckedText::offset_of(std::uint32_t units) const {
  const Landmark& last = *std::prev(std::ranges::upper_bound(landmarks_, units, {}, &Landmark::units));
  return last.offset + units - last.units;
}

}  // namespace sindarin::assist
