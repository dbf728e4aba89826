// The starters that type.
#include "base/failure.hpp"
#include "base/text/encoding.hpp"
#include "base/text/json_string.hpp"
#include "base/text/text.hpp"
#include "base/values/hotkey.hpp"
#include "base/values/literal.hpp"
#include "tooling/starters/messages.hpp"
#include "tooling/starters/script_pen.hpp"

namespace sindarin::starters {
namespace {

// Each has the start of its heading in it, as far as that can be a name, and no two are the same.
std::vector<Message> names_of_columns(const std::vector<std::string>& headings) {
  constexpr std::size_t longest = 24;
  std::vector<std::string> stems;
  std::vector<Message> names;
  for (const std::string& heading : headings) {
    std::string stem;
    for (const char32_t character : to_utf32(fold_case_and_accents(first_bytes(heading, longest)))) {
      if (character < 0x80 && (is_letter(character) || is_digit(character))) {
        stem += static_cast<char>(character);
      } else if (!stem.empty() && !stem.ends_with('_')) {
        stem += '_';
      }
    }
    if (stem.ends_with('_')) stem.pop_back();
    while (stem.empty() || std::ranges::count(stems, stem) > 0)
      add_to_list(stem, std::to_string(stems.size() + 1), "_");
    stems.push_back(stem);
    names.push_back(msg::starter_name_column(stem));
  }
  return names;
}

void write_cell_typer(ScriptPen& pen) {
  const Message cell = msg::starter_name_cell();
  pen.gap();
  pen.comment(msg::starter_why_one_line());
  pen.open("function ", msg::starter_name_type_cell(), "(String ", cell, ")");
  pen.line(cell, " = replace(", cell, R"(, newline, " "))");
  pen.line(cell, " = replace(", cell, ", ", literal_of("\t"), R"(, " "))");
  pen.line("type ", cell);
  pen.close();
}

// With the line ends and the spaces that a script can hold.
std::string as_typable(const Shortcut& shortcut) {
  std::u32string text = to_utf32(with_plain_spaces(with_line_feeds(shortcut.text)));
  for (char32_t& character : text) {
    if (character == U'\u2028' || character == U'\u2029') character = '\n';
    if (is_control(character) && character != '\n' && character != '\t')
      throw Failure(msg::starter_text_has_control(in_quotes(shortcut.word), code_point_name(character)));
  }
  return to_utf8(text);
}

// Whether typing the one would set off the other before its end.
bool is_cut_short_by(const std::u32string& word, const std::u32string& other, bool is_instant) {
  if (is_instant) return word.substr(0, word.size() - 1).find(other) != std::u32string::npos;
  return word.size() > other.size() && word.starts_with(other) &&
         word_endings.find(word[other.size()]) != std::u32string_view::npos;
}

std::vector<Shortcut> sound_shortcuts(const ShortcutAnswers& answers, const Chord& start_key) {
  if (answers.shortcuts.empty()) throw Failure(msg::starter_needs_a_shortcut());
  std::vector<Shortcut> sound;
  std::vector<std::u32string> words;
  for (const Shortcut& shortcut : answers.shortcuts) {
    const std::string word = with_plain_spaces(trim(shortcut.word));
    if (word.empty()) throw Failure(msg::starter_shortcut_is_empty(sound.size() + 1));
    if (shortcut.text.empty()) throw Failure(msg::starter_text_is_empty(in_quotes(word)));
    const std::u32string typed = to_typed_word(word);
    if (std::ranges::any_of(typed, is_space)) throw Failure(msg::starter_shortcut_has_space(in_quotes(word)));
    if (std::ranges::any_of(typed, [&](char32_t character) { return Chord(Key{character}) == start_key; }))
      throw Failure(msg::starter_key_is_in_shortcut(in_quotes(word)), msg::starter_choose_start_key());
    if (std::ranges::count(words, typed) > 0) throw Failure(msg::starter_shortcut_is_repeated(in_quotes(word)));
    words.push_back(typed);
    sound.push_back({.word = word, .text = as_typable(shortcut)});
  }
  for (std::size_t one = 0; one < words.size(); ++one) {
    for (std::size_t other = 0; other < words.size(); ++other) {
      if (is_cut_short_by(words[one], words[other], answers.is_instant))
        throw Failure(msg::starter_shortcut_is_cut_short(in_quotes(sound[one].word), in_quotes(sound[other].word)));
    }
  }
  return sound;
}

}  // namespace

std::string script_for(const Basics& basics, const SpreadsheetAnswers& answers) {
  if (answers.path.empty()) throw Failure(msg::starter_needs_a_file());
  if (answers.headings.empty()) throw Failure(msg::starter_needs_a_column());
  if (std::ranges::any_of(to_utf32(answers.path), is_control) || with_plain_spaces(answers.path) != answers.path)
    throw Failure(msg::starter_path_is_odd(in_quotes(answers.path)));
  const Message file = msg::starter_name_file();
  const Message done = msg::starter_name_rows_done();
  const Message is_on = msg::starter_name_active();
  const Message task = msg::starter_name_type_rows();
  const std::vector<Message> columns = names_of_columns(answers.headings);
  ScriptPen pen(basics, msg::starter_spreadsheet_does());
  pen.setting("String", file, literal_of(answers.path), msg::starter_file());
  if (columns.size() > 1)
    pen.key_setting(msg::starter_name_between_fields(), answers.between_fields, msg::starter_between_fields());
  pen.key_setting(msg::starter_name_after_row(), answers.after_row, msg::starter_after_row());
  pen.number_setting(msg::starter_name_pause(), answers.pause, pauses, msg::starter_pause_after_row());
  pen.number_setting(msg::starter_name_rows_skipped(), 0, {0, 1'000'000}, msg::starter_rows_skipped());
  for (std::size_t i = 0; i < columns.size(); ++i)
    pen.line("String[] ", columns[i], " = read_column(", file, ", ", literal_of(answers.headings[i]), ")");
  pen.line("Number ", done, " = ", msg::starter_name_rows_skipped());
  pen.line("Number ", is_on, " = false");

  // The task is never cancelled, since a row that was left half typed could not be taken up again.
  pen.open_start_key();
  pen.line(is_on, " = not ", is_on);
  pen.line("start ", task);
  pen.show_status(is_on);
  pen.close_start_key();

  pen.gap();
  pen.open("task ", task);
  pen.open("while ", is_on, " and ", done, " < length(", columns.front(), ")");
  for (const Message& column : columns) {
    if (&column != &columns.front()) pen.line("key ", msg::starter_name_between_fields());
    pen.line(msg::starter_name_type_cell(), "(", column, "[", done, "])");
  }
  pen.line("key ", msg::starter_name_after_row());
  pen.line(done, " += 1");
  pen.line("print ", pen.quoted(msg::starter_rows_done()), " + ", done);
  pen.line("wait ", msg::starter_name_pause(), " msec");
  pen.close();
  pen.open("if ", done, " >= length(", columns.front(), ")");
  pen.line("status ", pen.quoted(msg::starter_no_rows_left()));
  pen.line("wait 2 sec");
  pen.line("exit");
  pen.close();
  pen.close();
  write_cell_typer(pen);
  return pen.finish();
}

std::string script_for(const Basics& basics, const ShortcutAnswers& answers) {
  const std::vector<Shortcut> shortcuts = sound_shortcuts(answers, basics.start_key);
  const Message is_on = msg::starter_name_active();
  ScriptPen pen(basics, msg::starter_shortcuts_does());
  pen.line("Number ", is_on, " = false");
  pen.open_start_key();
  pen.line(is_on, " = not ", is_on);
  pen.show_status(is_on);
  pen.close_start_key();
  for (const auto& [word, text] : shortcuts) {
    pen.gap();
    pen.open("on text ", literal_of(word), answers.is_instant ? " instantly" : "", " only if ", is_on);
    pen.line("type ", literal_of(text));
    pen.close();
  }

  // The test spells its text out again, so it takes the shortest.
  const Shortcut& tried = *std::ranges::min_element(shortcuts, {}, [](const Shortcut& one) { return one.text.size(); });
  pen.open_test(msg::starter_shortcuts_test());
  pen.press_start_key_in_test();
  pen.line("wait 1 sec");
  pen.line("user_type(", literal_of(answers.is_instant ? tried.word : tried.word + " "), ")");
  pen.line("wait 5 min");
  pen.line("assert contains(sent(), ", literal_of("type " + json_string(tried.text)), ")");
  return pen.finish();
}

}  // namespace sindarin::starters
