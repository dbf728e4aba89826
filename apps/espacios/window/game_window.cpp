#include "espacios/window/game_window.hpp"

#include <QBoxLayout>
#include <QResizeEvent>
#include <QScreen>

#include "espacios/solver/messages.hpp"
#include "espacios/window/dress.hpp"
#include "espacios/window/messages.hpp"
#include "espacios/window/texts.hpp"

namespace sindarin::espacios {
namespace {

QPixmap window_icon() {
  QPixmap icon(64, 64);
  icon.fill(Qt::transparent);
  QPainter painter(&icon);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(1.15, 1.15);
  painter.translate(8, 0);
  modern_theme().draw_card(painter, {.card = {2, Suit::Spades}});
  painter.end();
  return icon;
}

// Wide letters go with cards of twice the size.
Pitch pitch_for(int window_width) {
  return window_width >= 1096 ? Pitch::Wide : Pitch::Narrow;
}

}  // namespace

GameWindow::GameWindow(const Wishes& wishes)
    : any_deal_(wishes.any_deal),
      store_([this](const Message& text) { tell(to_message("Espacios"), text); }),
      board_(new BoardView),
      footer_(new Footer),
      heading_(new QLabel),
      progress_(new QLabel) {
  const Theme* const last_theme =
      find_theme(store_.saved.theme) != nullptr ? find_theme(store_.saved.theme) : &modern_theme();
  board_->set_theme(wishes.theme != nullptr ? *wishes.theme : *last_theme);
  board_->set_highlights(store_.saved.highlights);
  board_->on_move = [this](Move move) { make_move(move); };
  board_->on_remark = [this](const Message& message) { footer_->say(message); };
  board_->on_choice = [this] { forget_typed(); };
  tick_.setInterval(200);
  connect(&tick_, &QTimer::timeout, this, &GameWindow::show_progress);
  setWindowIcon(window_icon());
  lay_out();
  make_menus();
  resize(QSize(1120, 640).boundedTo(screen()->availableSize() - QSize(8, 40)));
  use_theme(board_->theme());
  open_with(wishes);
}

void GameWindow::lay_out() {
  heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  auto* top = new QHBoxLayout;
  top->setContentsMargins(16, 4, 16, 4);
  top->addWidget(heading_, 1);
  top->addWidget(progress_);
  setCentralWidget(new QWidget);
  centralWidget()->setAutoFillBackground(true);
  auto* whole = new QVBoxLayout(centralWidget());
  whole->setContentsMargins({});
  whole->setSpacing(0);
  whole->addLayout(top);
  whole->addWidget(board_, 1);
  whole->addWidget(footer_);
  // Or wide letters would keep the window from getting narrow enough for the narrow ones.
  setMinimumWidth(board_->minimumWidth());
  setFocusProxy(board_);
  board_->setFocus();
}

void GameWindow::use_theme(const Theme& theme) {
  store_.saved.theme = theme.traits.name;
  board_->set_theme(theme);
  dress_window(*this, theme, pitch_for(width()));
  QPalette colors = palette();
  colors.setColor(QPalette::Window, theme.traits.ground);
  colors.setColor(QPalette::WindowText, theme.traits.text);
  centralWidget()->setPalette(colors);
  for (QLabel* const label : centralWidget()->findChildren<QLabel*>()) label->setPalette(colors);
  centralWidget()->setAutoFillBackground(true);
  footer_->fit(theme);
  footer_->ask(question());
}

void GameWindow::make_move(Move move) {
  if (is_dealing_) return;
  if (const std::optional<Message> why = game_.play(move)) {
    footer_->say(msg::gaps_not_allowed(*why));
    return;
  }
  mind_the_time();
  store_.count_move();
  show_game(move);
}

void GameWindow::go_to(std::size_t moves_made) {
  if (is_dealing_) return;
  game_.go_to(moves_made);
  store_.save_soon();
  show_game();
}

void GameWindow::show_game(std::optional<Move> just_made) {
  hinter_.cancel();
  const Table& table = game_.table();
  is_dealing_ ? board_->show_nothing() : board_->show_table(table, just_made);
  setWindowTitle(is_dealing_ ? "Espacios" : shown(msg::gaps_title(table.number, score(table))));
  undo_->setEnabled(!is_dealing_ && game_.moves_made() > 0);
  redo_->setEnabled(!is_dealing_ && game_.moves_made() < game_.moves().size());
  redeal_button_->setVisible(rules_ == Rules::Montana);
  rules_actions_.at(static_cast<std::size_t>(rules_))->setChecked(true);
  forget_typed();
  mind_the_time();
  say_how_it_stands();
}

void GameWindow::mind_the_time() {
  const bool runs =
      !is_dealing_ && !game_.moves().empty() && !is_over(game_.table()) && isActiveWindow() && !isMinimized();
  store_.saved.stopwatch.set_running(runs);
  runs ? tick_.start() : tick_.stop();
  show_progress();
}

void GameWindow::show_progress() {
  QStringList parts = {shown(title_of(rules_))};
  // The deal of the day always has the same grade.
  if (!is_dealing_ && store_.saved.day == today())
    parts << shown(msg::gaps_deal_of_the_day());
  else if (!is_dealing_ && grade_)
    parts << shown(title_of(*grade_));
  heading_->setText(parts.join(" · "));
  const std::string clock = as_clock(store_.saved.stopwatch.time() / std::chrono::seconds(1));
  progress_->setText(is_dealing_ ? "" : shown(msg::gaps_progress(game_.moves_made(), score(game_.table()), clock)));
}

void GameWindow::say_how_it_stands() {
  const Table& table = game_.table();
  if (is_dealing_) {
    footer_->say(msg::gaps_dealing());
  } else if (is_over(table)) {
    footer_->say(is_won(table) ? account_of_the_win() : msg::gaps_over(score(table)));
    // One Enter too many after a typed move would end the chance to undo.
    footer_->offer(msg::gaps_new_game, [this] { start_new(rules_); }, false);
  } else if (can_redeal(table)) {
    footer_->say(msg::gaps_stuck(table.redeals_left()));
    footer_->offer(msg::gaps_redeal, [this] { make_move(redeal); });
  } else {
    footer_->say(game_.moves().empty() ? msg::gaps_welcome() : Message{});
  }
}

Message GameWindow::account_of_the_win() {
  const SavedGame& saved = store_.saved;
  const Record record = store_.statistics().at(static_cast<std::size_t>(rules_));
  const std::int64_t seconds = saved.stopwatch.time() / std::chrono::seconds(1);
  Message account = msg::gaps_won(game_.moves_made());
  if (saved.hints == Hints::Used) account = msg::gaps_won_with_hints(account, as_clock(seconds));
  if (saved.hints == Hints::None) account = msg::gaps_won_without_hints(account, as_clock(seconds));
  if (saved.hints == Hints::None && record.won_without_hints > 1 && seconds == record.best_seconds)
    account = msg::gaps_won_fastest(account);
  if (saved.day && record.days > 1) return msg::gaps_won_days(account, record.days);
  return record.streak > 1 ? msg::gaps_won_streak(account, record.streak) : account;
}

void GameWindow::ask_for_hint() {
  if (is_dealing_ || is_won(game_.table())) return;
  forget_typed();
  footer_->say(msg::gaps_thinking());
  if (hinter_.is_busy()) return;
  hinter_.run(
      [this, game = game_](const std::stop_token& stop) {
        return advisor_.advise(game, {.time = std::chrono::seconds(5), .stop = stop});
      },
      [this](const Hint& hint) { show_hint(hint); });
}

void GameWindow::show_hint(const Hint& hint) {
  store_.saved.hints = Hints::Used;
  store_.save_soon();
  mind_the_time();
  footer_->say(describe(hint, game_));
  if (const std::optional<Move> move = hint.kind == Hint::Kind::Play ? hint.move : hint.guess) {
    board_->suggest(*move);
    footer_->offer(msg::gaps_make_it, [this, move] { make_move(*move); });
  }
  if (hint.last_winnable)
    footer_->offer(msg::gaps_go_back, [this, moves_made = *hint.last_winnable] { go_to(moves_made); });
  if (can_redeal(game_.table())) footer_->offer(msg::gaps_redeal, [this] { make_move(redeal); });
}

void GameWindow::changeEvent(QEvent* event) {
  QMainWindow::changeEvent(event);
  if (event->type() == QEvent::ActivationChange || event->type() == QEvent::WindowStateChange) mind_the_time();
}

void GameWindow::resizeEvent(QResizeEvent* event) {
  if (pitch_for(event->size().width()) != pitch_for(event->oldSize().width())) use_theme(board_->theme());
}

void GameWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(store_.save_to_quit());
}

}  // namespace sindarin::espacios
