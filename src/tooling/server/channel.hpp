// The messages of the Language Server Protocol as they travel: headers, an empty line, and a body of JSON.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace sindarin::server {

inline constexpr std::size_t most_message_bytes = std::size_t{32} << 20U;

struct Channel {
  std::function<std::string(std::size_t most)> read;  // Fewer only at the end.
  std::function<void(std::string_view bytes)> write;
};

// What came in place of a message. The channel is ready for the next.
enum class Garbled : std::uint8_t { No, WithoutLength, TooLarge };

struct Arrival {
  std::string body;
  Garbled garbled = Garbled::No;
};

// Nothing at the end of the input.
std::optional<Arrival> next_arrival(const Channel& channel);
std::string framed(std::string_view body);

// Whether its brackets nest deeper than the limit for JSON. Copying a value recurses.
bool is_nested_too_deeply(std::string_view json);
// With U+FFFD for each byte that is not UTF-8 and each half of a surrogate pair, both of which an editor can hold.
std::string with_sound_characters(std::string_view json);

}  // namespace sindarin::server
