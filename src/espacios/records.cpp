#include "espacios/records.hpp"

#include <nlohmann/json.hpp>

#include "base/failure.hpp"
#include "espacios/messages.hpp"
#include "espacios/notation.hpp"

namespace sindarin::espacios {
namespace {

using Json = nlohmann::ordered_json;
constexpr int format_version = 1;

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

}  // namespace

void count(const Table& table, Counted& counted, Statistics& statistics) {
  Record& record = statistics.at(static_cast<std::size_t>(table.rules));
  record.played += counted == Counted::No ? 1 : 0;
  record.won += counted != Counted::AsWon && is_won(table) ? 1 : 0;
  record.best_score = std::max<std::int64_t>(record.best_score, score(table));
  counted = std::max(counted, is_won(table) ? Counted::AsWon : Counted::AsPlayed);
}

std::string to_json(const SavedGame& saved) {
  Json moves = Json::array();
  for (const Move move : saved.game.moves()) moves.push_back(to_text(move));
  return Json{{"format", format_version},
              {"rules", name_of(saved.game.table().rules)},
              {"deal", saved.game.table().number},
              {"moves", moves},
              {"made", saved.game.moves_made()},
              {"counted", static_cast<int>(saved.counted)},
              {"theme", saved.theme}}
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
    return SavedGame{std::move(game), static_cast<Counted>(number_in(json, "counted", 2)), json.at("theme")};
  });
}

std::string to_json(const Statistics& statistics) {
  Json json{{"format", format_version}};
  for (std::size_t i = 0; const Record& record : statistics)
    json[rules_names.at(i++)] = {{"played", record.played}, {"won", record.won}, {"best_score", record.best_score}};
  return json.dump() + "\n";
}

Statistics parse_statistics(std::string_view text) {
  return read_json(text, [](const Json& json) {
    Statistics statistics;
    for (std::size_t i = 0; Record & record : statistics) {
      const Json& stored = json.at(rules_names.at(i++));
      record = {number_in(stored, "played", any_count), number_in(stored, "won", any_count),
                number_in(stored, "best_score", full_score)};
    }
    return statistics;
  });
}

}  // namespace sindarin::espacios
