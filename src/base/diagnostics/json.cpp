#include "base/diagnostics/json.hpp"

#include <nlohmann/json.hpp>

namespace sindarin {

std::string json_diagnostics(std::span<const Diagnostic> diagnostics, Language language) {
  using Json = nlohmann::ordered_json;
  Json list = Json::array();
  for (const Diagnostic& diagnostic : diagnostics) {
    list.push_back({{"file", diagnostic.place.file},
                    {"line", diagnostic.place.line},
                    {"column", diagnostic.place.column},
                    {"severity", severity_name(diagnostic.severity).english},
                    {"message", in_one_line(diagnostic, language)}});
  }
  // File names need not be UTF-8.
  return list.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace sindarin
