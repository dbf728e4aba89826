#pragma once

#include <QMainWindow>

#include "espacios/solver/advisor.hpp"
#include "espacios/window/board_view.hpp"
#include "espacios/window/errand.hpp"
#include "espacios/window/footer.hpp"
#include "espacios/window/game_store.hpp"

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
  void fill_rules_menu(QMenu* menu);
  void fill_level_menu(QMenu* menu);
  void fill_theme_menu(QMenu* menu);
  QAction* add_command(QMenu* menu, const Message& caption, const QKeySequence& keys, const std::function<void()>& run);

  // game_dialogs.cpp
  void tell(const Message& title, const Message& text);
  // A dialog is centred on where the window is, which is known only once that is on show.
  void once_on_show(const std::function<void()>& run);
  [[nodiscard]] bool is_in_progress() const {
    return !is_dealing_ && game_.moves_made() > 0 && !is_over(game_.table());
  }
  bool may_abandon();
  void ask_for_deal();
  void show_statistics();

  // game_dealing.cpp
  void open_with(const Wishes& wishes);
  void start(DealNumber number, Rules rules, std::optional<Day> day = std::nullopt);
  // At the level that the player has chosen.
  void start_new(Rules rules);
  void start_deal_of_the_day();
  void look_for_deal(Rules rules, std::optional<Day> day,
                     const std::function<std::optional<DealNumber>(const std::stop_token&)>& find);
  void find_grade();

  // game_typing.cpp
  void keyPressEvent(QKeyEvent* event) override;
  void enter_typed();
  void enter_cell(Cell cell);
  void forget_typed();
  [[nodiscard]] Message question() const;
  void show_typed();

  // game_window.cpp
  void closeEvent(QCloseEvent* event) override;
  void changeEvent(QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void lay_out();
  void use_theme(const Theme& theme);
  void make_move(Move move);
  void go_to(std::size_t moves_made);
  void ask_for_hint();
  void show_hint(const Hint& hint);
  void show_game(std::optional<Move> just_made = std::nullopt);
  void mind_the_time();
  void show_progress();
  void say_how_it_stands();
  [[nodiscard]] Message account_of_the_win();

  std::function<DealNumber()> any_deal_;
  GameStore store_;
  Game& game_ = store_.saved.game;
  Rules rules_ = game_.table().rules;  // Of the game, or of the deal that is being looked for.
  bool is_dealing_ = false;
  std::optional<Grade> grade_;
  Advisor advisor_;  // Only the hinter's thread uses it.
  Errand hinter_;
  Errand dealer_;

  BoardView* board_;
  Footer* footer_;
  QLabel* heading_;
  QLabel* progress_;
  QTimer tick_;
  QAction* undo_ = nullptr;
  QAction* redo_ = nullptr;
  QAction* redeal_button_ = nullptr;
  std::vector<QAction*> rules_actions_;
  QString typed_;
  bool has_row_ = false;  // The row that `typed_` starts with was entered by itself.
};

}  // namespace sindarin::espacios
