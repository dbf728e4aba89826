#include "base/text/codecs_win32.hpp"

#include <windows.h>
#include <cstring>

#include "base/text/codecs.hpp"

namespace sindarin {
namespace {

constexpr unsigned western_code_page = 1252;

void swap_if_foreign(std::wstring& units, std::endian order) {
  if (order == std::endian::native) return;
  for (wchar_t& unit : units) unit = std::rotl<std::uint16_t>(unit, 8);
}

}  // namespace

std::wstring from_code_page(unsigned code_page, std::string_view bytes) {
  std::wstring text(bytes.size(), L'\0');
  text.resize(static_cast<std::size_t>(MultiByteToWideChar(code_page, 0, bytes.data(), static_cast<int>(bytes.size()),
                                                           text.data(), static_cast<int>(text.size()))));
  return text;
}

std::string to_code_page(unsigned code_page, std::wstring_view text, unsigned flags) {
  std::string bytes(text.size() * 3, '\0');
  bytes.resize(
      static_cast<std::size_t>(WideCharToMultiByte(code_page, flags, text.data(), static_cast<int>(text.size()),
                                                   bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr)));
  return bytes;
}

std::optional<std::string> from_utf16(std::string_view bytes, std::endian order) {
  if (bytes.size() % 2 != 0) return std::nullopt;
  std::wstring units(bytes.size() / 2, L'\0');
  std::memcpy(units.data(), bytes.data(), bytes.size());
  swap_if_foreign(units, order);
  std::string text = to_code_page(CP_UTF8, units, WC_ERR_INVALID_CHARS);
  if (text.empty() && !units.empty()) return std::nullopt;
  return text;
}

std::string to_utf16(std::string_view text, std::endian order) {
  std::wstring units = from_code_page(CP_UTF8, text);
  swap_if_foreign(units, order);
  return {reinterpret_cast<const char*>(units.data()), units.size() * 2};
}

std::string from_windows_1252(std::string_view bytes) {
  return to_code_page(CP_UTF8, from_code_page(western_code_page, bytes));
}

std::string to_windows_1252(std::string_view text) {
  return to_code_page(western_code_page, from_code_page(CP_UTF8, text));
}

}  // namespace sindarin
