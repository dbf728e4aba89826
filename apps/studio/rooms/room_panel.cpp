#include "studio/rooms/room_panel.hpp"

#include <QKeyEvent>

#include "studio/kit/widgets.hpp"
#include "studio/rooms/messages.hpp"

namespace sindarin::studio {

RoomPanel::RoomPanel(Workspace& workspace, Console& console)
    : workspace_(workspace),
      console_(console),
      floor_(new RoomGrid),
      editor_(new RoomEditor(workspace, *floor_)),
      side_(new QStackedWidget),
      bar_(new QHBoxLayout),
      play_(make_button("room_play", msg::ui_play, [this] { toggle_play(); })),
      remark_(make_plain_label("room_remark")) {
  bar_->addWidget(play_);
  bar_->addWidget(remark_, 1);
  auto* whole = new QVBoxLayout(this);
  whole->setContentsMargins(4, 4, 0, 0);
  whole->setSpacing(4);
  whole->addLayout(bar_);
  whole->addWidget(floor_, 1);
  setFocusProxy(play_);
  side_->addWidget(editor_);
  side_->setMinimumWidth(410);

  editor_->catch_up = [this] { refresh(); };
  editor_->on_remark = [this](const QString& remark) { remark_->setText(remark); };
  editor_->on_form_changed = [this] {
    show_mode();
    on_form_changed();
  };
  localise(this, [this] {
    if (!room_) return;
    if (player_ == nullptr && form() == nullptr) editor_->show_room(room_);
    show_mode();
  });
  hide();
  side_->hide();
}

void RoomPanel::refresh() {
  const Document& document = workspace_.current();
  const bool is_room = document.is_room();
  const std::string text = is_room ? document.text() : "";
  setVisible(is_room);
  side_->setVisible(is_room);
  if (is_room && room_ && room_->source.name() == document.id().toStdString() && room_->source.main_file().text == text)
    return;
  end_play();
  editor_->close_form();
  room_ = is_room ? std::make_shared<const wired::Room>(document.id().toStdString(), text) : nullptr;
  if (!is_room) return;
  editor_->show_room(room_);
  show_mode();
}

void RoomPanel::show_mode() {
  play_->setEnabled(room_ && room_->errors.empty() && form() == nullptr);
  play_->setText(tr_text(player_ != nullptr ? msg::ui_end_play() : msg::ui_play()));
  play_->setIcon(icon_of(player_ != nullptr ? Icon::Stop : Icon::Run));
  remark_->setVisible(player_ == nullptr);
}

void RoomPanel::toggle_play() {
  if (player_ != nullptr) {
    end_play();
    editor_->show_room(room_);
  } else if (refresh(); room_ && room_->errors.empty() && form() == nullptr) {
    console_.reset();
    player_ = new RoomPlayer(room_, *floor_, console_, [this](std::size_t line) { workspace_.current().go_to(line); });
    bar_->addWidget(player_->transport(), 1);
    side_->setCurrentIndex(side_->addWidget(player_));
    player_->setFocus();
    on_play_started();
  }
  show_mode();
}

void RoomPanel::end_play() {
  if (player_ == nullptr) return;
  floor_->handlers = {};
  delete player_->transport();
  delete std::exchange(player_, nullptr);
}

// Escape gives up a form from the floor too.
void RoomPanel::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape && form() != nullptr) {
    editor_->close_form();
  } else {
    QWidget::keyPressEvent(event);
  }
}

}  // namespace sindarin::studio
