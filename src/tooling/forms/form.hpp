// A form is a piece of code with blanks in it, and the sentence that it is read as. The same form recognises that
// code in a script, shows it, asks for its blanks and writes it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tooling/forms/shape.hpp"

namespace sindarin::steps {

// A sentence with its blanks still in it. *These* mark a name of the script's own, and there are two kinds of
// alternatives. <is|is not> is a verb: in English as it is affirmed and denied, and in Spanish in the indicative and
// the subjunctive. [time|times] agrees with the number before it.
struct Wording : Message {
  Wording() = default;
  explicit Wording(Message text) : Message(std::move(text)) {}
  template <std::size_t Blanks>
  Wording(Phrase<Blanks> phrase)  // NOLINT(google-explicit-constructor): tables list phrases of any arity.
      : Message{.english = std::string(phrase.english), .spanish = std::string(phrase.spanish)} {}
};

struct Choice {
  std::string code;
  Wording words;
};

struct Slot {
  enum class Kind : std::uint8_t {
    Value,
    Condition,
    Duration,
    Amount,  // Of a duration, which may have decimals.
    Choice,
    Picture,  // These three are Strings: the path of a picture, of another file, and a part of a window's title.
    File,
    Title,
    Quoted,  // A String that must be written out.
    NewName,
    Task,
    Variable,  // That is given a value.
  };

  std::string role;  // Its name in a template or a declaration.
  Kind kind = Kind::Value;
  Type type = Type::AnyValue;
  Wording label;
  std::string usual;  // The code that it starts with. Empty if the user must give it.
  Wording clause;     // What the sentence gains if an optional one is there.
  std::vector<Choice> choices;
  bool is_optional = false;
  std::string prefix;                // The code that comes and goes with an optional one.
  std::optional<std::size_t> needs;  // Another, without which this one cannot be written.
  bool is_more = false;              // One more item, which is only offered once the one before is there.
  bool is_awaited = false;           // Spanish has a mood for a condition that is yet to come true.
  bool must_exist = false;           // A file that is a part of the macro.
  Tightness needed = Tightness::Or;
};

// The headings of a palette, in its order.
enum class Shelf : std::uint8_t {
  Triggers,
  Mouse,
  Keyboard,
  Waiting,
  Choices,
  Screen,
  Messages,
  Windows,
  Tasks,
  Variables,
  Logic,
  Numbers,
  Text,
  Lists,
  Outside,
  Rooms,
  Tests,
  Own,
};
Message name_of(Shelf shelf);

struct Form {
  enum class Use : std::uint8_t {
    Step,
    TopStep,  // It cannot be inside another.
    Branch,   // It goes on from the step before.
    Value,
    Condition,
    Duration,
    Action,  // A call, which is a step, and a value too if it has a result.
  };

  Use use = Use::Step;
  Shelf shelf = Shelf::Choices;
  Wording sentence;
  std::vector<std::string> code;  // Before each slot, and after the last.
  std::vector<Slot> slots;
  Type result = Type::Nothing;
  std::string block;    // What follows the code in a new step.
  std::string follows;  // For a branch, code of the kind that it goes on from.
  Message help;
  bool is_offered = true;  // Otherwise it is only recognised.
  Tightness tightness = Tightness::Whole;

  // `text` is like "wait until {awaited}{ timeout |limit}": each blank names a role, and is optional if it has a
  // prefix.
  static Form from_template(Use use, Shelf shelf, std::string_view text, Wording sentence);
  // After all its code so far.
  void add_slot(Slot slot);
  // With those pieces of code in its slots. An empty one leaves an optional slot out.
  [[nodiscard]] std::string fill(const std::vector<std::string>& pieces) const;
  // `image("...")` and `{a, b}`, which are offered as fixed values.
  [[nodiscard]] bool is_picture() const { return !slots.empty() && slots.front().kind == Slot::Kind::Picture; }
  [[nodiscard]] bool is_list_of_items() const { return code.front() == "{"; }
  // The language's own word for it: "click", "wait until", "find_like". Empty if it has only signs.
  [[nodiscard]] std::string keyword() const;
};

// One that no table knows is labelled with its name.
Slot slot_for(std::string_view role);
// The same, for a declaration that knows the type better.
Slot slot_for(std::string_view role, Type type);
// "number", "list of pictures"
Message plain_name_of(Type type);

}  // namespace sindarin::steps
