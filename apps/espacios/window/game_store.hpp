#pragma once

#include <QTimer>

#include "espacios/records.hpp"
#include "espacios/window/stored_file.hpp"

namespace sindarin::espacios {

// The game in progress and the statistics, kept on disk. A save that fails is told once, and tried until it works.
class GameStore final : public QObject {
 public:
  // `fresh` is for when no game was saved.
  GameStore(Game fresh, const StoredFile::Complain& complain);

  void count_move() { count(saved.game.table(), saved.counted, uncommitted_); }
  Statistics statistics();
  void save();
  void save_soon();
  // False if this is the first save to fail: the window must stay to say so.
  bool save_to_quit();

  SavedGame saved;

 private:
  StoredFile::Complain complain_;
  StoredFile game_file_;
  StoredFile statistics_file_;
  Statistics uncommitted_{};  // Counted since the last save.
  QTimer timer_;
  bool is_unsaved_ = false;  // The last save failed, and the player has been told.
};

}  // namespace sindarin::espacios
