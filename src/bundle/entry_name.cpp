#include "bundle/entry_name.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "bundle/limits.hpp"
#include "bundle/messages.hpp"

namespace sindarin::bundle {
namespace {

// Explorer still writes names in the code page of DOS.
std::string from_code_page_850(std::string_view bytes) {
  constexpr std::u32string_view upper_half =
      U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
      U"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";
  static_assert(upper_half.size() == 128);
  std::string text;
  for (const char byte : bytes) {
    const auto code = static_cast<unsigned char>(byte);
    append_utf8(text, code < 128 ? char32_t{code} : upper_half[code - 128U]);
  }
  return text;
}

// After a colon, Windows reads the name of a stream.
bool is_barred_from_names(char32_t character) {
  return is_control(character) || character == ':' || character == '\\';
}

// Windows drops them from the end of a name, which could leave "..".
bool is_only_dots_and_spaces(std::string_view part) {
  return part.find_first_not_of(". ") == std::string_view::npos;
}

}  // namespace

std::string to_entry_name(std::string_view in_zip) {
  std::string path = is_utf8(in_zip) ? std::string(in_zip) : from_code_page_850(in_zip);
  std::ranges::replace(path, '\\', '/');
  const auto outside = [&path] { return Failure(msg::zip_entry_outside(in_quotes(path))); };
  const auto misnamed = [&path] { return Failure(msg::zip_entry_misnamed(in_quotes(path))); };
  if (path.starts_with('/') || path.find(':') == 1) throw outside();
  if (path.size() > limits::bundle_name_bytes || std::ranges::any_of(to_utf32(path), is_barred_from_names))
    throw misnamed();

  std::string name;
  for (std::string_view rest = path; !rest.empty();) {
    const std::string_view part = rest.substr(0, rest.find('/'));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    if (part.empty() || part == ".") continue;
    if (part == "..") throw outside();
    if (is_only_dots_and_spaces(part)) throw misnamed();
    add_to_list(name, part, "/");
  }
  return name;
}

bool is_entry_name(std::string_view name) {
  try {
    return !name.empty() && to_entry_name(name) == name;
  } catch (const Failure&) {
    return false;
  }
}

std::string made_fit_for_bundle(std::string_view file_name) {
  std::u32string characters = to_utf32(file_name);
  std::ranges::replace_if(characters, is_barred_from_names, U'_');
  return (is_only_dots_and_spaces(file_name) ? "_" : "") + to_utf8(characters);
}

std::string_view folder_of_entry(std::string_view name) {
  const std::size_t slash = name.rfind('/');
  return name.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string_view last_part_of(std::string_view name) {
  return name.substr(name.rfind('/') + 1);
}

std::string entry_in(std::string_view folder, std::string_view name) {
  std::string entry(folder);
  add_to_list(entry, name, "/");
  return entry;
}

}  // namespace sindarin::bundle
