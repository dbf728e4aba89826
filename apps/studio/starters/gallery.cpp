#include "studio/starters/gallery.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QTimer>

#include "studio/kit/widgets.hpp"
#include "studio/kit/wrapped_label.hpp"
#include "studio/starters/messages.hpp"
#include "studio/starters/starter_face.hpp"

namespace sindarin::studio {
namespace {

constexpr int most_tile_columns = 3;
constexpr int tile_gap = 10;
constexpr int tile_padding = 12;
constexpr int gallery_margin = 16;

int narrowest_tile(const QWidget& widget) {
  return 17 * widget.fontMetrics().height();
}

class StarterTile final : public QAbstractButton {
 public:
  StarterTile(const StarterFace& face, int badge_side) : face_(face), badge_side_(badge_side) {
    name_widget(this, face.id, face.title);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    auto* title = new WrappedLabel("tile_title");
    auto* summary = new WrappedLabel("tile_summary", Hue::Grey);
    QFont bold = font();
    bold.setBold(true);
    title->setFont(bold);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins((2 * tile_padding) + badge_side, tile_padding, tile_padding, tile_padding);
    column->setSpacing(3);
    column->addStretch();
    for (WrappedLabel* label : {title, summary}) {
      label->setAttribute(Qt::WA_TransparentForMouseEvents);
      column->addWidget(label);
    }
    column->addStretch();
    setMinimumHeight(badge_side + (2 * tile_padding));
    localise(this, [this, title, summary] {
      title->setText(tr_text(face_.title()));
      summary->setText(tr_text(face_.summary()));
      setAccessibleDescription(summary->text());
    });
  }

 private:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool is_marked = isEnabled() && (hasFocus() || underMouse());
    QColor edge = palette().color(QPalette::PlaceholderText);
    edge.setAlpha(90);
    painter.setPen(is_marked ? QPen(ink(Hue::Blue), hasFocus() ? 2 : 1) : QPen(edge, 1));
    painter.setBrush(isDown() ? tint(Hue::Blue)
                              : palette().color(underMouse() ? QPalette::AlternateBase : QPalette::Base));
    const qreal inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 9, 9);
    face_.paint_badge(painter, {tile_padding, (height() - badge_side_) / 2, badge_side_, badge_side_});
  }

  StarterFace face_;
  int badge_side_;
};

}  // namespace

StarterGallery::StarterGallery() {
  name_widget(this, "starter_gallery", msg::ui_gallery_heading);
  auto* heading = new WrappedLabel("gallery_heading");
  auto* advice = new WrappedLabel("gallery_advice", Hue::Grey);
  QFont large = font();
  large.setBold(true);
  large.setPointSizeF(large.pointSizeF() * 1.5);
  heading->setFont(large);
  localise(this, [heading, advice] {
    heading->setText(tr_text(msg::ui_gallery_heading()));
    advice->setText(tr_text(msg::ui_gallery_advice()));
  });

  auto* sheet = new QWidget;
  sheet->setMaximumWidth(sizeHint().width() * 5 / 4);
  auto* column = new QVBoxLayout(sheet);
  column->setContentsMargins(gallery_margin, gallery_margin, gallery_margin, gallery_margin);
  column->setSpacing(2);
  column->addStretch(1);
  column->addWidget(heading);
  column->addWidget(advice);
  column->addSpacing(tile_gap);
  column->addLayout(grid_);
  column->addStretch(2);
  grid_->setSpacing(tile_gap);

  std::vector<std::optional<starters::Starter>> choices(starters::all_starters.begin(), starters::all_starters.end());
  choices.emplace_back();
  for (const std::optional<starters::Starter> choice : choices) {
    auto* tile = new StarterTile(face_of(choice), choice ? 48 : 32);
    tile->installEventFilter(this);
    connect(tile, &QAbstractButton::clicked, this,
            [this, choice] { QTimer::singleShot(0, this, [chosen = on_chosen, choice] { chosen(choice); }); });
    tiles_.push_back(tile);
  }
  arrange(most_tile_columns);

  auto* scroll = new QScrollArea;
  scroll->setFrameShape(QFrame::NoFrame);
  scroll->setFocusPolicy(Qt::NoFocus);
  scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  scroll->setAlignment(Qt::AlignHCenter);
  scroll->setWidgetResizable(true);
  scroll->setWidget(sheet);
  auto* whole = new QVBoxLayout(this);
  whole->setContentsMargins({});
  whole->addWidget(scroll);
  setFocusProxy(tiles_.front());
}

QSize StarterGallery::sizeHint() const {
  return {(most_tile_columns * (narrowest_tile(*this) + (3 * tile_gap))) + (2 * gallery_margin),
          (fontMetrics().height() * 15) + 120};
}

void StarterGallery::arrange(int columns) {
  if (std::exchange(columns_, columns) == columns) return;
  for (QWidget* tile : tiles_) grid_->removeWidget(tile);
  for (int place = 0; QWidget * tile : tiles_) {
    grid_->addWidget(tile, place / columns, place % columns, 1, tile == tiles_.back() ? columns : 1);
    ++place;
  }
  for (int column = 0; column < most_tile_columns; ++column) grid_->setColumnStretch(column, column < columns ? 1 : 0);
}

void StarterGallery::resizeEvent(QResizeEvent* /*event*/) {
  arrange(std::clamp((width() - (2 * gallery_margin)) / (narrowest_tile(*this) + tile_gap), 1, most_tile_columns));
}

bool StarterGallery::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::KeyPress) return false;
  auto* tile = static_cast<QAbstractButton*>(watched);
  qsizetype step = 0;
  switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: tile->click(); return true;
    case Qt::Key_Left: step = -1; break;
    case Qt::Key_Right: step = 1; break;
    case Qt::Key_Up: step = -columns_; break;
    case Qt::Key_Down: step = columns_; break;
    default: return false;
  }
  const qsizetype place = tiles_.indexOf(tile) + step;
  if (place < 0) return true;
  QWidget* const next = tiles_[std::min(place, tiles_.size() - 1)];
  next->setFocus(Qt::TabFocusReason);
  findChild<QScrollArea*>()->ensureWidgetVisible(next);
  return true;
}

}  // namespace sindarin::studio
