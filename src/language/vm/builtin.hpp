// A built-in function is one C++ function and one line that declares it. Its types are read from the C++ signature, and
// checking, `help` and the reference page all follow from that line.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "base/diagnostics/diagnostic.hpp"
#include "base/values/random.hpp"
#include "language/vm/bytecode.hpp"

namespace sindarin {

// What the machine's owner gives to the built-ins that need more than their arguments. Defined in runtime/.
class Host;
class Library;

// What the built-ins of one run share.
struct Workspace {
  Random random;
  // Roughly how many bytes have been gone through in this slice. It is what makes many short calls look for a stop.
  std::size_t effort = 0;
};

struct BuiltinFrame {
  Registers registers;
  const BuiltinCall& call;
  Workspace& workspace;
  Host* host = nullptr;
};

enum class Group : std::uint8_t { Numbers, Text, Lists, Time, InputState, Screen, Windows, Outside, Rooms, Tests };
// `check` tells someone who has downloaded a script of the last three.
enum class Effect : std::uint8_t { None, ChangesState, StartsProgram, WritesFile, ReadsClipboard };

// The part of a declaration that is written by hand. A further form of a function has only its name and parameters.
struct BuiltinText {
  std::string_view name;
  std::string_view parameter_names;  // "text, start, count"
  Phrase<0> help;
  std::string_view example;
  Effect effect = Effect::None;
  std::optional<Op> instruction;  // That does the same for one or two operands, in b and c.
  // For one that opens the file which its first argument names. Such a call is in force in tests, and a file named by a
  // literal is checked before the run.
  std::vector<Diagnostic> (*check_file)(Library&, const std::filesystem::path&) = nullptr;
};

struct Builtin : BuiltinText {
  Group group = Group::Numbers;
  std::vector<Type> parameters;
  Type result = Type::Nothing;
  bool needs_host = false;
  void (*run)(const BuiltinFrame&) = nullptr;
};

// Those that need no host.
std::vector<Builtin> pure_builtins();

// Parameter and result types beyond std::int64_t, std::string_view, Color, Point, Region, Chord and SharedImage.
namespace native {

struct Text {
  const Shared& shared;
};

// A String that is refused if it is longer than a name, a title or a path can be.
struct Name : std::string_view {};
template <Type ListType>
struct List {
  Shared shared;
};
using AnyList = List<Type::AnyList>;
using TextList = List<Type::StringList>;
template <Type Kind>
struct Any {
  Registers place;
  Type type;
};
using Item = Any<Type::AnyItem>;
using AnyValue = Any<Type::AnyValue>;
// Each is held to the limit of a Name.
struct PrintedRest {
  std::vector<std::string> texts;
};
// A String that the host will store when it has it.
struct LaterText {};

template <typename Native>
inline constexpr Type type_for = Type::Nothing;
template <>
inline constexpr Type type_for<std::int64_t> = Type::Number;
template <>
inline constexpr Type type_for<bool> = Type::Number;
template <>
inline constexpr Type type_for<std::string_view> = Type::String;
template <>
inline constexpr Type type_for<std::string> = Type::String;
template <>
inline constexpr Type type_for<Text> = Type::String;
template <>
inline constexpr Type type_for<Name> = Type::String;
template <>
inline constexpr Type type_for<LaterText> = Type::String;
template <>
inline constexpr Type type_for<Point> = Type::Location;
template <>
inline constexpr Type type_for<Color> = Type::Color;
template <>
inline constexpr Type type_for<Chord> = Type::Macrokey;
template <>
inline constexpr Type type_for<Region> = Type::Region;
template <>
inline constexpr Type type_for<SharedImage> = Type::Image;
template <>
inline constexpr Type type_for<PrintedRest> = Type::AnyValues;
template <Type Kind>
inline constexpr Type type_for<List<Kind>> = Kind;
template <Type Kind>
inline constexpr Type type_for<Any<Kind>> = Kind;

PrintedRest print_rest(const BuiltinFrame& frame, std::size_t first);

template <typename Native>
decltype(auto) argument(const BuiltinFrame& frame, [[maybe_unused]] std::size_t position) {
  if constexpr (std::is_same_v<Native, Workspace>) {
    return (frame.workspace);
  } else if constexpr (std::is_same_v<Native, Host>) {
    return (*frame.host);
  } else if constexpr (std::is_same_v<Native, PrintedRest>) {
    return print_rest(frame, position);
  } else {
    const Register operand = frame.call.operands[position];
    [[maybe_unused]] const auto [n, o] = frame.registers;
    [[maybe_unused]] const std::int32_t i = operand.index;
    if constexpr (std::is_same_v<Native, std::int64_t>)
      return +n[i];  // By value.
    else if constexpr (std::is_same_v<Native, std::string_view>)
      return o[i].text();
    else if constexpr (std::is_same_v<Native, Name>)
      return Name{checked_name(o[i].text())};
    else if constexpr (std::is_same_v<Native, Color>)
      return Color::unpack(n[i]);
    else if constexpr (std::is_same_v<Native, Point>)
      return Point{n[i], n[i + 1]};
    else if constexpr (std::is_same_v<Native, Region>)
      return Region{n[i], n[i + 1], n[i + 2], n[i + 3]};
    else if constexpr (std::is_same_v<Native, Chord>)
      return o[i].chord();
    else if constexpr (std::is_same_v<Native, SharedImage>)
      return o[i].image();
    else if constexpr (requires { &Native::place; })
      return Native{frame.registers.from(operand), operand.type};
    else
      return Native{o[i]};
  }
}

template <typename Native>
void give(const BuiltinFrame& frame, const Native& result) {
  const std::int32_t i = frame.call.result.index;
  if constexpr (type_for<Native> == Type::Number)
    frame.registers.numbers[i] = result;
  else if constexpr (std::is_convertible_v<Native, std::string_view>)
    frame.registers.objects[i].set_text(result);
  else if constexpr (requires { result.shared; })
    frame.registers.objects[i] = result.shared;
  else if constexpr (std::is_same_v<Native, Region>)
    std::ranges::copy(std::array{result.x, result.y, result.width, result.height}, frame.registers.numbers + i);
  else if constexpr (!std::is_same_v<Native, LaterText>)
    frame.registers.from(frame.call.result).write(result);
}

template <typename Function>
struct Signature;

// A Workspace& or a Host& may come first.
template <typename Result, typename... Natives>
struct Signature<Result (*)(Natives...)> {
  static constexpr bool needs_host = (std::is_same_v<Natives, Host&> || ...);
  static constexpr std::size_t skipped = needs_host || (std::is_same_v<Natives, Workspace&> || ...) ? 1 : 0;
  static constexpr Type result = type_for<Result>;

  static std::vector<Type> parameters() {
    std::vector<Type> types = {type_for<std::remove_cvref_t<Natives>>...};
    std::erase(types, Type::Nothing);
    return types;
  }

  template <auto Function>
  static void run(const BuiltinFrame& frame) {
    [&]<std::size_t... Position>(std::index_sequence<Position...>) {
      if constexpr (std::is_void_v<Result>) {
        Function(argument<std::remove_cvref_t<Natives>>(frame, Position - skipped)...);
      } else {
        give(frame, Function(argument<std::remove_cvref_t<Natives>>(frame, Position - skipped)...));
      }
    }(std::index_sequence_for<Natives...>());
  }
};

}  // namespace native

// Adds declarations to a list, all in one group.
class Declarations {
 public:
  Declarations(std::vector<Builtin>& builtins, Group group) : builtins_(builtins), group_(group) {}

  template <auto Function>
  void add(const BuiltinText& text) const {
    using Signature = native::Signature<decltype(Function)>;
    const Effect effect = text.example.empty() ? builtins_.back().effect : text.effect;
    builtins_.push_back({text, group_, Signature::parameters(), Signature::result, Signature::needs_host,
                         &Signature::template run<Function>});
    builtins_.back().effect = effect;
  }

 private:
  std::vector<Builtin>& builtins_;
  Group group_;
};

void declare_number_builtins(const Declarations& declare);
void declare_text_builtins(const Declarations& declare);
void declare_list_builtins(const Declarations& declare);

// "substring(String text, Number start, Number count)"
std::string form_of(const Builtin& builtin);

}  // namespace sindarin
