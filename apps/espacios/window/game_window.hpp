#pragma once

#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QTimer>
#include <thread>

#include "espacios/advisor.hpp"
#include "espacios/records.hpp"
#include "espacios/window/board_view.hpp"
#include "espacios/window/stored_file.hpp"

namespace sindarin::espacios {

class GameWindow final : public QMainWindow {
 public:
  // What is not wished for is as it was left.
  struct Wishes {
    std::optional<DealNumber> number;
    std::optional<Rules> rules;
    const Theme* theme = nullptr;
    std::function<DealNumber()> any_deal;
  };

  explicit GameWindow(const Wishes& wishes);

 private:
  // game_menus.cpp
  void make_menus();
  QAction* add_command(QMenu* menu, Phrase<0> caption, const QKeySequence& keys, const std::function<void()>& run);
  void tell(const Message& title, const Message& text);
  // A dialog is centred on where the window is, which is known only once that is on show.
  void once_on_show(const std::function<void()>& run);
  [[nodiscard]] bool is_in_progress() const { return game_.moves_made() > 0 && !is_over(game_.table()); }
  bool may_abandon();
  void ask_for_deal();
  void show_statistics();

  // game_window.cpp
  void keyPressEvent(QKeyEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void make_footer();
  void use_theme(const Theme& theme);
  void start(DealNumber number, Rules rules);
  void make_move(Move move);
  void go_to(std::size_t moves_made);
  void enter_typed();
  void ask_for_hint();
  void show_hint(const Hint& hint);
  void show_game(std::optional<Move> just_made = std::nullopt);
  void say_how_it_stands();
  void say(const Message& message);
  // A button beside what was last said.
  void offer(Phrase<0> caption, std::function<void()> run);
  void save();
  Statistics read_statistics();

  std::function<DealNumber()> any_deal_;
  StoredFile game_file_;
  StoredFile statistics_file_;
  SavedGame saved_;
  Game& game_ = saved_.game;
  Statistics uncommitted_{};  // Counted since the last save.
  QTimer save_soon_;
  bool is_unsaved_ = false;  // The last save failed, and the player has been told.

  BoardView* board_;
  QLabel* remark_;
  QLabel* prompt_;
  QPushButton* offer_;
  std::function<void()> on_offer_;
  bool enter_takes_offer_ = false;
  QAction* undo_ = nullptr;
  QAction* redo_ = nullptr;
  QAction* redeal_ = nullptr;
  std::vector<QAction*> rules_actions_;
  QString typed_;

  Advisor advisor_;
  int changes_ = 0;  // So that a hint for an earlier table is dropped.
  bool is_thinking_ = false;
  std::jthread thinker_;
};

}  // namespace sindarin::espacios
