#pragma once

#include <QTimer>

#include "espacios/records.hpp"
#include "espacios/window/stored_file.hpp"

namespace sindarin::espacios {

// The game in progress and the statistics, kept on disk. A save that fails is told once, and tried until it works.
class GameStore final : public QObject {
 public:
  explicit GameStore(const StoredFile::Complain& complain);

  // False until one has been read or begun. Until then `saved.game` means nothing, and is not written.
  [[nodiscard]] bool has_game() const { return has_game_; }
  void begin(Game fresh, std::optional<Day> day);
  void count_move();
  Statistics statistics();
  void save();
  void save_soon();
  // False if this is the first save to fail: the window must stay to say so.
  bool save_to_quit();

  SavedGame saved{Game(0, Rules::Amstrad)};

 private:
  StoredFile::Complain complain_;
  StoredFile game_file_;
  StoredFile statistics_file_;
  std::vector<Entry> uncommitted_;  // Counted since the last save.
  QTimer timer_;
  bool has_game_ = false;
  bool is_unsaved_ = false;  // The last save failed, and the player has been told.
};

}  // namespace sindarin::espacios
