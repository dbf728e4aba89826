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
  const auto key_called = [](std::string_view name) {
    const bool has_quotes = name.size() > 2 && name.front() == '\'' && name.back() == '\'';
    return name.size() > 100 ? std::nullopt : find_key(has_quotes ? name.substr(1, name.size() - 2) : name);
  };
  Chord chord;
  for (text = trim(text); !text.empty();) {
    // A name may have a plus sign in it, so one that fails is tried up to the next.
    std::size_t end = std::min(text.find('+', 1), text.size());
    std::optional<Key> key = key_called(trim(text.substr(0, end)));
    if (!key && end < text.size())
      key = key_called(trim(text.substr(0, end = std::min(text.find('+', end + 1), text.size()))));
    if (!key || end + 1 == text.size()) return std::nullopt;
    chord = std::move(chord) + Chord(*key);
    text = trim(text.substr(std::min(end + 1, text.size())));
  }
  return chord;
}

}  // namespace sindarin
