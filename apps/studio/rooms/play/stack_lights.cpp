#include "studio/rooms/play/stack_lights.hpp"

#include <QHelpEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

#include "studio/kit/widgets.hpp"
#include "studio/rooms/forms/box_looks.hpp"
#include "studio/rooms/play/messages.hpp"

namespace sindarin::studio {
namespace {

constexpr int most_rows_of_lights = 4;

// A little pile of the kinds of box that the stack has, and its name.
class LightPainter final : public QStyledItemDelegate {
 public:
  LightPainter(QObject* parent, const std::map<int, double>& glows) : QStyledItemDelegate(parent), glows_(glows) {}

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    return {std::min(option.fontMetrics.horizontalAdvance(index.data().toString()), 150) + 34,
            option.fontMetrics.height() + 10};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const double glow = glows_.contains(index.row()) ? glows_.at(index.row()) : 0;
    const QRectF chip = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
    QColor light(glow > 0 ? 0xFFD21F : 0xF28B82);
    light.setAlphaF(static_cast<float>(std::min(std::abs(glow) * 1.5, 1.0)));
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? option.palette.highlight().color()
                                                                  : tint(Hue::Grey));
    for (const QColor& coat : {option.palette.base().color(), light}) {
      painter->setBrush(coat);
      painter->drawRoundedRect(chip, 6, 6);
    }
    QRectF box(chip.left() + 6, chip.bottom() - 6, 12, 2.6);
    for (const QVariant& kind : index.data(Qt::UserRole).toList()) {
      painter->fillRect(box, ink(hue_of_box(static_cast<wired::BoxKind>(kind.toInt()))));
      box.translate(0, -3.3);
    }
    const QRectF words = chip.adjusted(23, 0, -4, 0);
    painter->setPen(light.alphaF() > 0.5F ? QColor(0x1B1D21) : option.palette.text().color());
    painter->drawText(words, Qt::AlignVCenter,
                      option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, qRound(words.width())));
    painter->restore();
  }

 private:
  const std::map<int, double>& glows_;
};

}  // namespace

StackLights::StackLights(const wired::Room& room) : totals_(room.stacks.size()) {
  name_widget(this, "stack_lights", msg::ui_stack_lights);
  setFlow(LeftToRight);
  setWrapping(true);
  setResizeMode(Adjust);
  setFrameShape(NoFrame);
  setSelectionMode(NoSelection);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  viewport()->setAutoFillBackground(false);
  setItemDelegate(new LightPainter(this, glows_));
  for (const wired::Stack& stack : room.stacks) {
    QVariantList kinds;
    for (const wired::BoxType& type : wired::all_boxes()) {
      if (stack.has_box(type.id) && !kinds.contains(static_cast<int>(type.kind))) kinds << static_cast<int>(type.kind);
    }
    auto* chip = new QListWidgetItem(to_qt(stack.name), this);
    chip->setData(Qt::UserRole, kinds);
  }
}

void StackLights::light(const std::map<std::uint32_t, RoomNews::Runs>& stacks) {
  for (const auto& [stack, runs] : stacks) {
    const auto row = static_cast<int>(stack);
    totals_[stack].held += runs.held;
    totals_[stack].unmet += runs.unmet;
    // A run is not put out by the failures that follow it.
    if (runs.held > 0 || glows_[row] < 0.5) glows_[row] = runs.held > 0 ? 1 : -1;
  }
  if (!stacks.empty()) viewport()->update();
}

void StackLights::fade(double seconds) {
  if (glows_.empty()) return;
  std::erase_if(glows_, [seconds](const auto& glow) { return std::abs(glow.second) <= seconds; });
  for (auto& [row, glow] : glows_) glow -= std::copysign(seconds, glow);
  viewport()->update();
}

bool StackLights::viewportEvent(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QListWidget::viewportEvent(event);
  const auto* hover = static_cast<QHelpEvent*>(event);
  if (const QModelIndex chip = indexAt(hover->pos()); chip.isValid()) {
    const RoomNews::Runs& runs = totals_[static_cast<std::size_t>(chip.row())];
    QToolTip::showText(hover->globalPos(), as_tooltip(tr_text(msg::ui_stack_runs(runs.held, runs.unmet))), this);
  }
  return true;
}

// It is as high as its rows, up to a few.
void StackLights::updateGeometries() {
  QListWidget::updateGeometries();
  const int row_height = count() > 0 ? sizeHintForRow(0) : 0;
  setFixedHeight(std::min(contentsSize().height() + 2, (most_rows_of_lights * row_height) + 2));
}

}  // namespace sindarin::studio
