#include "language/types/registers.hpp"

#include <algorithm>
#include <array>

#include "language/types/record.hpp"

namespace sindarin {

void Registers::write(const Value& value) const {
  if (const auto* text = std::get_if<std::string>(&value)) {
    *objects = Shared::make_text(*text);
  } else if (const auto* chord = std::get_if<Chord>(&value)) {
    *objects = Shared::make_chord(*chord);
  } else if (const auto* color = std::get_if<Color>(&value)) {
    *numbers = color->packed();
  } else if (const auto* point = std::get_if<Point>(&value)) {
    numbers[0] = point->x;
    numbers[1] = point->y;
  } else if (const auto* region = std::get_if<Region>(&value)) {
    std::ranges::copy(std::array{region->x, region->y, region->width, region->height}, numbers);
  } else {
    *numbers = std::get<std::int64_t>(value);
  }
}

void Registers::write_first_value(Type type) const {
  if (is_list(type)) {
    *objects = Shared::make_list(item_of(type));
  } else if (is_map(type)) {
    *objects = Shared::make_map(type);
  } else if (is_record(type)) {
    *objects = first_record(type);
  } else if (is_object(type)) {
    type->make_first_value(*this);
  } else {
    std::fill_n(numbers, width_of(type), 0);
  }
}

bool Registers::equals(Registers other, Type type, Stint& stint) const {
  stint.add(bytes_per_item);
  return is_object(type) ? type->equals(*this, other, stint)
                         : std::equal(numbers, numbers + width_of(type), other.numbers);
}

Variable::Variable(Type held) : type(held), numbers(is_object(held) ? 0 : held->layout.width) {
  place().write_first_value(type);
}

void print_items(std::string& text, const ListObject& list, std::string_view separator) {
  Stint stint;
  for (std::size_t i = 0; i < list.size; ++i) {
    const std::size_t before = text.size();
    if (i > 0) add_to_text(text, separator);
    item_at(list, i).print(text, list.item);
    stint.add(text.size() - before + bytes_per_item);
  }
}

void append_item(ListObject& list, Registers item) {
  if (list.layout.is_object) {
    list.push(*item.objects);
    return;
  }
  list.make_room();
  item_at(list, list.size++).copy_from(item, list.layout);
}

Shared copy_of_list(const ListObject& list) {
  Shared copy = Shared::make_list(list.item);
  copy.list().reserve(list.size);
  Stint stint;
  for (std::size_t i = 0; i < list.size; ++i, stint.add(bytes_per_item)) append_item(copy.list(), item_at(list, i));
  return copy;
}

}  // namespace sindarin
