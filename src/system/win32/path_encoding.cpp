// Before GCC 12.3, std::filesystem::path gives its strings in UTF-8 but reads them through mbrtowc, which msvcrt cannot
// set to UTF-8 (GCC bug 95048). The linker puts this in its place, so that no use of a path has to know.
#include <bit>
#include <cwchar>
#include <utility>

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker's name for it.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size, std::mbstate_t* state) {
  const auto low_bits = [bytes](std::size_t index) { return static_cast<unsigned>(bytes[index]) & 0x3FU; };
  if (*state != 0) {
    *unit = static_cast<wchar_t>(static_cast<unsigned>(std::exchange(*state, 0)) | low_bits(0));
    return 1;
  }
  const auto first = static_cast<unsigned char>(bytes[0]);
  const auto length = static_cast<std::size_t>(std::countl_one(first));
  if (length < 2 || length > 4 || length > size) {
    *unit = length == 0 ? first : wchar_t{0xFFFD};
    return 1;
  }
  unsigned value = first & (0x7FU >> length);
  for (std::size_t i = 1; i < length && i < 3; ++i) value = (value << 6U) | low_bits(i);
  if (length < 4) {
    *unit = static_cast<wchar_t>(value);
    return length;
  }
  // A surrogate pair, whose second half comes with the last byte.
  *unit = static_cast<wchar_t>(0xD7C0U + (value >> 4U));
  *state = static_cast<std::mbstate_t>(0xDC00U | ((value & 0xFU) << 6U));
  return 3;
}
