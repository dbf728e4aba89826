#include "studio/steps/step_painter.hpp"

#include <QWidget>

#include "studio/kit/texts.hpp"
#include "studio/pictures/thumbnails.hpp"
#include "studio/steps/messages.hpp"
#include "studio/steps/step_looks.hpp"
#include "tooling/assist/fixes.hpp"

namespace sindarin::studio {
namespace {

constexpr int step_margin = 20;  // It has room for a breakpoint.
constexpr int step_indent = 22;
constexpr int spine_width = 6;
constexpr int card_padding = 4;
constexpr int narrowest_sentence = 160;

Hue hue_of_fault(Severity severity) {
  return severity == Severity::Error ? Hue::Red : Hue::Amber;
}

}  // namespace

steps::Sentence sentence_of_row(const steps::Outline& outline, steps::RowIndex row, const steps::Term& term) {
  using Kind = steps::Piece::Kind;
  const steps::Row& found = outline[row];
  steps::Sentence sentence = steps::with_capital(steps::sentence_of(term, language()));
  if (found.kind == steps::Row::Kind::End && !found.is_off) {
    const Phrase<0> inside = outline.record_round(row) != nullptr ? msg::ui_step_add_field : msg::ui_step_add_inside;
    sentence = {
        {.kind = Kind::Note, .text = (found.parent == steps::no_row ? msg::ui_step_add : inside)().in(language())}};
  }
  if (found.block != nullptr && term.kind == steps::Term::Kind::Formed) sentence.push_back({.text = ":"});
  if (found.is_off && found.owner == row)
    sentence.push_back({.kind = Kind::Note, .text = "  (" + msg::ui_step_is_off().in(language()) + ")"});
  if (const std::string remarks = outline.remarks_of(row); !remarks.empty())
    sentence.push_back({.kind = Kind::Note, .text = "  — " + remarks});
  return sentence;
}

int StepPainter::icon_side() const {
  return viewport_.fontMetrics().height() + 2;
}

int StepPainter::left_of(int depth) const {
  return step_margin + std::min(depth * step_indent, viewport_.width() / 2);
}

int StepPainter::text_left(steps::RowIndex row) const {
  const steps::Row& found = (*outline_)[row];
  return left_of(found.depth) + 8 + (found.kind == steps::Row::Kind::Note ? 0 : icon_side() + 8);
}

const Diagnostic* StepPainter::mendable_fault_of(steps::RowIndex row) const {
  const std::vector<const Diagnostic*> faults = outline_->faults_of(row);
  return !faults.empty() && faults.front()->fix ? faults.front() : nullptr;
}

StepPainter::RowLayout StepPainter::lay_out(steps::RowIndex row) const {
  const steps::Outline& outline = *outline_;
  const bool is_inner_end = outline[row].kind == steps::Row::Kind::End && outline[row].parent != steps::no_row;
  SentenceLook look{.font = viewport_.font(),
                    .width = std::max(viewport_.width() - text_left(row) - 24, narrowest_sentence),
                    .thumbnail =
                        [this](const std::string& path, QSize room) {
                          return thumbnail_of_file(outline_->path_of(path), room, viewport_.devicePixelRatio());
                        },
                    .hides_samples = marks_.is_locked};
  QFont small = look.font;
  small.setPointSizeF(small.pointSizeF() * 0.9);
  if (is_inner_end) look.font = small;
  const steps::Term term = outline.term_of(row);
  RowLayout layout{.term = term, .sentence = {sentence_of_row(outline, row, term), look}};
  const bool is_slim = is_inner_end || outline[row].kind == steps::Row::Kind::Note;
  layout.height = layout.sentence.size().height() + (is_slim ? 2 : (2 * card_padding) + 2);

  const std::vector<const Diagnostic*> faults = outline.faults_of(row);
  if (faults.empty() || faults.front()->severity == Severity::Note) return layout;
  const Diagnostic& fault = *faults.front();
  look.font = small;
  layout.severity = fault.severity;
  const std::string words = fault.fix ? fault.message.in(language()) : in_one_line(fault, language());
  layout.fault.emplace(steps::with_capital({{.text = words}}), look);
  layout.height += layout.fault->size().height();
  if (!fault.fix) return layout;
  const QFontMetrics metrics(small);
  layout.mend_caption = metrics.elidedText(tr_text(assist::describe_fix(*fault.fix)), Qt::ElideRight, look.width - 40);
  layout.mend_button = QRect(text_left(row), layout.height - card_padding,
                             metrics.horizontalAdvance(layout.mend_caption) + icon_side() + 22, metrics.height() + 10);
  layout.height += layout.mend_button.height() + card_padding;
  return layout;
}

const StepPainter::RowLayout& StepPainter::layout_of(steps::RowIndex row) const {
  const auto known = laid_out_.find(row);
  return known != laid_out_.end() ? known->second : laid_out_.emplace(row, lay_out(row)).first->second;
}

QSize StepPainter::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
  return {narrowest_sentence, layout_of(static_cast<steps::RowIndex>(index.row())).height};
}

// Each block that the row is in runs down its left, in the colour of that block's head.
void StepPainter::paint_spines(QPainter& painter, steps::RowIndex row, int height) const {
  const steps::Outline& outline = *outline_;
  for (steps::RowIndex head = outline[row].parent; head != steps::no_row; head = outline[head].parent) {
    const QColor color = tint(look_of(layout_of(head).term).hue);
    const int left = left_of(outline[head].depth);
    const bool ends_here = outline[row].kind == steps::Row::Kind::End && outline[row].parent == head;
    painter.fillRect(left, 0, spine_width, height - (ends_here ? 3 : 0), color);
    if (ends_here) painter.fillRect(left, height - 3 - spine_width, step_indent - 4, spine_width, color);
  }
}

void StepPainter::paint_card(QPainter& painter, steps::RowIndex row, const QRect& card, bool is_selected,
                             bool is_hovered) const {
  const steps::Row& found = (*outline_)[row];
  const RowLayout& layout = layout_of(row);
  const QPalette palette = viewport_.palette();
  const bool is_step = found.kind == steps::Row::Kind::Step || found.kind == steps::Row::Kind::Branch;
  const std::size_t line = is_step && !found.is_off ? outline_->line_of(row) : SIZE_MAX;
  QColor ground = is_step || is_hovered ? palette.alternateBase().color() : QColor(Qt::transparent);
  QColor edge(Qt::transparent);
  if (found.block != nullptr) ground = tint(look_of(layout.term).hue);
  if (layout.fault) edge = ink(hue_of_fault(layout.severity));
  if (is_selected) edge = palette.highlight().color();
  const bool is_halted = line == marks_.halt_line;
  if (is_halted || marks_.running_lines.contains(line)) {
    ground = tint(is_halted ? Hue::Amber : Hue::Green);
    edge = ink(is_halted ? Hue::Amber : Hue::Green);
    icon_of(is_halted ? Icon::Pause : Icon::Run)
        .paint(&painter, QRect(1, card_padding + 3, step_margin - 2, step_margin - 2));
  } else if (marks_.breakpoints.contains(line)) {
    icon_of(Icon::Record).paint(&painter, QRect(1, card_padding + 3, step_margin - 2, step_margin - 2));
  }
  painter.setPen(QPen(edge, layout.fault && !is_selected ? 1 : 2));
  painter.setBrush(ground);
  painter.drawRoundedRect(QRectF(card).adjusted(1, 1, -1, -1), 5, 5);
}

void StepPainter::paint_fault(QPainter& painter, const RowLayout& layout, QPoint corner) const {
  if (!layout.fault) return;
  const int side = icon_side() - 2;
  icon_of(layout.severity == Severity::Error ? Icon::Error : Icon::Warning)
      .paint(&painter, QRect(corner + QPoint(-side - 9, 2), QSize(side, side)));
  layout.fault->paint(painter, corner);
  if (layout.mend_button.isEmpty()) return;
  const QRect button = layout.mend_button;
  painter.setPen(ink(Hue::Blue));
  painter.setBrush(tint(Hue::Blue));
  painter.drawRoundedRect(QRectF(button).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
  icon_of(Icon::Mend).paint(&painter, QRect(button.left() + 6, button.center().y() - (side / 2) + 1, side, side));
  QFont small = viewport_.font();
  small.setPointSizeF(small.pointSizeF() * 0.9);
  painter.setFont(small);
  painter.setPen(viewport_.palette().text().color());
  painter.drawText(button.adjusted(side + 12, 0, 0, 0), Qt::AlignVCenter, layout.mend_caption);
}

void StepPainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
  const auto row = static_cast<steps::RowIndex>(index.row());
  const steps::Row& found = (*outline_)[row];
  const RowLayout& layout = layout_of(row);
  const bool is_end = found.kind == steps::Row::Kind::End;
  const bool is_slim = (is_end && found.parent != steps::no_row) || found.kind == steps::Row::Kind::Note;
  const int left = left_of(found.depth);
  const int top = is_slim ? 1 : card_padding + 1;
  painter->save();
  painter->translate(0, option.rect.top());
  painter->fillRect(0, 0, viewport_.width(), layout.height, viewport_.palette().base());
  paint_spines(*painter, row, layout.height);
  painter->setRenderHint(QPainter::Antialiasing);
  paint_card(*painter, row, QRect(left, 0, viewport_.width() - left - 8, layout.height),
             option.state.testFlag(QStyle::State_Selected), is_end && option.state.testFlag(QStyle::State_MouseOver));
  if (found.is_off || (is_end && marks_.is_locked)) painter->setOpacity(0.5);
  const int side = is_slim ? icon_side() - 4 : icon_side();
  const QRect icon(left + 8 + ((icon_side() - side) / 2), top + ((layout.sentence.first_line_height() - side) / 2),
                   side, side);
  const Icon own = found.is_off && found.owner == row ? Icon::SwitchOff : look_of(layout.term).icon;
  if (found.kind != steps::Row::Kind::Note && !(is_end && found.is_off))
    icon_of(is_end ? Icon::Add : own).paint(painter, icon);
  layout.sentence.paint(*painter, {text_left(row), top});
  paint_fault(*painter, layout, {text_left(row), top + layout.sentence.size().height()});
  painter->restore();
}

}  // namespace sindarin::studio
