#include "tooling/server/channel.hpp"

#include <algorithm>
#include <charconv>

#include "base/limits.hpp"
#include "base/text/text.hpp"
#include "base/text/whole_number.hpp"

namespace sindarin::server {
namespace {

// Only the end of a long one is kept, since that is where a header stands if junk came before it.
std::optional<std::string> next_header(const Channel& channel) {
  constexpr std::size_t longest = 1024;
  std::string line;
  for (std::string byte = channel.read(1); byte != "\n"; byte = channel.read(1)) {
    if (byte.empty()) return std::nullopt;
    if (line.size() == 2 * longest) line.erase(0, longest);
    line += byte.front() >= 'A' && byte.front() <= 'Z' ? static_cast<char>(byte.front() - 'A' + 'a') : byte.front();
  }
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

bool skip_bytes(const Channel& channel, std::size_t count) {
  while (count > 0) {
    const std::size_t piece = channel.read(std::min<std::size_t>(count, 65'536)).size();
    if (piece == 0) return false;
    count -= piece;
  }
  return true;
}

// Of "\uD83D" it is 0xD83D, and of anything else 0.
unsigned escaped_unit(std::string_view text) {
  unsigned unit = 0;
  if (text.size() < 6 || !text.starts_with("\\u")) return 0;
  const std::string digits(text.substr(2, 4));
  return std::from_chars(digits.data(), digits.data() + 4, unit, 16).ptr == digits.data() + 4 ? unit : 0;
}

}  // namespace

std::optional<Arrival> next_arrival(const Channel& channel) {
  constexpr std::string_view name = "content-length:";
  std::optional<std::size_t> length;
  for (bool has_headers = false;;) {
    const std::optional<std::string> line = next_header(channel);
    if (!line) return std::nullopt;
    if (line->empty() && has_headers) break;
    has_headers = !line->empty();
    if (const std::size_t start = line->rfind(name); start != std::string::npos)
      length = parse_whole<std::size_t>(trim(std::string_view(*line).substr(start + name.size())));
  }
  if (!length) return Arrival{.garbled = Garbled::WithoutLength};
  if (*length > most_message_bytes)
    return skip_bytes(channel, *length) ? std::optional(Arrival{.garbled = Garbled::TooLarge}) : std::nullopt;
  Arrival arrival{.body = channel.read(*length)};
  return arrival.body.size() == *length ? std::optional(std::move(arrival)) : std::nullopt;
}

std::string framed(std::string_view body) {
  return ("Content-Length: " + std::to_string(body.size()) + "\r\n\r\n").append(body);
}

bool is_nested_too_deeply(std::string_view json) {
  std::size_t depth = 0;
  bool is_in_text = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char byte = json[at];
    if (byte == '\\') ++at;
    if (byte == '"') is_in_text = !is_in_text;
    if (is_in_text) continue;
    if ((byte == '[' || byte == '{') && ++depth > limits::type_depth) return true;
    if ((byte == ']' || byte == '}') && depth > 0) --depth;
  }
  return false;
}

std::string with_sound_characters(std::string_view json) {
  std::string sound;
  for (std::size_t at = 0; at < json.size();) {
    const std::string_view rest = json.substr(at);
    const unsigned half = escaped_unit(rest) >> 10U;
    if (half == 0x36 && escaped_unit(rest.substr(6)) >> 10U == 0x37) {
      sound += rest.substr(0, 12);
      at += 12;
    } else if (half == 0x36 || half == 0x37) {
      sound += "\uFFFD";
      at += 6;
    } else if (rest.starts_with("\\\\")) {
      sound += "\\\\";
      at += 2;
    } else {
      append_utf8(sound, next_character(json, at));
    }
  }
  return sound;
}

}  // namespace sindarin::server
