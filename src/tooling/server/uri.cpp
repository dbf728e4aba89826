#include "tooling/server/uri.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>

#include "base/files/files.hpp"
#include "base/text/text.hpp"

namespace sindarin::server {
namespace {

std::string without_percents(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string digits(text[at] == '%' ? text.substr(at + 1, 2) : "");
    unsigned char byte = 0;
    const bool is_escape =
        digits.size() == 2 && std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
    plain += is_escape ? static_cast<char>(byte) : text[at];
    if (is_escape) at += 2;
  }
  return plain;
}

}  // namespace

std::string path_of_uri(std::string_view uri) {
  constexpr std::string_view scheme = "file:";
  if (fold_case(uri.substr(0, scheme.size())) != scheme) return "";
  std::string path = without_percents(uri.substr(scheme.size()));
  if (!path.starts_with('/') || path.find('\0') != std::string::npos) return "";
  // Any other host stays, as the server of a network share.
  for (const std::string_view this_computer : {"///", "//localhost/"}) {
    if (path.starts_with(this_computer)) path.erase(0, this_computer.size() - 1);
  }
  // Only Windows takes the C: of "/C:/macros" for a drive.
  const bool has_drive = path.size() > 2 && path[2] == ':' && is_ascii(path.substr(1, 2)) &&
                         std::filesystem::path(path.substr(1, 2)).has_root_name();
  return has_drive ? path.substr(1) : path;
}

std::string uri_of_path(const std::string& path) {
  std::string full = full_path(path).string();
  std::ranges::replace(full, static_cast<char>(std::filesystem::path::preferred_separator), '/');
  std::string uri = full.starts_with("//") ? "file:" : "file://";
  if (!full.starts_with('/')) uri += '/';
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/:";
  constexpr std::string_view digits = "0123456789ABCDEF";
  for (const char byte : full) {
    const auto value = static_cast<unsigned char>(byte);
    uri += plain.find(byte) != std::string_view::npos ? std::string{byte}
                                                      : std::string{'%', digits[value >> 4U], digits[value & 15U]};
  }
  return uri;
}

}  // namespace sindarin::server
