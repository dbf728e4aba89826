#include "tooling/starters/window_title.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/text/text.hpp"

namespace sindarin::starters {
namespace {

struct TitlePhrase {
  std::string text;
  bool is_counted = false;  // It comes after a number, as "cookies" does in "12 cookies".
};

// The runs of words between dashes, brackets and numbers.
std::vector<TitlePhrase> phrases_of_title(const std::string& title) {
  constexpr std::u32string_view brackets = U"()[]<>|";
  std::vector<TitlePhrase> phrases(1);
  const std::u32string characters = to_utf32(with_plain_spaces(title));
  for (const auto piece : std::views::split(characters, U' ')) {
    const std::u32string word(piece.begin(), piece.end());
    const bool has_digit = std::ranges::any_of(word, is_digit);
    if (has_digit || std::ranges::none_of(word, is_letter) || std::ranges::any_of(word, is_control) ||
        word.find_first_of(brackets) != std::u32string::npos) {
      phrases.push_back({.is_counted = has_digit});
    } else if (word.ends_with(U':') || word.ends_with(U',')) {
      add_to_list(phrases.back().text, to_utf8(word.substr(0, word.size() - 1)), " ");
      phrases.emplace_back();
    } else {
      add_to_list(phrases.back().text, to_utf8(word), " ");
    }
  }
  std::erase_if(phrases, [](const TitlePhrase& phrase) { return count_characters(phrase.text) < 4; });
  return phrases;
}

bool names_a_browser(const std::string& folded) {
  constexpr std::array browsers = {"firefox", "chrome", "chromium", "edge", "opera", "brave", "vivaldi"};
  return std::ranges::any_of(
      browsers, [&](const char* name) { return folded == name || folded.ends_with(std::string(" ") + name); });
}

// A game's own name stays, whatever else its title tells. A browser's says nothing of the game.
int rank_of_phrase(const TitlePhrase& phrase, const std::string& program_word) {
  const std::string folded = fold_case(phrase.text);
  if (phrase.is_counted) return 0;
  if (names_a_browser(folded)) return 1;
  return program_word.size() >= 4 && folded.find(program_word) != std::string::npos ? 3 : 2;
}

}  // namespace

std::string lasting_title(const WindowInfo& window, std::string_view program, const std::vector<WindowInfo>& open) {
  const std::string program_word = fold_case(program.substr(0, program.find_first_of(".-_ ")));
  std::vector<TitlePhrase> phrases = phrases_of_title(window.title);
  std::ranges::stable_sort(phrases, std::greater(), [&](const TitlePhrase& phrase) {
    return std::pair(rank_of_phrase(phrase, program_word), phrase.text.size());
  });
  // `attach` takes the active one of several windows that have the same title.
  const auto is_it_or_its_twin = [&](const WindowInfo& other) { return other.title == window.title; };
  for (const TitlePhrase& phrase : phrases) {
    const std::vector<WindowInfo> matches = matching(open, phrase.text);
    if (!matches.empty() && std::ranges::all_of(matches, is_it_or_its_twin)) return phrase.text;
  }
  return window.title;
}

}  // namespace sindarin::starters
