#include "base/text/json_string.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/long_work.hpp"
#include "base/text/text.hpp"

namespace sindarin {
namespace {

// File names need not be UTF-8.
std::string quoted_whole(std::string_view text) {
  return nlohmann::ordered_json(text).dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace

std::string json_string(std::string_view text) {
  if (text.size() < stretch_bytes) return quoted_whole(text);
  std::string json = "\"";
  for (; !text.empty(); check_for_stop()) {
    // Four bytes at least, in case they are not UTF-8.
    const std::string_view piece = text.substr(0, std::max<std::size_t>(first_bytes(text, stretch_bytes).size(), 4));
    const std::string quoted = quoted_whole(piece);
    append_long(json, std::string_view(quoted).substr(1, quoted.size() - 2));
    text.remove_prefix(piece.size());
  }
  append_long(json, "\"");
  return json;
}

}  // namespace sindarin
