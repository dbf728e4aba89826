#include "studio/output/timeline_view.hpp"

#include <QPainter>
#include <set>

#include "studio/kit/theme.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/output/event_words.hpp"
#include "studio/output/messages.hpp"

namespace sindarin::studio {

class TimelineView::Map final : public QWidget {
 public:
  Map() {
    name_widget(this, "timeline_map", msg::ui_timeline_map);
    setMinimumSize(160, 60);
  }

  void start(const QImage& screen) {
    screen_ = screen;
    scaled_ = {};
    pointer_by_row_.clear();
    legs_.clear();
    clicks_.clear();
    buttons_down_ = 0;
    select(-1);
  }

  // An endless macro goes the same way again and again, so each leg and each click is kept once.
  void add(const worker::TimelineEvent& event) {
    std::optional<QPoint> pointer = pointer_by_row_.empty() ? std::nullopt : pointer_by_row_.back();
    if (event.name == "move" || (event.name == "moveby" && pointer)) {
      const QString place = to_qt(event.subject);
      QPoint to(place.section(' ', 0, 0).toInt(), place.section(' ', 1).toInt());
      if (event.name == "moveby") {
        to = {qBound(0, pointer->x() + to.x(), std::max(screen_.width() - 1, 0)),
              qBound(0, pointer->y() + to.y(), std::max(screen_.height() - 1, 0))};
      }
      if (pointer) legs_.emplace(pointer->x(), pointer->y(), to.x(), to.y(), buttons_down_ > 0);
      pointer = to;
    }
    if (event.name == "press" && pointer && clicks_.size() < most_clicks && !clicks_.contains(*pointer))
      clicks_.push_back(*pointer);
    buttons_down_ += static_cast<int>(event.name == "press") - static_cast<int>(event.name == "release");
    pointer_by_row_.push_back(pointer);
    update();
  }

  void select(int row) {
    selected_ = row >= 0 && std::cmp_less(row, pointer_by_row_.size()) ? pointer_by_row_[static_cast<std::size_t>(row)]
                                                                       : std::nullopt;
    update();
  }

 private:
  static constexpr qsizetype most_clicks = 999;

  void paintEvent(QPaintEvent* /*event*/) override {
    if (screen_.isNull()) return;
    QRectF area({}, QSizeF(screen_.size()).scaled(size(), Qt::KeepAspectRatio));
    area.moveCenter(QRectF(rect()).center());
    const QSize pixels = (area.size() * devicePixelRatio()).toSize();
    if (scaled_.size() != pixels) scaled_ = screen_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter painter(this);
    painter.drawImage(area, scaled_);
    painter.fillRect(area, QColor(0, 0, 0, 70));
    painter.setRenderHint(QPainter::Antialiasing);

    const auto shown = [&](QPointF point) { return area.topLeft() + (point * area.width() / screen_.width()); };
    for (const auto& [from_x, from_y, to_x, to_y, is_drag] : legs_) {
      painter.setPen(is_drag ? QPen(QColor(0xFF6FC5), 3) : QPen(QColor(0xFFD84D), 1.5));
      painter.drawLine(shown(QPoint(from_x, from_y)), shown(QPoint(to_x, to_y)));
    }
    QFont small = font();
    small.setPixelSize(10);
    small.setBold(true);
    painter.setFont(small);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(0xC2187A));
    for (qsizetype i = clicks_.size(); i-- > 0;) {
      const QRectF disc(shown(clicks_[i]) - QPointF(8, 8), QSizeF(16, 16));
      painter.drawEllipse(disc);
      painter.drawText(disc, Qt::AlignCenter | Qt::TextDontClip, QString::number(i + 1));
    }
    painter.setPen(QPen(QColor(0x4DE1FF), 3));
    painter.setBrush(Qt::NoBrush);
    if (selected_) painter.drawEllipse(shown(*selected_), 13, 13);
  }

  QImage screen_;
  QImage scaled_;
  std::vector<std::optional<QPoint>> pointer_by_row_;
  std::set<std::tuple<int, int, int, int, bool>> legs_;
  QList<QPoint> clicks_;
  int buttons_down_ = 0;
  std::optional<QPoint> selected_;
};

TimelineView::TimelineView(PlaceHandler go_to)
    : rows_(new PlaceList("timeline", msg::ui_timeline, {msg::ui_time, msg::ui_event, msg::ui_in_code, msg::ui_place},
                          1, msg::ui_timeline_is_empty, std::move(go_to))),
      map_(new Map),
      code_font_(code_font()) {
  code_font_.setPointSizeF(font().pointSizeF());
  addWidget(rows_);
  addWidget(map_);
  setSizes({1200, 800});
  localise(this, [this] {
    for (int row = 0; row < rows_->topLevelItemCount(); ++row)
      rows_->topLevelItem(row)->setText(1, tr_text(words_.at(static_cast<std::size_t>(row))));
  });
  connect(rows_, &QTreeWidget::currentItemChanged, this, [this] { map_->select(rows_->currentIndex().row()); });
}

void TimelineView::start(const QImage& screen) {
  rows_->clear();
  words_.clear();
  map_->start(screen);
}

void TimelineView::add(const worker::TimelineEvent& event) {
  constexpr qsizetype longest_code = 28;
  const Place place{.file = event.file, .line = event.line, .column = 1};
  const QString time = QString::number(static_cast<double>(event.milliseconds) / 1000, 'f', 3) + " s";
  const QString code = to_qt(event.name + " " + event.subject).trimmed();
  const QString words = tr_text(words_.emplace_back(event_in_words(event.name, event.subject)));
  // The words have the whole of a long text, and need the room.
  const QString brief = code.size() > longest_code ? code.left(longest_code) + "…" : code;
  QTreeWidgetItem* const row = rows_->add_row({time, words, brief, PlaceList::label_of(place)}, place);
  row->setTextAlignment(0, Qt::AlignRight | Qt::AlignVCenter);
  row->setFont(2, code_font_);
  if (brief != code) row->setToolTip(2, as_tooltip(code));
  map_->add(event);
}

}  // namespace sindarin::studio
