#pragma once

#include <QLabel>
#include <QMainWindow>
#include <QPushButton>

#include "espacios/window/board_view.hpp"
#include "espacios/window/game_store.hpp"
#include "espacios/window/hinter.hpp"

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

  std::function<DealNumber()> any_deal_;
  GameStore store_;
  Game& game_ = store_.saved.game;
  Hinter hinter_;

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
};

}  // namespace sindarin::espacios
