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

struct Form;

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

  std::vector<Type> others;              // That it takes as well.
  Type holds = Type::AnyValue;           // What a list or a map in it must hold.
  bool shows_anything = false;           // Any value in it becomes text.
  const Form* form = nullptr;            // If what is in it always has that one.
  std::vector<std::string> suggestions;  // For a String that is written out.

  [[nodiscard]] bool takes(Type given) const;
  [[nodiscard]] bool takes_decimals() const;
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
  Maps,
  Dates,
  Outside,
  Rooms,
  Tests,
  Own,
};
Message name_of(Shelf shelf);

// What a declaration makes.
enum class Holder : std::uint8_t { Variable, Persistent, Field };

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

  // Values that are written out part by part.
  enum class Writing : std::uint8_t {
    Plain,
    Items,  // Of a list or a map.
    Entry,
    Fields,    // Each prefix is the name of one.
    Template,  // A text with values in it.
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

  Writing writing = Writing::Plain;
  std::size_t unnamed = 0;         // How many fields go by their position, as long as none is left out.
  std::optional<Holder> declares;  // Then its second slot has the type.
  bool keeps_decimals = false;     // It gives a Decimal if it is given one, and otherwise a Number.
  bool can_be_assigned = false;
  Message title;  // In a palette, if its sentence would not do.

  // `text` is like "wait until {awaited}{ timeout |limit}": each blank names a role, and is optional if it has a
  // prefix.
  static Form from_template(Use use, Shelf shelf, std::string_view text, Wording sentence);
  // After all its code so far.
  void add_slot(Slot slot);
  // With those pieces of code in its slots. An empty one leaves an optional slot out.
  [[nodiscard]] std::string fill(const std::vector<std::string>& pieces) const;
  // `image("...")` and `{a, b}`, which are offered as fixed values.
  [[nodiscard]] bool is_picture() const { return !slots.empty() && slots.front().kind == Slot::Kind::Picture; }
  [[nodiscard]] bool is_list_of_items() const { return writing == Writing::Items; }
  // The language's own word for it: "click", "wait until", "find_like". Empty if it has only signs.
  [[nodiscard]] std::string keyword() const;
};

// One that no table knows is labelled with its name.
Slot slot_for(std::string_view role);
// The same, for a declaration that knows the type better.
Slot slot_for(std::string_view role, Type type);
// For what is stored in a variable of that type.
void give_type(Slot& slot, Type type);
// "number", "list of pictures"
Message plain_name_of(Type type);
// The same, from the name of a type that may be another process's.
Message plain_name_of(std::string_view type);

// Whether a value of the first type may stand where the second is asked for.
bool suits(Type given, Type wanted);
// The items of a list, or the values of a map.
inline Type held_by(Type type) {
  return is_map(type) ? value_of(type) : item_of(type);
}

}  // namespace sindarin::steps
