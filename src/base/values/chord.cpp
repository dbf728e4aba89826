#include "base/values/chord.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace sindarin {

bool Chord::contains(Key key) const {
  return std::ranges::find(keys_, key) != keys_.end();
}

Chord operator+(Chord left, const Chord& right) {
  for (const Key key : right.keys_) {
    if (left.contains(key)) continue;
    left.keys_.insert(is_modifier(key) ? std::ranges::find_if_not(left.keys_, is_modifier) : left.keys_.end(), key);
  }
  return left;
}

Chord operator-(Chord left, const Chord& right) {
  std::erase_if(left.keys_, [&right](Key key) { return right.contains(key); });
  return left;
}

bool operator==(const Chord& left, const Chord& right) {
  return std::ranges::is_permutation(left.keys_, right.keys_);
}

std::string to_text(const Chord& chord) {
  std::string text;
  for (const Key key : chord.keys()) add_to_list(text, "'" + key_name(key) + "'", "+");
  return text;
}

std::optional<Chord> parse_chord(std::string_view text) {
  Chord chord;
  for (text = trim(text); !text.empty();) {
    // A key's name may have a plus sign in it.
    const std::size_t quote = text.front() == '\'' ? text.find('\'', 2) : std::string_view::npos;
    std::size_t end = std::min(text.find('+', quote == std::string_view::npos ? 1 : quote), text.size());
    std::string_view name = trim(text.substr(0, end));
    if (quote == name.size() - 1) name = name.substr(1, quote - 1);
    if (!find_key(name) && end < text.size()) name = text.substr(0, ++end);
    const std::optional<Key> key = find_key(name);
    text = trim(text.substr(end));
    if (!key || text == "+" || (!text.empty() && text.front() != '+')) return std::nullopt;
    chord = std::move(chord) + Chord(*key);
    text = trim(text.substr(text.empty() ? 0 : 1));
  }
  return chord;
}

}  // namespace sindarin
