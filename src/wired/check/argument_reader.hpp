// Internal to wired/.
#pragma once

#include "wired/check/room.hpp"

namespace sindarin::wired {

// Reads the arguments of one box or item, and reports those that are unknown, repeated, missing or of the wrong kind.
// What is absent or faulty comes out as nothing.
class ArgumentReader {
 public:
  ArgumentReader(Room& room, const Call& call, const std::vector<std::string_view>& known,
                 const std::vector<std::string_view>& required);

  [[nodiscard]] bool has(std::string_view name) const { return call_.find(name) != nullptr; }
  // The argument's value, or else the call's name.
  [[nodiscard]] Span span_of(std::string_view name) const;
  void report(std::string_view name, Message message, Message hint = {}) const {
    room_.errors.add(span_of(name), std::move(message), std::move(hint));
  }

  [[nodiscard]] const Value* of_kind(std::string_view name, Value::Kind kind, const Message& wanted) const;
  // A word, or any text in quotes.
  [[nodiscard]] const Value* word(std::string_view name, const Message& wanted) const;
  [[nodiscard]] std::optional<Int> integer(std::string_view name, Int least = INT64_MIN, Int most = INT64_MAX) const;
  [[nodiscard]] std::optional<Duration> duration(std::string_view name) const;
  [[nodiscard]] std::optional<std::size_t> choice(std::string_view name, std::span<const Choice> choices) const;
  [[nodiscard]] bool flag(std::string_view name, bool if_absent = false) const;
  [[nodiscard]] Region area(std::string_view name) const;
  // As an area of one tile.
  [[nodiscard]] Region tile(std::string_view name) const;
  [[nodiscard]] std::vector<std::uint32_t> furni(std::string_view name) const;
  // `scope_name` is the argument that settles a name which two scopes have.
  [[nodiscard]] std::optional<VariableId> variable(std::string_view name, std::string_view scope_name) const;

 private:
  [[nodiscard]] std::vector<Int> numbers(std::string_view name, std::size_t count, const Message& wanted) const;
  void require_on_floor(std::string_view name, const Region& area) const;

  Room& room_;
  const Call& call_;
};

// Reports a name that is taken, or that could not be told from others.
void declare_name(Room& room, Scopes& names, const Item& item, std::size_t index);

// "add, subtract, multiply"
std::string names_of(std::span<const Choice> choices);

}  // namespace sindarin::wired
