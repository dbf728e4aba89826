#include "studio/rooms/forms/room_page.hpp"

#include <QKeyEvent>

#include "studio/kit/widgets.hpp"
#include "studio/kit/wrapped_label.hpp"
#include "studio/rooms/forms/messages.hpp"

namespace sindarin::studio {

RoomPage::RoomPage(const Message& title)
    : column(new QVBoxLayout(this)), accept(make_button("accept", msg::ui_room_form_ok, [this] { on_accepted(); })) {
  setObjectName("room_form");
  auto* heading = new WrappedLabel("form_title");
  QFont bold = font();
  bold.setBold(true);
  bold.setPointSizeF(bold.pointSizeF() * 1.15);
  heading->setFont(bold);
  column->setContentsMargins(4, 6, 4, 4);
  column->addWidget(heading);
  heading->show_text(tr_text(title));
}

void RoomPage::add_buttons() {
  QPushButton* const cancel = make_button("cancel", msg::ui_room_form_cancel, [this] { on_cancelled(); });
  cancel->setAutoDefault(true);
  accept->setDefault(true);
  auto* row = new QHBoxLayout;
  column->addLayout(row);
  row->addStretch();
  row->addWidget(accept);
  row->addWidget(cancel);
}

void RoomPage::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    on_cancelled();
  } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
    accept->click();
  } else {
    QWidget::keyPressEvent(event);
  }
}

}  // namespace sindarin::studio
