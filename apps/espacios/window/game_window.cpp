#include "espacios/window/game_window.hpp"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenuBar>
#include <QScreen>

#include "espacios/notation.hpp"
#include "espacios/solver/messages.hpp"
#include "espacios/window/messages.hpp"
#include "espacios/window/texts.hpp"

namespace sindarin::espacios {

GameWindow::GameWindow(const Wishes& wishes)
    : any_deal_(wishes.any_deal),
      store_(Game(any_deal_(), Rules::Amstrad), [this](const Message& text) { tell(to_message("Espacios"), text); }),
      board_(new BoardView),
      remark_(new QLabel),
      prompt_(new QLabel),
      offer_(new QPushButton) {
  // A deal that is asked for by number alone is the same game for everyone.
  const Rules rules = wishes.rules.value_or(wishes.number ? Rules::Amstrad : game_.table().rules);
  const bool wants_another = wishes.number && (*wishes.number != game_.table().number || is_over(game_.table()));
  if (wants_another || rules != game_.table().rules) {
    const DealNumber number = wishes.number.value_or(any_deal_());
    if (is_in_progress()) {
      once_on_show([=, this] {
        if (may_abandon()) start(number, rules);
      });
    } else {
      store_.saved = {Game(number, rules), Counted::No, store_.saved.theme};
    }
  }
  const Theme* const last_theme =
      find_theme(store_.saved.theme) != nullptr ? find_theme(store_.saved.theme) : &modern_theme();
  make_footer();
  use_theme(wishes.theme != nullptr ? *wishes.theme : *last_theme);
  make_menus();
  board_->on_move = [this](Move move) { make_move(move); };
  board_->on_remark = [this](const Message& message) { say(message); };
  board_->setFocus();
  resize(QSize(1120, 640).boundedTo(screen()->availableSize() - QSize(8, 40)));
  show_game();
  if (game_.moves_made() == 0 && !is_over(game_.table())) say(msg::gaps_welcome());
}

void GameWindow::make_footer() {
  remark_->setTextFormat(Qt::PlainText);
  remark_->setWordWrap(true);
  prompt_->setTextFormat(Qt::PlainText);
  connect(offer_, &QPushButton::clicked, this, [this] { std::exchange(on_offer_, [] {})(); });
  auto* footer = new QWidget;
  auto* line = new QHBoxLayout(footer);
  line->setContentsMargins(20, 0, 20, 0);
  line->addWidget(remark_, 1);
  line->addWidget(offer_);
  line->addSpacing(12);
  line->addWidget(prompt_);
  footer->setFixedHeight(4 * fontMetrics().height());
  setCentralWidget(new QWidget);
  centralWidget()->setAutoFillBackground(true);
  auto* whole = new QVBoxLayout(centralWidget());
  whole->setContentsMargins({});
  whole->setSpacing(0);
  whole->addWidget(board_, 1);
  whole->addWidget(footer);

  QPixmap icon(64, 64);
  icon.fill(Qt::transparent);
  QPainter painter(&icon);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(1.15, 1.15);
  painter.translate(8, 0);
  modern_theme().draw_card(painter, {.card = {2, Suit::Spades}});
  painter.end();
  setWindowIcon(icon);
}

void GameWindow::use_theme(const Theme& theme) {
  store_.saved.theme = theme.traits.name;
  board_->set_theme(theme);
  QPalette colors = palette();
  colors.setColor(QPalette::Window, theme.traits.ground);
  colors.setColor(QPalette::WindowText, theme.traits.text);
  centralWidget()->setPalette(colors);
  QFont letters = theme.traits.has_whole_pixels ? QFont("monospace", font().pointSize(), QFont::Bold) : font();
  prompt_->setFont(letters);
  if (!theme.traits.has_whole_pixels) letters.setPointSizeF(letters.pointSizeF() * 1.25);
  remark_->setFont(letters);
}

void GameWindow::start(DealNumber number, Rules rules) {
  store_.saved = {Game(number, rules), Counted::No, store_.saved.theme};
  go_to(0);
}

void GameWindow::make_move(Move move) {
  if (const std::optional<Message> why = game_.play(move)) {
    say(msg::gaps_not_allowed(*why));
    return;
  }
  store_.count_move();
  store_.save_soon();
  show_game(move);
}

void GameWindow::go_to(std::size_t moves_made) {
  game_.go_to(moves_made);
  store_.save_soon();
  show_game();
}

void GameWindow::show_game(std::optional<Move> just_made) {
  hinter_.cancel();
  const Table& table = game_.table();
  board_->show_table(table, just_made);
  setWindowTitle(shown(msg::gaps_title(table.number, score(table))));
  undo_->setEnabled(game_.moves_made() > 0);
  redo_->setEnabled(game_.moves_made() < game_.moves().size());
  redeal_->setVisible(table.rules == Rules::Montana);
  redeal_->setEnabled(can_redeal(table));
  rules_actions_.at(static_cast<std::size_t>(table.rules))->setChecked(true);
  typed_.clear();
  prompt_->setText(shown(msg::gaps_progress(name_of(table.rules), game_.moves_made(), score(table))));
  say_how_it_stands();
}

void GameWindow::say_how_it_stands() {
  const Table& table = game_.table();
  if (is_over(table)) {
    say(is_won(table) ? msg::gaps_won(game_.moves_made()) : msg::gaps_over(score(table)));
    offer(msg::gaps_new_game, [this] { start(any_deal_(), game_.table().rules); });
    enter_takes_offer_ = false;  // One Enter too many after a typed move would end the chance to undo.
  } else if (can_redeal(table)) {
    say(msg::gaps_stuck(table.redeals_left()));
    offer(msg::gaps_redeal, [this] { make_move(redeal); });
  } else {
    say({});
  }
}

void GameWindow::say(const Message& message) {
  remark_->setText(shown(message));
  if (offer_->hasFocus()) board_->setFocus();
  offer_->hide();
}

void GameWindow::offer(Phrase<0> caption, std::function<void()> run) {
  on_offer_ = std::move(run);
  enter_takes_offer_ = true;
  offer_->setText(shown(caption()));
  offer_->show();
}

void GameWindow::keyPressEvent(QKeyEvent* event) {
  const QChar key = event->text().size() == 1 ? event->text().front() : QChar();
  if (key == '\r' && typed_.isEmpty() && offer_->isVisible() && enter_takes_offer_) {
    offer_->click();
    return;
  }
  if (key == '\r') {
    enter_typed();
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
    say_how_it_stands();
  } else {
    say(msg::gaps_typed(typed_.toStdString()));
  }
}

void GameWindow::enter_typed() {
  const std::string text = std::exchange(typed_, {}).trimmed().toStdString();
  if (text.empty()) return;
  try {
    if (std::ranges::count(text, ' ') != 1) {
      make_move(parse_move(text));
      return;
    }
    const Cell cell = parse_move(text + " " + text).from;
    if (const std::optional<Cell> card = board_->chosen(); card && !game_.table().board[*card].is_gap()) {
      board_->drop_choice();
      make_move({*card, cell});
      return;
    }
    say({});
    board_->choose(cell);
    if (board_->chosen() && !game_.table().board[*board_->chosen()].is_gap()) say(msg::gaps_which_gap());
  } catch (const Failure& failure) {
    say(msg::gaps_not_allowed(failure.message()));
  }
}

void GameWindow::ask_for_hint() {
  typed_.clear();
  say(msg::gaps_thinking());
  hinter_.ask(game_, [this](const Hint& hint) { show_hint(hint); });
}

void GameWindow::show_hint(const Hint& hint) {
  say(describe(hint, game_));
  if (hint.kind == Hint::Kind::Play) {
    board_->suggest(hint.move);
    offer(msg::gaps_make_it, [this, move = hint.move] { make_move(move); });
  } else if (hint.last_winnable) {
    offer(msg::gaps_go_back, [this, moves_made = *hint.last_winnable] { go_to(moves_made); });
  }
}

void GameWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(store_.save_to_quit());
}

}  // namespace sindarin::espacios
