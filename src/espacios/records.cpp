#include "espacios/records.hpp"

#include <nlohmann/json.hpp>

#include "base/failure.hpp"
#include "espacios/messages.hpp"
#include "espacios/notation.hpp"

namespace sindarin::espacios {
namespace {

using Json = nlohmann::ordered_json;
constexpr int format_version = 2;

std::int64_t number_in(const Json& object, const char* name, std::int64_t most) {
  const Json& value = object.at(name);
  if (!value.is_number_unsigned() || value.get<std::uint64_t>() > static_cast<std::uint64_t>(most))
    throw Failure(msg::gaps_file_damaged());
  return value;
}

constexpr std::int64_t any_count = std::int64_t{1} << 53;

template <typename Read>
auto read_json(std::string_view text, Read read) {
  const Json json = Json::parse(text, nullptr, false);
  try {
    if (number_in(json, "format", any_count) <= format_version) return read(json);
  } catch (const Json::exception&) {
    throw Failure(msg::gaps_file_damaged());
  } catch (const Failure&) {
    throw Failure(msg::gaps_file_damaged());
  }
  throw Failure(msg::gaps_file_newer());
}

constexpr std::array<std::string_view, 3> hints_names = {"none", "used", "unknown"};
constexpr std::string_view any_level = "any";

template <typename Choice>
Choice choice_in(const Json& object, const char* name, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, object.at(name).get<std::string>());
  if (found == names.end()) throw Failure(msg::gaps_file_damaged());
  return static_cast<Choice>(found - names.begin());
}

struct RecordField {
  const char* name;
  std::int64_t Record::* member;
  int since_format;
  std::int64_t most = any_count;
};
constexpr auto record_fields = std::to_array<RecordField>({{"played", &Record::played, 1},
                                                           {"won", &Record::won, 1},
                                                           {"best_score", &Record::best_score, 1, full_score},
                                                           {"won_without_hints", &Record::won_without_hints, 2},
                                                           {"won_with_hints", &Record::won_with_hints, 2},
                                                           {"streak", &Record::streak, 2},
                                                           {"best_streak", &Record::best_streak, 2},
                                                           {"best_seconds", &Record::best_seconds, 2},
                                                           {"days", &Record::days, 2},
                                                           {"best_days", &Record::best_days, 2},
                                                           {"last_day", &Record::last_day, 2}});

}  // namespace

std::string to_json(const SavedGame& saved) {
  Json moves = Json::array();
  for (const Move move : saved.game.moves()) moves.push_back(to_text(move));
  return Json{{"format", format_version},
              {"rules", name_of(saved.game.table().rules)},
              {"deal", saved.game.table().number},
              {"moves", moves},
              {"made", saved.game.moves_made()},
              {"counted", static_cast<int>(saved.counted)},
              {"theme", saved.theme},
              {"hints", hints_names.at(static_cast<std::size_t>(saved.hints))},
              {"milliseconds", saved.stopwatch.time().count()},
              {"day", saved.day ? Json(*saved.day) : Json()},
              {"level", saved.level ? grade_names.at(static_cast<std::size_t>(*saved.level)) : any_level},
              {"highlights", saved.highlights}}
             .dump() +
         "\n";
}

SavedGame parse_saved_game(std::string_view text) {
  return read_json(text, [](const Json& json) {
    Game game(static_cast<DealNumber>(number_in(json, "deal", std::numeric_limits<DealNumber>::max())),
              parse_rules(json.at("rules").get<std::string>()));
    for (const std::string& move : json.at("moves").get<std::vector<std::string>>()) {
      if (const std::optional<Message> why = game.play(parse_move(move))) throw Failure(*why);
    }
    game.go_to(static_cast<std::size_t>(number_in(json, "made", std::ssize(game.moves()))));
    SavedGame saved{std::move(game), static_cast<Counted>(number_in(json, "counted", 2)), json.at("theme"),
                    Hints::Unknown};
    if (json.at("format") < 2) return saved;
    saved.hints = choice_in<Hints>(json, "hints", hints_names);
    saved.stopwatch = Stopwatch(Stopwatch::Time(number_in(json, "milliseconds", any_count)));
    if (!json.at("day").is_null()) saved.day = number_in(json, "day", std::numeric_limits<std::int32_t>::max());
    saved.level.reset();
    if (json.at("level").get<std::string>() != any_level) saved.level = choice_in<Grade>(json, "level", grade_names);
    saved.highlights = json.at("highlights");
    return saved;
  });
}

std::string to_json(const Statistics& statistics) {
  Json json{{"format", format_version}};
  for (std::size_t i = 0; const Record& record : statistics) {
    Json& stored = json[rules_names.at(i++)];
    for (const RecordField& field : record_fields) stored[field.name] = record.*field.member;
  }
  return json.dump() + "\n";
}

Statistics parse_statistics(std::string_view text) {
  return read_json(text, [](const Json& json) {
    Statistics statistics;
    for (std::size_t i = 0; Record & record : statistics) {
      const Json& stored = json.at(rules_names.at(i++));
      for (const RecordField& field : record_fields) {
        if (json.at("format") >= field.since_format) record.*field.member = number_in(stored, field.name, field.most);
      }
      if (record.won_without_hints + record.won_with_hints > record.won) throw Failure(msg::gaps_file_damaged());
    }
    return statistics;
  });
}

}  // namespace sindarin::espacios
