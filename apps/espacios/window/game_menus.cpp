#include <QActionGroup>
#include <QMenuBar>
#include <QToolBar>

#include "espacios/window/game_window.hpp"
#include "espacios/window/messages.hpp"
#include "espacios/window/texts.hpp"

namespace sindarin::espacios {

QAction* GameWindow::add_command(QMenu* menu, const Message& caption, const QKeySequence& keys,
                                 const std::function<void()>& run) {
  return menu->addAction(shown(caption), keys, this, run);
}

void GameWindow::make_menus() {
  QMenu* const game = menuBar()->addMenu(shown(msg::gaps_menu_game()));
  QMenu* const moves = menuBar()->addMenu(shown(msg::gaps_menu_move()));
  fill_rules_menu(menuBar()->addMenu(shown(msg::gaps_menu_rules())));
  fill_level_menu(menuBar()->addMenu(shown(msg::gaps_menu_level())));
  fill_theme_menu(menuBar()->addMenu(shown(msg::gaps_menu_theme())));
  QToolBar* const bar = addToolBar("Espacios");
  bar->setMovable(false);
  bar->setToolButtonStyle(Qt::ToolButtonTextOnly);
  setContextMenuPolicy(Qt::NoContextMenu);

  bar->addAction(add_command(game, msg::gaps_new_game(), Qt::CTRL | Qt::Key_N, [this] {
    if (may_abandon()) start_new(rules_);
  }));
  add_command(game, msg::gaps_deal_of_the_day(), Qt::CTRL | Qt::SHIFT | Qt::Key_D, [this] { start_deal_of_the_day(); });
  add_command(game, msg::gaps_choose_deal(), Qt::CTRL | Qt::Key_D, [this] { ask_for_deal(); });
  bar->addAction(add_command(game, msg::gaps_restart(), Qt::CTRL | Qt::Key_R, [this] { go_to(0); }));
  add_command(game, msg::gaps_statistics(), Qt::CTRL | Qt::Key_T, [this] { show_statistics(); });
  add_command(game, msg::gaps_quit(), Qt::CTRL | Qt::Key_Q, [this] { close(); });

  undo_ = add_command(moves, msg::gaps_undo(), Qt::CTRL | Qt::Key_Z, [this] { go_to(game_.moves_made() - 1); });
  redo_ = add_command(moves, msg::gaps_redo(), {}, [this] { go_to(game_.moves_made() + 1); });
  redo_->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
  add_command(moves, msg::gaps_hint(), Qt::Key_H, [this] { ask_for_hint(); });
  bar->addSeparator();
  bar->addActions(moves->actions());
  // It is never disabled, so that it can say why it is refused.
  QAction* const redeal_command = add_command(moves, msg::gaps_redeal(), Qt::Key_R, [this] { make_move(redeal); });
  redeal_button_ = bar->addAction(shown(msg::gaps_redeal_button()), redeal_command, &QAction::trigger);
}

void GameWindow::fill_rules_menu(QMenu* menu) {
  constexpr std::array captions = {msg::gaps_rules_amstrad, msg::gaps_rules_suited, msg::gaps_rules_fixed,
                                   msg::gaps_rules_montana};
  auto* only_one = new QActionGroup(this);
  for (std::size_t i = 0; i < captions.size(); ++i) {
    const auto rules = static_cast<Rules>(i);
    QAction* const action = rules_actions_.emplace_back(add_command(menu, captions.at(i)(), {}, [this, rules] {
      // The same cards might not be winnable under other rules.
      if (rules != rules_ && may_abandon()) store_.saved.level ? start_new(rules) : start(game_.table().number, rules);
      rules_actions_.at(static_cast<std::size_t>(rules_))->setChecked(true);
    }));
    only_one->addAction(action)->setCheckable(true);
  }
  menu->addSeparator();
  add_command(menu, msg::gaps_how_to_play(), Qt::Key_F1,
              [this] { tell(msg::gaps_how_to_play(), msg::gaps_instructions()); });
}

void GameWindow::fill_level_menu(QMenu* menu) {
  auto* only_one = new QActionGroup(this);
  for (const std::optional<Grade> level :
       std::array<std::optional<Grade>, 4>{Grade::Easy, Grade::Medium, Grade::Hard}) {
    const Message caption = level ? msg::gaps_level_winnable(title_of(*level)) : msg::gaps_level_any();
    QAction* const action = add_command(menu, caption, {}, [this, level] {
      store_.saved.level = level;
      store_.save_soon();
      if (may_abandon()) start_new(rules_);
    });
    only_one->addAction(action)->setCheckable(true);
    action->setChecked(level == store_.saved.level);
  }
}

void GameWindow::fill_theme_menu(QMenu* menu) {
  auto* only_one = new QActionGroup(this);
  for (const auto& [theme, caption] :
       {std::pair(&modern_theme(), msg::gaps_theme_modern), std::pair(&cpc_theme(), msg::gaps_theme_cpc)}) {
    QAction* const action = add_command(menu, caption(), {}, [this, theme] {
      use_theme(*theme);
      store_.save();
    });
    only_one->addAction(action)->setCheckable(true);
    action->setChecked(theme == &board_->theme());
  }
  menu->addSeparator();
  QAction* const highlights = add_command(menu, msg::gaps_highlights(), Qt::CTRL | Qt::Key_L, [this] {
    store_.saved.highlights = !store_.saved.highlights;
    board_->set_highlights(store_.saved.highlights);
    store_.save_soon();
  });
  highlights->setCheckable(true);
  highlights->setChecked(store_.saved.highlights);
}

}  // namespace sindarin::espacios
