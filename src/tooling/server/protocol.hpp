// What the parts of the server share: the protocol's forms of a place and a fault, and what the editor can do.
#pragma once

#include <nlohmann/json.hpp>

#include "tooling/server/reports.hpp"

namespace sindarin::server {

using Json = nlohmann::json;

// Thrown for a parameter that is missing or is not what the protocol asks for. So are nlohmann's own exceptions.
struct BadParameter {
  std::string name;
};

inline void to_json(Json& json, const Position& position) {
  json["line"] = position.line;
  json["character"] = position.character;
}

inline void from_json(const Json& json, Position& position) {
  const auto count = [&json](const char* name) {
    const Json& number = json.at(name);
    if (!number.is_number_unsigned()) throw BadParameter{name};
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(number.get<std::uint64_t>(), UINT32_MAX));
  };
  position = {count("line"), count("character")};
}

inline void to_json(Json& json, const Range& range) {
  to_json(json["start"], range.start);
  to_json(json["end"], range.end);
}

inline void from_json(const Json& json, Range& range) {
  range = {json.at("start").get<Position>(), json.at("end").get<Position>()};
}

inline void to_json(Json& json, const Report& report) {
  json = {{"range", report.range},
          {"severity", static_cast<int>(report.severity) + 1},
          {"source", "sindarin"},
          {"message", report.message}};
}

struct Editor {
  Language language = Language::English;
  bool shows_markdown = false;
  bool nests_symbols = false;
  bool takes_label_offsets = false;
  bool confirms_edits = false;
  bool watches_files = false;
};

// A request about one open document, which has a source.
struct Question {
  const Json& parameters;
  const Document& document;
  const Documents& documents;
  const Editor& editor;
  std::function<void(const Message&)> warn;

  [[nodiscard]] const assist::CheckedText& text() const { return *document.checked; }
  [[nodiscard]] std::uint32_t offset() const { return document.offset_of(parameters.at("position").get<Position>()); }
};

// Each gives the result of a request. A Failure is its error.
// In answers.cpp:
Json answer_completion(const Question& question);
Json answer_hover(const Question& question);
Json answer_signature(const Question& question);
Json answer_symbols(const Question& question);
// In edits.cpp:
Json answer_definition(const Question& question);
Json answer_references(const Question& question);
Json answer_prepare_rename(const Question& question);
Json answer_rename(const Question& question);
Json answer_formatting(const Question& question);
Json answer_code_actions(const Question& question);

}  // namespace sindarin::server
