// The limits that users are promised. Their messages spell the numbers out.
#pragma once

#include <cstddef>
#include <cstdint>

namespace sindarin::limits {

inline constexpr std::size_t source_bytes = std::size_t{16} << 20U;
// The parser, checker and compiler recurse on nesting; this keeps them well inside a thread's stack.
inline constexpr int nesting = 500;
inline constexpr std::size_t call_depth = 10'000;
inline constexpr std::size_t string_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t list_items = 16'000'000;  // And the keys of a map.
// Printing, comparing and freeing a value recurse as deep as its type goes. JSON is held to the same.
inline constexpr std::size_t type_depth = 100;
inline constexpr std::size_t records = 1000;
inline constexpr std::size_t record_fields = 250;
inline constexpr std::size_t parts_of_first_value = 100'000;
// As long as Linux lets one argument be. Work on such a text is over before a stop could be late.
inline constexpr std::size_t name_bytes = std::size_t{128} << 10U;
inline constexpr std::int64_t run_bytes = std::int64_t{2} << 30U;
inline constexpr std::size_t cells_in_row = 16'384;  // As in a spreadsheet.
inline constexpr std::size_t images_in_search = 1000;
inline constexpr std::size_t image_side = 16'384;
inline constexpr std::size_t image_pixels = 64'000'000;
inline constexpr std::size_t sound_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t options_in_question = 1000;
inline constexpr std::size_t room_variables = 10'000;
inline constexpr std::int64_t floor_side = 1000;  // Also the furthest that one walk or slide goes.
inline constexpr std::size_t furni_copies = 100'000;
inline constexpr std::int64_t limited_runs = 10'000;
inline constexpr int passes_through_a_stack = 100;
inline constexpr std::size_t firings_per_event = 1'000'000;
inline constexpr std::size_t waiting_delays = 4'000'000;
inline constexpr std::size_t errors_shown = 50;

}  // namespace sindarin::limits
