// Moves by keyboard. A row and a column can be entered one at a time, as on the Amstrad, or together.
#include <QKeyEvent>

#include "espacios/notation.hpp"
#include "espacios/window/game_window.hpp"
#include "espacios/window/messages.hpp"

namespace sindarin::espacios {

void GameWindow::keyPressEvent(QKeyEvent* event) {
  if (is_dealing_) return;
  const QChar key = event->text().size() == 1 ? event->text().front() : QChar();
  if (key == '\r') {
    typed_.isEmpty() ? static_cast<void>(footer_->take_offer()) : enter_typed();
    return;
  }
  if (event->key() == Qt::Key_Escape) {
    typed_.clear();
    board_->drop_choice();
  } else if (event->key() == Qt::Key_Backspace) {
    typed_ = typed_.trimmed().chopped(typed_.isEmpty() ? 0 : 1);
  } else if (key.isDigit() && typed_.size() < 12) {
    // A row has one digit, so the column may follow it at once.
    typed_ += typed_.count(' ') % 2 == 0 ? key + QString(" ") : key;
  } else if ((key == ' ' || key == ',') && !typed_.isEmpty()) {
    typed_ = typed_.trimmed() + ' ';
  } else {
    QMainWindow::keyPressEvent(event);
    return;
  }
  if (typed_.isEmpty()) {
    forget_typed();
    say_how_it_stands();
  } else {
    show_typed();
  }
}

void GameWindow::enter_typed() {
  const std::string text = typed_.trimmed().toStdString();
  const auto numbers = std::ranges::count(text, ' ') + 1;
  forget_typed();
  try {
    if (numbers == 1) {
      parse_move(text + " 1 1 1");  // It refuses a row that is off the board.
      typed_ = QString::fromStdString(text + " ");
      has_row_ = true;
      show_typed();
    } else if (numbers == 2) {
      enter_cell(parse_move(text + " " + text).from);
    } else {
      make_move(parse_move(text));
    }
  } catch (const Failure& failure) {
    footer_->say(msg::gaps_not_allowed(failure.message()));
  }
}

void GameWindow::enter_cell(Cell cell) {
  if (const std::optional<Cell> card = board_->chosen_card()) {
    board_->drop_choice();
    make_move({*card, cell});
    return;
  }
  footer_->say({});
  board_->choose(cell);
  if (board_->chosen_card() && !board_->theme().traits.has_whole_pixels) footer_->say(msg::gaps_which_gap());
}

void GameWindow::forget_typed() {
  typed_.clear();
  has_row_ = false;
  footer_->ask(question());
}

Message GameWindow::question() const {
  if (is_dealing_ || legal_moves(game_.table()).empty()) return {};
  const bool wants_gap = board_->chosen_card().has_value();
  const std::string text = typed_.trimmed().toStdString() + (board_->theme().traits.has_whole_pixels ? "█" : "_");
  if (!has_row_) return wants_gap ? msg::gaps_ask_gap_row(text) : msg::gaps_ask_card_row(text);
  const std::string row = text.substr(0, 1);
  const std::string column = text.substr(text[1] == ' ' ? 2 : 1);
  return wants_gap ? msg::gaps_ask_gap_column(row, column) : msg::gaps_ask_card_column(row, column);
}

void GameWindow::show_typed() {
  footer_->ask(question());
  if (question().empty()) return;
  footer_->say(board_->theme().traits.has_whole_pixels ? Message{} : question());
}

}  // namespace sindarin::espacios
