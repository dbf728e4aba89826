#include "recorder/typing.hpp"

#include <algorithm>
#include <ranges>
#include <string>
#include <vector>

#include "base/text/text.hpp"

namespace sindarin::recorder {
namespace {

using namespace std::chrono_literals;
using Keys = std::span<Stroke* const>;

constexpr Duration longest_pause_in_burst = 1s;
constexpr Duration slowest_brisk_pace = 400ms;

Duration median_of(std::vector<Duration> times) {
  if (times.empty()) return {};
  const auto middle = times.begin() + (std::ssize(times) - 1) / 2;
  std::ranges::nth_element(times, middle);
  return *middle;
}

bool is_brisk(Keys keys) {
  std::vector<Duration> gaps;
  for (std::size_t i = 1; i < keys.size(); ++i) gaps.push_back(keys[i]->press.time - keys[i - 1]->press.time);
  return median_of(std::move(gaps)) <= slowest_brisk_pace;
}

std::u32string characters_of(Keys keys) {
  std::u32string characters;
  for (const Stroke* key : keys) {
    if (key->press.character != 0) characters += lower_case(key->press.character);
  }
  return characters;
}

bool has_other_than(std::u32string_view characters, std::u32string_view these) {
  return characters.find_first_not_of(these) != std::u32string_view::npos;
}

// Games keep to the digits and to the letters under the left hand.
bool looks_like_words(std::u32string_view characters) {
  std::u32string letters(characters);
  std::erase_if(letters, [](char32_t character) { return !is_letter(character); });
  const bool has_vowel = has_other_than(letters, U"bcdfghjklmnpqrstvwxz");
  return has_vowel && letters.size() >= 3 && 2 * letters.size() >= characters.size() &&
         has_other_than(letters, letters.size() == 3 ? U"wasdqerfzxcv" : U"wasdqerf");
}

bool is_text(Keys keys) {
  const std::u32string characters = characters_of(keys);
  if (characters.empty()) return false;
  if (std::ranges::any_of(characters, is_accent)) return true;
  const bool is_entered = keys.back()->press.key == Key::Enter;
  if (std::ranges::all_of(keys, &Stroke::is_in_play)) {
    if (is_entered) return looks_like_words(characters) || (is_brisk(keys) && has_other_than(characters, U"wasd "));
    return characters.size() > 3 && is_brisk(keys) && looks_like_words(characters);
  }
  if (looks_like_words(characters)) return true;
  if (keys.size() == 1 || !is_brisk(keys)) return false;
  if (is_entered) return true;
  if (characters.size() > 2 && !has_other_than(characters, characters.substr(0, 1))) return false;
  return has_other_than(characters, U"wasdqe 0123456789") || !has_other_than(characters, U"0123456789");
}

// Calls `visit` for each stretch between the cuts.
template <typename Cut, typename Visit>
void for_each_stretch(Keys keys, Cut is_cut_between, Visit visit) {
  for (std::size_t start = 0, end = 1; end <= keys.size(); ++end) {
    if (end < keys.size() && !is_cut_between(*keys[end - 1], *keys[end])) continue;
    visit(keys.subspan(start, end - start));
    start = end;
  }
}

// All from the first burst of text to the last is text. The key that opens a game's chat comes before that.
void mark_run(Keys run) {
  auto first = run.end();
  auto last = run.begin();
  const auto take = [&](Keys keys) {
    const bool goes_on = first != run.end() && keys.size() > 1 && is_brisk(keys) && !keys.front()->is_in_play;
    if (!goes_on && !is_text(keys)) return;
    first = std::min(first, run.begin() + (keys.data() - run.data()));
    last = std::max(last, run.begin() + (keys.data() - run.data()) + std::ssize(keys));
  };
  if (!is_brisk(run)) take(run);
  for_each_stretch(
      run, [](const Stroke& one, const Stroke& next) { return next.press.time - one.end > longest_pause_in_burst; },
      take);
  if (first == run.end()) return;
  while (last != run.end() && (*last)->press.character == 0) ++last;
  for (Stroke* key : Keys(first, last)) key->is_typed = true;
}

// A key that stays down much longer than those round it is no letter of theirs.
void mark_run_but_for_holds(Keys run) {
  std::vector<Duration> holds;
  for (const Stroke* key : run) holds.push_back(key->held());
  const Duration longest = std::max(longest_quick_tap, 2 * median_of(std::move(holds)));
  // Unless it is in the middle of a word.
  const auto is_hold = [&](const Stroke* key) { return key->held() > longest && steers(key->press.key); };
  while (!run.empty() && is_hold(run.front()) && (run.size() == 1 || !is_brisk(run.first(2)))) run = run.subspan(1);
  while (!run.empty() && is_hold(run.back())) run = run.first(run.size() - 1);
  mark_run(run);
}

}  // namespace

void mark_typing(std::span<Stroke> strokes) {
  std::vector<Stroke*> run;
  const auto end_run = [&run] {
    mark_run_but_for_holds(run);
    run.clear();
  };
  for (Stroke& stroke : strokes) {
    const Key key = stroke.press.key;
    if (is_modifier(key)) continue;
    const bool can_be_typed = !stroke.is_of_mouse() && !stroke.is_shortcut && stroke.held() <= longest_tap;
    if (!can_be_typed || (!run.empty() && stroke.press.time - run.back()->end > longest_pause_in_text)) end_run();
    const bool edits = !run.empty() && (key == Key::Backspace || key == Key::Enter);
    if (can_be_typed && (stroke.press.character != 0 || edits)) run.push_back(&stroke);
    if (stroke.press.character == 0 && key != Key::Backspace) end_run();
  }
  end_run();
}

}  // namespace sindarin::recorder
