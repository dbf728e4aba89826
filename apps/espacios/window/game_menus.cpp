#include <QActionGroup>
#include <QInputDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QTimer>
#include <QToolBar>
#include <QWindow>

#include "espacios/notation.hpp"
#include "espacios/window/game_window.hpp"
#include "espacios/window/messages.hpp"
#include "espacios/window/texts.hpp"

namespace sindarin::espacios {
namespace {

constexpr std::array rules_captions = {msg::gaps_rules_amstrad, msg::gaps_rules_suited, msg::gaps_rules_fixed,
                                       msg::gaps_rules_montana};

QMessageBox* make_message(QWidget* parent, const Message& title, const QString& text, Qt::TextFormat format,
                          Phrase<0> way_out) {
  auto* box = new QMessageBox(QMessageBox::NoIcon, shown(title), text, {}, parent);
  box->setTextFormat(format);
  box->setEscapeButton(box->addButton(shown(way_out()), QMessageBox::RejectRole));
  QObject::connect(box, &QDialog::finished, box, &QObject::deleteLater);
  return box;
}

}  // namespace

QAction* GameWindow::add_command(QMenu* menu, Phrase<0> caption, const QKeySequence& keys,
                                 const std::function<void()>& run) {
  return menu->addAction(shown(caption()), keys, this, run);
}

void GameWindow::make_menus() {
  QMenu* const game = menuBar()->addMenu(shown(msg::gaps_menu_game()));
  QMenu* const moves = menuBar()->addMenu(shown(msg::gaps_menu_move()));
  QMenu* const rules = menuBar()->addMenu(shown(msg::gaps_menu_rules()));
  QMenu* const themes = menuBar()->addMenu(shown(msg::gaps_menu_theme()));
  QToolBar* const bar = addToolBar("Espacios");
  bar->setMovable(false);
  setContextMenuPolicy(Qt::NoContextMenu);

  bar->addAction(add_command(game, msg::gaps_new_game, Qt::CTRL | Qt::Key_N, [this] {
    if (may_abandon()) start(any_deal_(), game_.table().rules);
  }));
  add_command(game, msg::gaps_choose_deal, Qt::CTRL | Qt::Key_D, [this] { ask_for_deal(); });
  bar->addAction(add_command(game, msg::gaps_restart, Qt::CTRL | Qt::Key_R, [this] { go_to(0); }));
  add_command(game, msg::gaps_statistics, Qt::CTRL | Qt::Key_T, [this] { show_statistics(); });
  add_command(game, msg::gaps_quit, Qt::CTRL | Qt::Key_Q, [this] { close(); });

  undo_ = add_command(moves, msg::gaps_undo, Qt::CTRL | Qt::Key_Z, [this] { go_to(game_.moves_made() - 1); });
  redo_ = add_command(moves, msg::gaps_redo, {}, [this] { go_to(game_.moves_made() + 1); });
  redo_->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
  add_command(moves, msg::gaps_hint, Qt::Key_H, [this] { ask_for_hint(); });
  redeal_ = add_command(moves, msg::gaps_redeal, Qt::Key_R, [this] { make_move(redeal); });
  bar->addSeparator();
  bar->addActions(moves->actions());

  auto* one_rules = new QActionGroup(this);
  for (std::size_t i = 0; i < rules_captions.size(); ++i) {
    QAction* const action = rules_actions_.emplace_back(add_command(rules, rules_captions.at(i), {}, [this, i] {
      if (static_cast<Rules>(i) != game_.table().rules && may_abandon())
        start(game_.table().number, static_cast<Rules>(i));
      rules_actions_.at(static_cast<std::size_t>(game_.table().rules))->setChecked(true);
    }));
    one_rules->addAction(action)->setCheckable(true);
  }
  rules->addSeparator();
  add_command(rules, msg::gaps_how_to_play, Qt::Key_F1,
              [this] { tell(msg::gaps_how_to_play(), msg::gaps_instructions()); });

  auto* one_theme = new QActionGroup(this);
  for (const auto& [theme, caption] :
       {std::pair(&modern_theme(), msg::gaps_theme_modern), std::pair(&cpc_theme(), msg::gaps_theme_cpc)}) {
    QAction* const action = add_command(themes, caption, {}, [this, theme] {
      use_theme(*theme);
      store_.save();
    });
    one_theme->addAction(action)->setCheckable(true);
    action->setChecked(theme == &board_->theme());
  }
}

void GameWindow::once_on_show(const std::function<void()>& run) {
  if (windowHandle() != nullptr && windowHandle()->isExposed()) {
    run();
  } else {
    QTimer::singleShot(50, this, [this, run] { once_on_show(run); });
  }
}

void GameWindow::tell(const Message& title, const Message& text) {
  once_on_show([=, this] { make_message(this, title, shown(text), Qt::PlainText, msg::gaps_close)->open(); });
}

bool GameWindow::may_abandon() {
  if (!is_in_progress()) return true;
  QMessageBox* const box = make_message(this, msg::gaps_new_game(), shown(msg::gaps_abandon_question()), Qt::PlainText,
                                        msg::gaps_keep_playing);
  QPushButton* const yes = box->addButton(shown(msg::gaps_new_game()), QMessageBox::AcceptRole);
  box->setDefaultButton(yes);
  box->exec();
  return box->clickedButton() == yes;
}

void GameWindow::ask_for_deal() {
  QInputDialog dialog(this);
  dialog.setWindowTitle(shown(msg::gaps_choose_deal()).remove(u'…'));
  dialog.setLabelText(shown(msg::gaps_deal_number()));
  dialog.setTextValue(QString::number(game_.table().number));
  dialog.setOkButtonText(shown(msg::gaps_deal_it()));
  dialog.setCancelButtonText(shown(msg::gaps_keep_playing()));
  if (dialog.exec() != QDialog::Accepted) return;
  try {
    const DealNumber number = parse_deal_number(dialog.textValue().trimmed().toStdString());
    if (may_abandon()) start(number, game_.table().rules);
  } catch (const Failure& failure) {
    say(msg::gaps_not_allowed(failure.message()));
  }
}

void GameWindow::show_statistics() {
  QString table = "<table cellpadding=6><tr><th></th>";
  for (const Phrase<0> heading : {msg::gaps_played, msg::gaps_wins, msg::gaps_best_score})
    table += "<th>" + shown(heading()) + "</th>";
  for (std::size_t i = 0; const Record& record : store_.statistics()) {
    table += "<tr><td>" + shown(to_message(rules_names.at(i++)));
    for (const std::int64_t figure : {record.played, record.won, record.best_score})
      table += "<td align=right>" + QString::number(figure);
  }
  make_message(this, msg::gaps_statistics(), table + "</table>", Qt::RichText, msg::gaps_close)->open();
}

}  // namespace sindarin::espacios
