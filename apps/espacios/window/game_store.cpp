#include "espacios/window/game_store.hpp"

#include "espacios/window/messages.hpp"

namespace sindarin::espacios {

GameStore::GameStore(Game fresh, const StoredFile::Complain& complain)
    : saved{std::move(fresh)},
      complain_(complain),
      game_file_("game.json", complain),
      statistics_file_("statistics.json", complain) {
  game_file_.read([this](std::string_view text) { saved = parse_saved_game(text); });
  timer_.setSingleShot(true);
  timer_.setInterval(500);
  connect(&timer_, &QTimer::timeout, this, &GameStore::save);
}

// Afresh each time, since another window may have added to it.
Statistics GameStore::statistics() {
  Statistics all{};
  statistics_file_.read([&all](std::string_view text) { all = parse_statistics(text); });
  for (std::size_t i = 0; Record & record : all) {
    const Record& more = uncommitted_.at(i++);
    record = {record.played + more.played, record.won + more.won, std::max(record.best_score, more.best_score)};
  }
  return all;
}

void GameStore::save() {
  timer_.stop();
  try {
    game_file_.read(parse_saved_game);  // In case a newer version has written it meanwhile.
    game_file_.write(to_json(saved));
    if (uncommitted_ != Statistics{}) statistics_file_.write(to_json(statistics()));
    uncommitted_ = {};
    is_unsaved_ = false;
  } catch (const Failure& failure) {
    timer_.start();
    if (!std::exchange(is_unsaved_, true)) complain_(msg::gaps_not_saved(failure.message()));
  }
}

void GameStore::save_soon() {
  if (!timer_.isActive()) timer_.start();
}

bool GameStore::save_to_quit() {
  const bool was_told = is_unsaved_;
  save();
  return was_told || !is_unsaved_;
}

}  // namespace sindarin::espacios
