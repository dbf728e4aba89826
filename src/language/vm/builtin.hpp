// What is known of a built-in function. Checking, compiling, `help` and the reference page all follow from it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics/diagnostic.hpp"
#include "base/values/random.hpp"
#include "language/vm/bytecode.hpp"

namespace sindarin {

// What the machine's owner gives to the built-ins that need more than their arguments. Defined in runtime/.
class Host;
class Patterns;

// What the built-ins of one run share.
struct Workspace {
  Random random;
  // Roughly how many bytes have been gone through in this slice. It is what makes many short calls look for a stop.
  std::size_t effort = 0;
  std::shared_ptr<Patterns> patterns;  // Made at first use.
};

struct BuiltinFrame {
  Registers registers;
  const BuiltinCall& call;
  Workspace& workspace;
  Host* host = nullptr;
};

// The heading that the reference shows it under, and nothing more.
enum class Group : std::uint8_t {
  Numbers,
  Text,
  Lists,
  Maps,
  Time,
  InputState,
  Screen,
  Windows,
  Outside,
  Rooms,
  Tests
};

// `check` tells someone who has downloaded a script of the last three.
enum class Effect : std::uint8_t { None, ChangesState, StartsProgram, WritesFile, ReadsClipboard };

// When a waiting condition that calls it must be looked at again, besides when a variable may have changed.
enum class LookAgain : std::uint8_t {
  Never,             // Only the script can change its result, as with any that needs no host.
  WhenPixelsChange,  // It reads nothing else that changes.
  Often,
};

// What it does with the file that its first String names, from which `export` knows what to gather.
enum class PathUse : std::uint8_t {
  None,
  Loads,  // A part of the macro, which is looked for as a called script is.
  Reads,  // The user's data.
  Writes,
  Runs,
};

// An exported program carries it only if the macro has a use for it.
enum class Needs : std::uint8_t { Nothing, Tesseract };

// For one that opens the file which its first argument names. Such a call is in force in tests, and a file named by a
// literal is checked before the run.
using FileCheck = std::vector<Diagnostic> (*)(const std::filesystem::path& path, const std::string& text);

// An argument, as far as it is known before the run.
struct KnownArgument {
  Type type;
  const std::string* text = nullptr;  // If it is written out in quotes.
};

// What the types of a C++ signature cannot say. It throws a Failure, which becomes an error at that argument, and is
// asked only when every type is known.
struct ArgumentCheck {
  std::size_t position = 0;
  void (*judge)(std::span<const KnownArgument> arguments) = nullptr;
};

struct BuiltinParameter {
  enum class Count : std::uint8_t { One, Optional, Rest };
  std::string_view name;
  Type type;
  Count count = Count::One;
};

struct Builtin {
  std::string_view name;
  std::vector<BuiltinParameter> parameters;
  Type result = Type::Nothing;
  Phrase<0> help;
  std::string_view example;
  Group group = Group::Numbers;
  bool is_variant = false;  // The one before it, for other types.

  Effect effect = Effect::None;
  LookAgain look_again = LookAgain::Never;
  PathUse path_use = PathUse::None;
  Needs needs = Needs::Nothing;
  std::optional<Op> instruction;  // That does the same for one or two operands, in b and c.
  FileCheck check_file = nullptr;
  std::vector<ArgumentCheck> argument_checks;
  bool needs_host = false;
  void (*run)(const BuiltinFrame&) = nullptr;

  [[nodiscard]] std::size_t path_position() const {
    return static_cast<std::size_t>(std::ranges::find(parameters, Type::String, &BuiltinParameter::type) -
                                    parameters.begin());
  }
  // One named ".title" is not called by name, but read as that component of its only argument.
  [[nodiscard]] bool is_component() const { return name.starts_with('.'); }
};

// What a script can read as `value.name`.
struct ComponentFacts {
  std::string_view name;
  Type type;
  const Builtin* reader = nullptr;  // Null if it is a part of the value itself, such as a field.
};
// The value's own parts come first.
std::vector<ComponentFacts> components_of(Type whole, std::span<const Builtin> builtins);

// One way to call it: with none of its optional arguments, with the first, with the first two, and so on.
struct Form {
  const Builtin* builtin;
  std::vector<BuiltinParameter> parameters;

  [[nodiscard]] bool takes(std::size_t arguments) const;
};

// The shortest first.
std::vector<Form> forms_of(const Builtin& builtin);

// "substring(String text, Number start, Number count)"
std::string to_text(const Form& form);

}  // namespace sindarin
