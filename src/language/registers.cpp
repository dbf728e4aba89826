#include "language/registers.hpp"

#include <algorithm>

namespace sindarin {

Value Registers::read(Type type) const {
  switch (type) {
    case Type::String: return objects->as<std::string>();
    case Type::Macrokey: return objects->as<Chord>();
    case Type::Location: return Point{.x = numbers[0], .y = numbers[1]};
    case Type::Color: return Color::unpack(*numbers);
    default: return *numbers;
  }
}

void Registers::write(const Value& value) const {
  switch (type_of(value)) {
    case Type::String: *objects = Shared::make(std::get<std::string>(value)); break;
    case Type::Macrokey: *objects = Shared::make(std::get<Chord>(value)); break;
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
    std::copy_n(source.numbers, width_of(type), numbers);
  }
}

}  // namespace sindarin
