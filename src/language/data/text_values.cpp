#include "language/data/text_values.hpp"

#include <algorithm>
#include <vector>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "base/text/whole_number.hpp"
#include "base/values/local_time.hpp"
#include "language/data/messages.hpp"
#include "language/vm/messages.hpp"

namespace sindarin {
namespace {

constexpr std::size_t longest_plain_value = 4096;

bool has_only_digits(std::string_view text) {
  return text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::optional<std::int64_t> signed_whole(std::string_view text) {
  return parse_whole<std::int64_t>(text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text);
}

bool read_tuple(std::string_view text, Type type, Registers place) {
  if (type == Type::Location && text == "nowhere")
    return read_components(std::array{nowhere.x, nowhere.y}, type, place);
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  std::vector<std::int64_t> numbers;
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find(',', start), text.size());
    const std::optional<std::int64_t> number = signed_whole(trim(text.substr(start, end - start)));
    if (!number) return false;
    numbers.push_back(*number);
  }
  return read_components(numbers, type, place);
}

std::optional<std::int64_t> seconds_of(std::string_view text) {
  constexpr std::string_view midnight = "0000-00-00T00:00:00";
  const bool lacks_end = text.size() == midnight.find('T') || text.size() == midnight.rfind(':');
  const std::optional<LocalTime> time =
      parse_local_time(std::string(text).append(lacks_end ? midnight.substr(text.size()) : ""));
  return time ? std::optional(time->time_since_epoch().count()) : std::nullopt;
}

}  // namespace

bool is_in_thousands(std::string_view digits) {
  if (digits.size() < 5 || digits.size() % 4 == 0 || digits.front() == '0') return false;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if ((digits.size() - i) % 4 == 0 ? digits[i] != '.' : !has_only_digits(digits.substr(i, 1))) return false;
  }
  return true;
}

std::optional<std::int64_t> whole_number_of(std::string_view digits) {
  const std::string_view mantissa = digits.substr(0, digits.find_first_of("eE"));
  const std::optional<std::int64_t> exponent =
      mantissa.size() < digits.size() ? signed_whole(digits.substr(mantissa.size() + 1)) : 0;
  if (!exponent || *exponent < INT32_MIN || *exponent > INT32_MAX) return std::nullopt;
  const std::size_t last = mantissa.find_last_of("123456789");
  const auto after_point = static_cast<std::int64_t>(last) - std::ssize(mantissa.substr(0, mantissa.find('.')));
  const std::int64_t places = after_point < 0 ? after_point + 1 : after_point;
  if (last != std::string_view::npos && places > *exponent) return std::nullopt;
  const std::optional<Decimal> scaled =
      decimal_of(std::string(mantissa) + "e" + std::to_string(*exponent - Decimal::places));
  return scaled ? std::optional(scaled->millionths) : std::nullopt;
}

std::optional<std::string> plain_digits_of(std::string_view text, bool has_decimal_comma) {
  std::string_view rest = trim(text);
  const std::string sign = rest.starts_with('-') ? "-" : "";
  if (rest.starts_with('-') || rest.starts_with('+')) rest.remove_prefix(1);
  const std::size_t mark = std::min(rest.find(has_decimal_comma ? ',' : '.'), rest.size());
  std::string whole(rest.substr(0, mark));
  const std::string fraction(rest.substr(std::min(mark + 1, rest.size())));
  if (has_decimal_comma && is_in_thousands(whole)) std::erase(whole, '.');
  if (!has_only_digits(whole) || !has_only_digits(fraction) || (mark < rest.size() ? fraction : whole).empty())
    return std::nullopt;
  return sign + whole + "." + fraction;
}

Decimal read_decimal(std::string_view text, bool has_decimal_comma) {
  const std::optional<std::string> digits = plain_digits_of(text, has_decimal_comma);
  if (!digits) {
    throw Failure((has_decimal_comma ? msg::not_a_decimal_with_comma : msg::not_a_decimal)(in_quotes(text)),
                  !has_decimal_comma && text.find(',') != std::string_view::npos ? msg::name_the_comma() : Message{});
  }
  if (const std::optional<Decimal> value = decimal_of(*digits)) return *value;
  throw Failure(msg::text_decimal_too_large(in_quotes(text)), msg::range_of_decimals());
}

bool read_components(std::span<const std::int64_t> numbers, Type type, Registers place) {
  if (numbers.size() != type->components.size()) return false;
  if (type != Type::Color) {
    std::ranges::copy(numbers, place.numbers);
    return true;
  }
  place.write(Color::clamped(numbers[0], numbers[1], numbers[2]));
  return std::ranges::min(numbers) >= 0 && std::ranges::max(numbers) <= UINT8_MAX;
}

bool read_printed(std::string_view text, Type type, Registers place) {
  if (type == Type::String) {
    *place.objects = Shared::make_text(text);
    return true;
  }
  if (text.size() > longest_plain_value) return false;
  text = trim(text);
  if (type == Type::Macrokey) {
    const std::optional<Chord> keys = parse_chord(text);
    if (keys) place.write(*keys);
    return keys.has_value();
  }
  if (type != Type::Number && type != Type::Moment) return !is_object(type) && read_tuple(text, type, place);
  const std::optional<std::int64_t> number = type == Type::Number ? signed_whole(text) : seconds_of(text);
  if (number) *place.numbers = *number;
  return number.has_value();
}

}  // namespace sindarin
