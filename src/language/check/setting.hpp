#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "language/syntax/tree.hpp"
#include "language/types/value.hpp"

namespace sindarin {

// A variable that the macro's user can change, and the script cannot.
struct Setting {
  tree::NodeId node = 0;  // Of its name.
  std::string name;
  std::string label;
  Value first;
  bool is_check_box = false;
  std::int64_t least = INT64_MIN;
  std::int64_t most = INT64_MAX;

  // Both throw a Failure that names the setting, unless the value is of its type and in its range.
  void require_fit(const Value& value) const;
  // From a user's text, in which a String and keys need no quotes, and a list of numbers no brackets.
  [[nodiscard]] Value read(std::string_view text) const;
};

// The reverse of Setting::read.
std::string setting_text(const Value& value);

// The value that the expression spells out, if it is one that a setting can have.
std::optional<Value> written_value(const tree::Expression& expression, const Source& source);

}  // namespace sindarin
