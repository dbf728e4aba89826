#pragma once

#include <string>
#include <vector>

#include "base/values/key.hpp"

namespace sindarin {

// A Macrokey's value: a set of keys, kept in the order in which they go down.
class Chord {
 public:
  Chord() = default;
  explicit Chord(Key key) : keys_{key} {}

  // Modifiers first, then the others, each group in written order.
  [[nodiscard]] const std::vector<Key>& keys() const { return keys_; }

  [[nodiscard]] bool contains(Key key) const;

  friend Chord operator+(Chord left, const Chord& right);
  friend Chord operator-(Chord left, const Chord& right);
  friend bool operator==(const Chord& left, const Chord& right);

 private:
  std::vector<Key> keys_;
};

// 'ctrl'+'f1'
std::string to_text(const Chord& chord);
// From that, or from Ctrl+F1.
std::optional<Chord> parse_chord(std::string_view text);

}  // namespace sindarin
