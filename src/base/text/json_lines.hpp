// What two of our own processes say to each other: one line of JSON for each value of a variant. Whoever includes this
// tells nlohmann::json of its alternatives first.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <variant>

namespace sindarin {

template <typename Variant>
std::string to_json_line(const Variant& message) {
  using Json = nlohmann::json;
  const Json pair = Json::array({message.index(), std::visit([](const auto& body) { return Json(body); }, message)});
  return pair.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

// Nothing for a line that a stop has cut short.
template <typename Variant>
std::optional<Variant> from_json_line(std::string_view line) try {
  const nlohmann::json pair = nlohmann::json::parse(line);
  std::optional<Variant> message;
  [&]<typename... Bodies>(std::variant<Bodies...>* /*alternatives*/) {
    std::size_t index = 0;
    ((pair.at(0) == index++ ? void(message = pair.at(1).get<Bodies>()) : void()), ...);
  }(static_cast<Variant*>(nullptr));
  return message;
} catch (const nlohmann::json::exception&) {
  return std::nullopt;
}

}  // namespace sindarin
