#include "language/vm/registers.hpp"

#include <algorithm>

namespace sindarin {
namespace {

std::string_view bytes_of(const Image& image) {
  return {reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size() * sizeof(std::uint32_t)};
}

}  // namespace

void Registers::write(const Value& value) const {
  switch (type_of(value)) {
    case Type::String: *objects = Shared::make_text(std::get<std::string>(value)); break;
    case Type::Macrokey: *objects = Shared::make_chord(std::get<Chord>(value)); break;
    case Type::Image: *objects = Shared::make_image(std::get<SharedImage>(value)); break;
    case Type::Color: *numbers = std::get<Color>(value).packed(); break;
    case Type::Location:
      numbers[0] = std::get<Point>(value).x;
      numbers[1] = std::get<Point>(value).y;
      break;
    default: *numbers = std::get<std::int64_t>(value);
  }
}

void Registers::copy_from(Registers source, Type type) const {
  if (is_object(type)) {
    *objects = *source.objects;
  } else {
    for (std::int32_t i = 0; i < width_of(type); ++i) numbers[i] = source.numbers[i];
  }
}

bool Registers::equals(Registers other, Type type, Stint& stint) const {
  stint.add(bytes_per_item);
  if (!is_object(type)) return std::equal(numbers, numbers + width_of(type), other.numbers);
  if (type == Type::String) return are_same(objects->text(), other.objects->text(), stint);
  if (type == Type::Macrokey) return objects->chord() == other.objects->chord();
  if (type == Type::Image) {
    const Image& left = *objects->image();
    const Image& right = *other.objects->image();
    return left.width == right.width && left.height == right.height && are_same(bytes_of(left), bytes_of(right), stint);
  }
  const ListObject& left = objects->list();
  const ListObject& right = other.objects->list();
  if (left.size != right.size) return false;
  for (std::size_t i = 0; i < left.size; ++i) {
    if (!item_at(left, i).equals(item_at(right, i), item_of(type), stint)) return false;
  }
  return true;
}

void Registers::print(std::string& text, Type type) const {
  switch (type) {
    case Type::Number: add_to_text(text, std::to_string(*numbers)); break;
    case Type::String: add_to_text(text, objects->text()); break;
    case Type::Location: add_to_text(text, to_text(Point{.x = numbers[0], .y = numbers[1]})); break;
    case Type::Color: add_to_text(text, to_text(Color::unpack(*numbers))); break;
    case Type::Macrokey: add_to_text(text, to_text(objects->chord())); break;
    case Type::Image:
      add_to_text(text,
                  "image " + std::to_string(objects->image()->width) + "x" + std::to_string(objects->image()->height));
      break;
    case Type::Region:
      add_to_text(text, to_text(Region{.x = numbers[0], .y = numbers[1], .width = numbers[2], .height = numbers[3]}));
      break;
    default:
      add_to_text(text, "{");
      print_items(text, objects->list(), ",");
      add_to_text(text, "}");
  }
}

void print_items(std::string& text, const ListObject& list, std::string_view separator) {
  Stint stint;
  for (std::size_t i = 0; i < list.size; ++i) {
    const std::size_t before = text.size();
    if (i > 0) add_to_text(text, separator);
    item_at(list, i).print(text, item_of(list.type));
    stint.add(text.size() - before + bytes_per_item);
  }
}

void append_item(ListObject& list, Registers item) {
  if (is_object(item_of(list.type))) {
    list.push(*item.objects);
    return;
  }
  list.make_room();
  item_at(list, list.size++).copy_from(item, item_of(list.type));
}

}  // namespace sindarin
