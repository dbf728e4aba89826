#include "espacios/window/game_store.hpp"

#include "espacios/window/messages.hpp"

namespace sindarin::espacios {

GameStore::GameStore(const StoredFile::Complain& complain)
    : complain_(complain), game_file_("game.json", complain), statistics_file_("statistics.json", complain) {
  game_file_.read([this](std::string_view text) {
    saved = parse_saved_game(text);
    has_game_ = true;
  });
  timer_.setSingleShot(true);
  timer_.setInterval(500);
  connect(&timer_, &QTimer::timeout, this, &GameStore::save);
}

void GameStore::begin(Game fresh, std::optional<Day> day) {
  if (const Entry entry = count_leaving(saved); entry.gives_up) uncommitted_.push_back(entry);
  saved.begin(std::move(fresh), day);
  has_game_ = true;
  save_soon();
}

void GameStore::count_move() {
  uncommitted_.push_back(espacios::count_move(saved));
  save_soon();
}

// Afresh each time, since another window may have added to it.
Statistics GameStore::statistics() {
  Statistics all{};
  statistics_file_.read([&all](std::string_view text) { all = parse_statistics(text); });
  for (const Entry& entry : uncommitted_) add(entry, all);
  return all;
}

void GameStore::save() {
  timer_.stop();
  try {
    game_file_.read(parse_saved_game);  // In case a newer version has written it meanwhile.
    if (has_game_) game_file_.write(to_json(saved));
    if (!uncommitted_.empty()) statistics_file_.write(to_json(statistics()));
    uncommitted_.clear();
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
