// The language's reference, as `sindarin help` shows it. The commands' entries come from their declarations.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace sindarin {

struct Topic {
  enum class Kind : std::uint8_t { Command, Function, Statement, Type, Other };

  Kind kind;
  std::vector<std::string_view> names;  // The main one first.
  std::string form;                     // A line for each.
  Message text;
  std::string_view example;

  [[nodiscard]] std::string_view first_form() const { return std::string_view(form).substr(0, form.find('\n')); }
};

const std::vector<Topic>& reference_topics();
// Those that go by that name, in any case.
std::vector<Topic> topics_named(std::string_view name);
// For a word that names none: `wait` for "hours", or to_json and from_json for "json".
std::vector<Topic> topics_about(std::string_view word);

}  // namespace sindarin
