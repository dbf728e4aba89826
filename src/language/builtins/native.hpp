// The C++ types that a built-in function can take and give, and how each is held in registers.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/values/color.hpp"
#include "base/values/decimal.hpp"
#include "base/values/geometry.hpp"
#include "base/values/local_time.hpp"
#include "language/types/registers.hpp"

namespace sindarin::native {

struct Text {
  const Shared& shared;
};

struct NewText {
  Shared shared;
};

// A String that is refused if it is longer than a name, a title or a path can be.
struct Name : std::string_view {};

// A list of the type that `Item` stands for.
template <typename Item>
struct List {
  Shared shared;
};
using TextList = List<std::string>;

template <const Type& Kind>
struct AnyObject {
  Shared shared;
};
using AnyList = AnyObject<Type::AnyList>;
using AnyMap = AnyObject<Type::AnyMap>;
using AnyRecord = AnyObject<Type::AnyRecord>;
using AnyKeys = AnyObject<Type::AnyKeys>;

template <const Type& Kind>
struct Any {
  Registers place;
  Type type;
};
using Item = Any<Type::AnyItem>;
using MapKey = Any<Type::AnyKey>;
using AnyValue = Any<Type::AnyValue>;

// The rest of the arguments, as they print. Each is held to the limit of a Name.
struct PrintedRest {
  std::vector<std::string> texts;
};

// A result that the host will store when it has it.
template <typename Native>
struct Later {};

// Each has `type`, `read` if it can be an argument, and `write` if it can be a result.
template <typename Native>
struct Mapping;

template <const Type& Which>
struct MappingOf {
  static Type type() { return Which; }
};

template <>
struct Mapping<void> : MappingOf<Type::Nothing> {};

template <>
struct Mapping<std::int64_t> : MappingOf<Type::Number> {
  static std::int64_t read(Registers frame, Register at) { return frame.numbers[at.index]; }
  static void write(Registers frame, Register at, std::int64_t number) { frame.numbers[at.index] = number; }
};

template <>
struct Mapping<bool> : MappingOf<Type::Number> {
  static void write(Registers frame, Register at, bool truth) { frame.numbers[at.index] = truth ? 1 : 0; }
};

template <>
struct Mapping<Decimal> : MappingOf<Type::Decimal> {
  static Decimal read(Registers frame, Register at) { return {frame.numbers[at.index]}; }
  static void write(Registers frame, Register at, Decimal value) { frame.numbers[at.index] = value.millionths; }
};

template <>
struct Mapping<LocalTime> : MappingOf<Type::Moment> {
  static LocalTime read(Registers frame, Register at) {
    return LocalTime(std::chrono::seconds(frame.numbers[at.index]));
  }
  static void write(Registers frame, Register at, LocalTime time) {
    frame.numbers[at.index] = time.time_since_epoch().count();
  }
};

template <>
struct Mapping<std::string_view> : MappingOf<Type::String> {
  static std::string_view read(Registers frame, Register at) { return frame.objects[at.index].text(); }
  static void write(Registers frame, Register at, std::string_view text) { frame.objects[at.index].set_text(text); }
};

template <>
struct Mapping<std::string> : Mapping<std::string_view> {};

template <>
struct Mapping<Text> : MappingOf<Type::String> {
  static Text read(Registers frame, Register at) { return {frame.objects[at.index]}; }
};

template <>
struct Mapping<Name> : MappingOf<Type::String> {
  static Name read(Registers frame, Register at) { return {checked_name(frame.objects[at.index].text())}; }
};

template <typename Native>
struct Mapping<Later<Native>> {
  static Type type() { return Mapping<Native>::type(); }
  static void write(Registers /*frame*/, Register /*at*/, Later<Native> /*result*/) {}
};

template <>
struct Mapping<Point> : MappingOf<Type::Location> {
  static Point read(Registers frame, Register at) { return {frame.numbers[at.index], frame.numbers[at.index + 1]}; }
  static void write(Registers frame, Register at, Point point) {
    std::ranges::copy(std::array{point.x, point.y}, frame.numbers + at.index);
  }
};

template <>
struct Mapping<Color> : MappingOf<Type::Color> {
  static Color read(Registers frame, Register at) { return Color::unpack(frame.numbers[at.index]); }
  static void write(Registers frame, Register at, Color color) { frame.numbers[at.index] = color.packed(); }
};

template <>
struct Mapping<Region> : MappingOf<Type::Region> {
  static Region read(Registers frame, Register at) {
    const std::int64_t* const n = frame.numbers + at.index;
    return {n[0], n[1], n[2], n[3]};
  }
  static void write(Registers frame, Register at, const Region& region) {
    std::ranges::copy(std::array{region.x, region.y, region.width, region.height}, frame.numbers + at.index);
  }
};

template <>
struct Mapping<Chord> : MappingOf<Type::Macrokey> {
  static const Chord& read(Registers frame, Register at) { return frame.objects[at.index].chord(); }
};

template <>
struct Mapping<SharedImage> : MappingOf<Type::Image> {
  static const SharedImage& read(Registers frame, Register at) { return frame.objects[at.index].image(); }
  static void write(Registers frame, Register at, SharedImage image) {
    frame.objects[at.index] = Shared::make_image(std::move(image));
  }
};

template <>
struct Mapping<WindowValue> : MappingOf<Type::Window> {
  static const WindowValue& read(Registers frame, Register at) { return frame.objects[at.index].window(); }
  static void write(Registers frame, Register at, WindowValue window) {
    frame.objects[at.index] = Shared::make_window(std::move(window));
  }
};

template <typename Native>
struct ObjectMapping {
  static Native read(Registers frame, Register at) { return {frame.objects[at.index]}; }
  static void write(Registers frame, Register at, Native held) { frame.objects[at.index] = std::move(held.shared); }
};

template <>
struct Mapping<NewText> : MappingOf<Type::String>, ObjectMapping<NewText> {};

template <const Type& Kind>
struct Mapping<AnyObject<Kind>> : MappingOf<Kind>, ObjectMapping<AnyObject<Kind>> {};

template <typename Native>
struct Mapping<List<Native>> : ObjectMapping<List<Native>> {
  static Type type() { return list_of(Mapping<Native>::type()); }
};

template <const Type& Kind>
struct Mapping<Any<Kind>> : MappingOf<Kind> {
  static Any<Kind> read(Registers frame, Register at) { return {frame.from(at), at.type}; }
  static void write(Registers frame, Register at, Any<Kind> value) {
    frame.from(at).copy_from(value.place, at.type->layout);
  }
};

}  // namespace sindarin::native
