// What a bundle may hold, since all of it is kept in memory. The messages spell the numbers out.
#pragma once

#include <cstddef>

namespace sindarin::limits {

inline constexpr std::size_t bundle_bytes = std::size_t{256} << 20U;
inline constexpr std::size_t bundle_files = 10'000;
inline constexpr std::size_t bundle_name_bytes = 1000;
// With room for the zip's own tables.
inline constexpr std::size_t zip_bytes = bundle_bytes + (std::size_t{32} << 20U);

}  // namespace sindarin::limits
