#include <QInputDialog>
#include <QMessageBox>
#include <QWindow>

#include "espacios/notation.hpp"
#include "espacios/window/dress.hpp"
#include "espacios/window/game_window.hpp"
#include "espacios/window/messages.hpp"
#include "espacios/window/texts.hpp"

namespace sindarin::espacios {
namespace {

QMessageBox* make_message(QWidget* parent, const Message& title, const QString& text, Qt::TextFormat format,
                          Phrase<0> way_out) {
  auto* box = new QMessageBox(QMessageBox::NoIcon, shown(title), text, {}, parent);
  box->setTextFormat(format);
  box->setEscapeButton(box->addButton(shown(way_out()), QMessageBox::RejectRole));
  QObject::connect(box, &QDialog::finished, box, &QObject::deleteLater);
  return box;
}

QString table_of(const Statistics& statistics) {
  QString table = "<table cellpadding=4><tr><td>";
  const auto add_cell = [&table](const QString& text) { table += "<td align=right><nobr>&nbsp;" + text + "</nobr>"; };
  for (std::size_t i = 0; i < statistics.size(); ++i) add_cell(shown(title_of(static_cast<Rules>(i))));
  const auto add_row = [&](Phrase<0> heading, const auto& figure_of) {
    table += "<tr><td><nobr>" + shown(heading()) + "</nobr>";
    for (const Record& record : statistics) add_cell(shown(to_message(std::invoke(figure_of, record))));
  };
  const auto unsorted = [](const Record& record) {
    return record.won - record.won_without_hints - record.won_with_hints;
  };
  add_row(msg::gaps_played, &Record::played);
  add_row(msg::gaps_wins, &Record::won);
  add_row(msg::gaps_wins_without_hints, &Record::won_without_hints);
  add_row(msg::gaps_wins_with_hints, &Record::won_with_hints);
  if (std::ranges::any_of(statistics, [&](const Record& record) { return unsorted(record) > 0; }))
    add_row(msg::gaps_wins_unsorted, unsorted);
  add_row(msg::gaps_best_score, &Record::best_score);
  add_row(msg::gaps_best_time,
          [](const Record& record) { return record.best_seconds > 0 ? as_clock(record.best_seconds) : "–"; });
  add_row(msg::gaps_streak, &Record::streak);
  add_row(msg::gaps_best_streak, &Record::best_streak);
  add_row(msg::gaps_days, [](const Record& record) { return record.days_on(today()); });
  add_row(msg::gaps_best_days, &Record::best_days);
  return table + "</table>";
}

}  // namespace

void GameWindow::once_on_show(const std::function<void()>& run) {
  if (windowHandle() != nullptr && windowHandle()->isExposed()) {
    run();
  } else {
    QTimer::singleShot(50, this, [this, run] { once_on_show(run); });
  }
}

void GameWindow::tell(const Message& title, const Message& text) {
  once_on_show([=, this] {
    QMessageBox* const box = make_message(this, title, shown(text), Qt::PlainText, msg::gaps_close);
    dress_dialog(*box, board_->theme());
    box->open();
  });
}

bool GameWindow::may_abandon() {
  if (!is_in_progress()) return true;
  QMessageBox* const box = make_message(this, msg::gaps_new_game(), shown(msg::gaps_abandon_question()), Qt::PlainText,
                                        msg::gaps_keep_playing);
  QPushButton* const yes = box->addButton(shown(msg::gaps_new_game()), QMessageBox::AcceptRole);
  box->setDefaultButton(yes);
  dress_dialog(*box, board_->theme());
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
  dress_dialog(dialog, board_->theme());
  if (dialog.exec() != QDialog::Accepted) return;
  try {
    const DealNumber number = parse_deal_number(dialog.textValue().trimmed().toStdString());
    if (may_abandon()) start(number, rules_);
  } catch (const Failure& failure) {
    footer_->say(msg::gaps_not_allowed(failure.message()));
  }
}

void GameWindow::show_statistics() {
  QMessageBox* const box =
      make_message(this, msg::gaps_statistics(), table_of(store_.statistics()), Qt::RichText, msg::gaps_close);
  dress_dialog(*box, board_->theme());
  box->open();
}

}  // namespace sindarin::espacios
