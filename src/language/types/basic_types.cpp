// The definition of each type that a script names by one word.
#include <array>

#include "base/text/text.hpp"
#include "base/values/color.hpp"
#include "base/values/decimal.hpp"
#include "base/values/font.hpp"
#include "base/values/geometry.hpp"
#include "base/values/local_time.hpp"
#include "language/types/messages.hpp"
#include "language/types/registers.hpp"
#include "language/types/type.hpp"

namespace sindarin {
namespace {

std::string_view bytes_of(const Image& image) {
  return {reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size() * sizeof(std::uint32_t)};
}

constexpr TypeDefinition number_type{
    .name = "Number",
    .print = [](std::string& text, Registers value) { add_to_text(text, std::to_string(*value.numbers)); },
    .help = msg::help_number,
    .example = "Number ore = 12, gold = ore * 5"};

constexpr TypeDefinition string_type{
    .name = "String",
    .layout = {.is_object = true},
    .print = [](std::string& text, Registers value) { add_to_text(text, value.objects->text()); },
    .make_first_value = [](Registers place) { *place.objects = Shared::make_text(""); },
    .equals = [](Registers left, Registers right,
                 Stint& stint) { return are_same(left.objects->text(), right.objects->text(), stint); },
    .help = msg::help_string,
    .example = R"(String order = "all follow " + "me")"};

constexpr auto location_components = std::to_array<std::string_view>({"x", "y"});
constexpr TypeDefinition location_type{
    .name = "Location",
    .layout = {.width = 2},
    .components = location_components,
    .print = [](std::string& text,
                Registers value) { add_to_text(text, to_text(Point{value.numbers[0], value.numbers[1]})); },
    .help = msg::help_location,
    .example = "Location bag = [600, 420], slot = bag + [40, 0]"};

constexpr auto color_components = std::to_array<std::string_view>({"r", "g", "b"});
constexpr TypeDefinition color_type{
    .name = "Color",
    .components = color_components,
    .print = [](std::string& text, Registers value) { add_to_text(text, to_text(Color::unpack(*value.numbers))); },
    .help = msg::help_color,
    .example = "Color red = [255, 0, 0], now = color [120, 40]"};

constexpr TypeDefinition macrokey_type{
    .name = "Macrokey",
    .layout = {.is_object = true},
    .print = [](std::string& text, Registers value) { add_to_text(text, to_text(value.objects->chord())); },
    .make_first_value = [](Registers place) { *place.objects = Shared::make_chord({}); },
    .equals = [](Registers left, Registers right, Stint&) { return left.objects->chord() == right.objects->chord(); },
    .help = msg::help_macrokey,
    .example = "Macrokey heal = 'alt' + 'F1'"};

constexpr auto region_components = std::to_array<std::string_view>({"x", "y", "width", "height"});
constexpr TypeDefinition region_type{.name = "Region",
                                     .layout = {.width = 4},
                                     .components = region_components,
                                     .print =
                                         [](std::string& text, Registers value) {
                                           const std::int64_t* const n = value.numbers;
                                           add_to_text(text, to_text(Region{n[0], n[1], n[2], n[3]}));
                                         },
                                     .help = msg::help_region,
                                     .example = "Region bar = [100, 30, 50, 20]"};

constexpr auto image_components = std::to_array<std::string_view>({"width", "height"});
constexpr TypeDefinition image_type{
    .name = "Image",
    .layout = {.is_object = true},
    .components = image_components,
    .print =
        [](std::string& text, Registers value) {
          const Image& image = *value.objects->image();
          add_to_text(text, "image " + std::to_string(image.width) + "x" + std::to_string(image.height));
        },
    .make_first_value = [](Registers place) { *place.objects = Shared::make_image(std::make_shared<const Image>()); },
    .equals =
        [](Registers one, Registers other, Stint& stint) {
          const Image& left = *one.objects->image();
          const Image& right = *other.objects->image();
          return left.width == right.width && left.height == right.height &&
                 are_same(bytes_of(left), bytes_of(right), stint);
        },
    .help = msg::help_image_type,
    .example = "Image bar = capture([100, 30, 50, 20])",
    .is_fleeting = true};

constexpr TypeDefinition font_type{
    .name = "Font",
    .layout = {.is_object = true},
    .print = [](std::string& text,
                Registers value) { add_to_text(text, "font \"" + value.objects->font()->characters + "\""); },
    .make_first_value = [](Registers place) { *place.objects = Shared::make_font(std::make_shared<const Font>()); },
    .equals = [](Registers left, Registers right,
                 Stint& stint) { return left.objects->font()->has_same_lessons(*right.objects->font(), stint); },
    .help = msg::help_font_type,
    .example = R"(Font digits = learn_font({image("digits.png")}, {"1234567890"}))",
    .is_fleeting = true};

constexpr TypeDefinition window_type{
    .name = "Window",
    .layout = {.is_object = true},
    .print =
        [](std::string& text, Registers value) {
          const WindowValue& window = value.objects->window();
          // The number tells apart two with one title.
          add_to_text(text, window.serial == 0
                                ? "no window"
                                : "window " + std::to_string(window.serial) + " \"" + window.title + "\"");
        },
    .make_first_value = [](Registers place) { *place.objects = Shared::make_window({}); },
    .equals = [](Registers left, Registers right,
                 Stint&) { return left.objects->window().serial == right.objects->window().serial; },
    .help = msg::help_window_type,
    .example = R"(for game in find_windows("Ultima") print game.title + " " + game.region)",
    .is_fleeting = true};

constexpr TypeDefinition decimal_type{
    .name = "Decimal",
    .print = [](std::string& text, Registers value) { add_to_text(text, to_text(Decimal{*value.numbers})); },
    .help = msg::help_decimal_type,
    .example = "Decimal price = 19.99, total = price * 3"};

constexpr TypeDefinition moment_type{
    .name = "Moment",
    .print = [](std::string& text,
                Registers value) { add_to_text(text, to_text(LocalTime(std::chrono::seconds(*value.numbers)))); },
    .help = msg::help_moment_type,
    .example = "Moment harvest = add_days(now(), 3)  print harvest.weekday"};

}  // namespace

constinit const Type Type::Number(number_type);
constinit const Type Type::String(string_type);
constinit const Type Type::Location(location_type);
constinit const Type Type::Color(color_type);
constinit const Type Type::Macrokey(macrokey_type);
constinit const Type Type::Region(region_type);
constinit const Type Type::Image(image_type);
constinit const Type Type::Font(font_type);
constinit const Type Type::Window(window_type);
constinit const Type Type::Decimal(decimal_type);
constinit const Type Type::Moment(moment_type);

std::span<const Type> basic_types() {
  // In the order of `sindarin help`.
  static const std::array all = {Type::Region, Type::Image,  Type::Font,     Type::Window, Type::Moment,  Type::Decimal,
                                 Type::Number, Type::String, Type::Location, Type::Color,  Type::Macrokey};
  return all;
}

}  // namespace sindarin
