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

}  // namespace sindarin
