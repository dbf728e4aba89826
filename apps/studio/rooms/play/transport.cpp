#include "studio/rooms/play/transport.hpp"

#include <QMenu>

#include "studio/kit/widgets.hpp"
#include "studio/rooms/forms/typed_line.hpp"
#include "studio/rooms/play/messages.hpp"

namespace sindarin::studio {

Transport::Transport()
    : pause_(make_icon_button("play_pause", msg::ui_pause_room, Icon::Pause, [] {})),
      speed_(make_named<QComboBox>("play_speed", msg::ui_room_speed)),
      clock_(make_named<QLabel>("room_clock", msg::ui_room_clock)),
      game_(make_plain_label("game_state")) {
  pause_->setCheckable(true);
  connect(pause_, &QToolButton::toggled, this,
          [this] { pause_->setIcon(icon_of(is_paused() ? Icon::Run : Icon::Pause)); });
  for (const auto& [label, speed] : {std::pair("¼×", 0.25), {"½×", 0.5}, {"1×", 1}, {"2×", 2}, {"4×", 4}, {"16×", 16}})
    speed_->addItem(label, speed);
  speed_->setCurrentIndex(speed_->findData(1.0));
  localise(speed_, [this] { speed_->setToolTip(tr_text(msg::ui_room_speed())); });
  clock_->setMinimumWidth(fontMetrics().horizontalAdvance("000,0 s"));
  clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(4);
  row->addWidget(pause_);
  row->addWidget(make_icon_button("play_step", msg::ui_step_room, Icon::StepOver, [this] {
    pause();
    on_step();
  }));
  row->addWidget(make_skip_button());
  row->addWidget(speed_);
  row->addWidget(clock_);
  row->addSpacing(10);
  row->addWidget(game_, 1);
  for (std::size_t team = 0; team < scores_.size(); ++team) {
    QLabel* const score = scores_.at(team) = new QLabel;
    const QColor color = color_of(static_cast<wired::Team>(team));
    score->setObjectName("score_" + to_qt(choices_of(wired::Parameter::Team)[team].name));
    score->setMinimumWidth(30);
    score->setStyleSheet(
        QString("QLabel { background: %1; color: %2; font-weight: bold; border-radius: 6px; padding: 0 5px }")
            .arg(color.name(), qGray(color.rgb()) > 150 ? "black" : "white"));
    row->addWidget(score);
    score->hide();
  }
}

QToolButton* Transport::make_skip_button() {
  using namespace std::chrono_literals;
  QToolButton* const button = make_icon_button("advance", msg::ui_advance, Icon::Clock, [] {});
  auto* menu = new QMenu(button);
  for (const std::chrono::seconds time : {1s, 10s, 60s, 600s, 3600s}) {
    QAction* const action = menu->addAction(QString(), this, [this, time] { on_skip(time); });
    action->setObjectName("advance_" + QString::number(time.count()));
    localise(action,
             [action, time] { action->setText(tr_text(msg::ui_advance_by(time_in_words(time).toStdString()))); });
  }
  button->setMenu(menu);
  button->setPopupMode(QToolButton::InstantPopup);
  return button;
}

void Transport::show_news(const RoomNews& news) {
  clock_->setText(clock_reading(news.time, 1));
  const Message otherwise = news.scene.users.empty() ? msg::ui_bring_in_a_user() : Message{};
  game_->setText(tr_text(news.is_game_on ? msg::ui_game_is_on() : otherwise));
  for (std::size_t i = 0; i < scores_.size(); ++i) {
    const auto team = static_cast<wired::Team>(i);
    scores_.at(i)->setText(tr_text(choice_for(wired::Parameter::Team, team).label()) + ' ' +
                           QString::number(news.team_scores.at(i)));
    scores_.at(i)->setVisible(news.team_scores.at(i) != 0 ||
                              std::ranges::count(news.scene.users, team, &UserPiece::team) > 0);
  }
}

QString clock_reading(Duration time, int decimals) {
  const QLocale locale(language() == Language::Spanish ? QLocale::Spanish : QLocale::English);
  return locale.toString(std::chrono::duration<double>(time).count(), 'f', decimals) + " s";
}

}  // namespace sindarin::studio
