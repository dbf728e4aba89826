#include "base/diagnostics/json.hpp"

#include <nlohmann/json.hpp>

#include "base/long_work.hpp"
#include "base/text/text.hpp"

namespace sindarin {
namespace {

using Json = nlohmann::ordered_json;

// File names need not be UTF-8.
std::string dump(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

std::string json_string(std::string_view text) {
  if (text.size() < stretch_bytes) return dump(text, -1);
  std::string json = "\"";
  for (; !text.empty(); check_for_stop()) {
    // Four bytes at least, in case they are not UTF-8.
    const std::string_view piece = text.substr(0, std::max<std::size_t>(first_bytes(text, stretch_bytes).size(), 4));
    const std::string quoted = dump(piece, -1);
    append_long(json, std::string_view(quoted).substr(1, quoted.size() - 2));
    text.remove_prefix(piece.size());
  }
  append_long(json, "\"");
  return json;
}

std::string json_diagnostics(std::span<const Diagnostic> diagnostics, Language language) {
  Json list = Json::array();
  for (const Diagnostic& diagnostic : diagnostics) {
    list.push_back({{"file", diagnostic.place.file},
                    {"line", diagnostic.place.line},
                    {"column", diagnostic.place.column},
                    {"severity", severity_name(diagnostic.severity).english},
                    {"message", in_one_line(diagnostic, language)}});
  }
  return dump(list, 2) + "\n";
}

}  // namespace sindarin
