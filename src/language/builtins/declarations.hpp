// A built-in function is one C++ function and one line that declares it. Its types, and which of its arguments are
// optional, are read from the C++ signature.
#pragma once

#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "language/builtins/native.hpp"
#include "language/vm/builtin.hpp"

namespace sindarin {
namespace native {

// Takes a call's operands in order.
class Arguments {
 public:
  Arguments(const BuiltinFrame& frame, std::size_t required)
      : frame_(frame), optionals_left_(frame.call.operands.size() - required) {}

  template <typename Native>
  decltype(auto) take() {
    return Mapping<Native>::read(frame_.registers, frame_.call.operands[next_++]);
  }
  template <typename Native>
  std::optional<Native> take_optional() {
    if (optionals_left_ == 0) return std::nullopt;
    --optionals_left_;
    return take<Native>();
  }
  PrintedRest take_rest();
  [[nodiscard]] const BuiltinFrame& frame() const { return frame_; }

 private:
  const BuiltinFrame& frame_;
  std::size_t optionals_left_;
  std::size_t next_ = 0;
};

// What one parameter of the C++ function is to a script. A Workspace& or a Host& is nothing to it.
template <typename Native>
struct Parameter {
  static constexpr std::optional<BuiltinParameter::Count> count = BuiltinParameter::Count::One;
  static Type type() { return Mapping<Native>::type(); }
  static decltype(auto) take(Arguments& arguments) { return arguments.take<Native>(); }
};

template <typename Native>
struct Parameter<std::optional<Native>> : Parameter<Native> {
  static constexpr std::optional<BuiltinParameter::Count> count = BuiltinParameter::Count::Optional;
  static std::optional<Native> take(Arguments& arguments) { return arguments.take_optional<Native>(); }
};

template <>
struct Parameter<PrintedRest> : MappingOf<Type::AnyValue> {
  static constexpr std::optional<BuiltinParameter::Count> count = BuiltinParameter::Count::Rest;
  static PrintedRest take(Arguments& arguments) { return arguments.take_rest(); }
};

template <>
struct Parameter<Workspace> : MappingOf<Type::Nothing> {
  static constexpr std::optional<BuiltinParameter::Count> count{};
  static Workspace& take(Arguments& arguments) { return arguments.frame().workspace; }
};

template <>
struct Parameter<Host> : MappingOf<Type::Nothing> {
  static constexpr std::optional<BuiltinParameter::Count> count{};
  static Host& take(Arguments& arguments) { return *arguments.frame().host; }
};

// What the C++ signature says.
struct Signature {
  std::vector<std::pair<Type, std::optional<BuiltinParameter::Count>>> parameters;
  Type result;
  bool needs_host;
  void (*run)(const BuiltinFrame&);
};

template <auto Function, typename Result, typename... Natives>
struct Call {
  static void run(const BuiltinFrame& frame) {
    [[maybe_unused]] Arguments arguments(
        frame, (0U + ... + (Parameter<Natives>::count == BuiltinParameter::Count::One ? 1U : 0U)));
    // Braces, since only they take the arguments from left to right.
    Call{frame, Parameter<Natives>::take(arguments)...};
  }

  template <typename... Values>
  explicit Call([[maybe_unused]] const BuiltinFrame& frame, Values&&... values) {
    if constexpr (std::is_void_v<Result>) {
      Function(std::forward<Values>(values)...);
    } else {
      Mapping<Result>::write(frame.registers, frame.call.result, Function(std::forward<Values>(values)...));
    }
  }
};

template <auto Function, typename Result, typename... Natives>
Signature signature_of(Result (* /*function*/)(Natives...)) {
  return {.parameters = {{Parameter<std::remove_cvref_t<Natives>>::type(),
                          Parameter<std::remove_cvref_t<Natives>>::count}...},
          .result = Mapping<Result>::type(),
          .needs_host = (std::is_same_v<Natives, Host&> || ...),
          .run = &Call<Function, Result, std::remove_cvref_t<Natives>...>::run};
}

}  // namespace native

// The part of a declaration that every built-in has.
struct BuiltinText {
  std::string_view name;
  std::string_view parameter_names;  // "text, start, count"
  Phrase<0> help;
  std::string_view example;
};

// Adds declarations to a list, all in one group.
class Declarations {
 public:
  Declarations(std::vector<Builtin>& builtins, Group group) : builtins_(builtins), group_(group) {}

  // Several functions are one built-in for different types. Each of the `traits` is an Effect, a LookAgain, a
  // PathUse, a Needs, an Op, a FileCheck or an ArgumentCheck.
  template <auto... Functions, typename... Traits>
  void add(const BuiltinText& text, Traits... traits) const {
    bool is_variant = false;
    for (const native::Signature& signature : {native::signature_of<Functions>(Functions)...}) {
      add_one(text, signature, std::exchange(is_variant, true));
      (set(builtins_.back(), traits), ...);
    }
  }

  // The built-in that was declared last, for other types and with other names for its parameters.
  template <auto Function>
  void add_variant(std::string_view parameter_names) const {
    add_variant(parameter_names, native::signature_of<Function>(Function));
  }

 private:
  void add_one(const BuiltinText& text, const native::Signature& signature, bool is_variant) const;
  void add_variant(std::string_view parameter_names, const native::Signature& signature) const;
  static void set(Builtin& builtin, Effect effect) { builtin.effect = effect; }
  static void set(Builtin& builtin, LookAgain when) { builtin.look_again = when; }
  static void set(Builtin& builtin, PathUse use) { builtin.path_use = use; }
  static void set(Builtin& builtin, Needs needs) { builtin.needs = needs; }
  static void set(Builtin& builtin, Op instruction) { builtin.instruction = instruction; }
  static void set(Builtin& builtin, FileCheck check) { builtin.check_file = check; }
  static void set(Builtin& builtin, ArgumentCheck check) { builtin.argument_checks.push_back(check); }

  std::vector<Builtin>& builtins_;
  Group group_;
};

void declare_number_builtins(const Declarations& declare);
void declare_decimal_builtins(const Declarations& declare);
void declare_text_builtins(const Declarations& declare);
void declare_pattern_builtins(const Declarations& declare);
void declare_list_builtins(const Declarations& declare);
void declare_ordering_builtins(const Declarations& declare);
void declare_map_builtins(const Declarations& declare);
void declare_moment_builtins(const Declarations& declare);
void declare_json_builtins(const Declarations& declare);

}  // namespace sindarin
