#include "studio/steps/palette.hpp"

#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QStyledItemDelegate>

#include "studio/kit/widgets.hpp"
#include "studio/kit/wrapped_label.hpp"
#include "studio/steps/messages.hpp"
#include "studio/steps/step_looks.hpp"

namespace sindarin::studio {
namespace {

// A row of the list is an offer, or else the heading of those below it.
using ShownOffers = std::vector<const steps::Offer*>;

class OfferPainter final : public QStyledItemDelegate {
 public:
  OfferPainter(QListWidget& list, const ShownOffers& shown, SentenceLook look)
      : QStyledItemDelegate(&list), list_(list), shown_(shown), look_(std::move(look)) {}

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
    return {100, QFontMetrics(look_.font).height() + 14};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const steps::Offer* const offer = shown_.at(static_cast<std::size_t>(index.row()));
    const QRect area = option.rect.adjusted(8, 0, -8, 0);
    painter->save();
    painter->setPen(ink(Hue::Grey));
    if (offer == nullptr) {
      QFont bold = list_.font();
      bold.setBold(true);
      painter->setFont(bold);
      painter->drawText(area.adjusted(0, 0, 0, -3), Qt::AlignBottom, index.data().toString());
    } else {
      if (option.state.testFlag(QStyle::State_Selected)) painter->fillRect(option.rect, tint(Hue::Blue));
      paint_offer(*painter, *offer, area);
    }
    painter->restore();
  }

 private:
  void paint_offer(QPainter& painter, const steps::Offer& offer, const QRect& area) const {
    const int side = area.height() - 12;
    icon_of(look_of(offer.term).icon).paint(&painter, QRect(area.left(), area.top() + 6, side, side));
    QFont code = code_font();
    code.setPointSizeF(list_.font().pointSizeF() * 0.9);
    painter.setFont(code);
    painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, to_qt(offer.keyword));
    SentenceLook look = look_;
    look.most_lines = 1;
    look.width = area.width() - side - 36 - QFontMetrics(code).horizontalAdvance(to_qt(offer.keyword));
    if (look.thumbnail)
      look.thumbnail = [this, side](const std::string& path, QSize room) {
        return look_.thumbnail(path, {room.width(), side});
      };
    const SentenceLayout title(steps::with_capital(offer.title), look);
    title.paint(painter, {area.left() + side + 8, area.top() + ((area.height() - title.size().height()) / 2)});
  }

  QListWidget& list_;
  const ShownOffers& shown_;
  SentenceLook look_;
};

class PaletteDialog final : public QDialog {
 public:
  PaletteDialog(QWidget& parent, const std::vector<steps::Offer>& offers, const SentenceLook& look)
      : QDialog(&parent), offers_(offers) {
    setObjectName("palette");
    search_->setPlaceholderText(tr_text(msg::ui_palette_search()));
    search_->setClearButtonEnabled(true);
    search_->addAction(icon_of(Icon::Search), QLineEdit::LeadingPosition);
    search_->setFont(look.font);
    search_->installEventFilter(this);
    list_->setItemDelegate(new OfferPainter(*list_, shown_, look));
    list_->setMouseTracking(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QWidget* list : {list_, headings_}) list->setFocusPolicy(Qt::NoFocus);
    list_headings();
    lay_out();

    connect(search_, &QLineEdit::textChanged, this, &PaletteDialog::list_offers);
    connect(search_, &QLineEdit::returnPressed, this, &PaletteDialog::take_current);
    connect(list_, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) {
      if (item == list_->currentItem()) take_current();
    });
    connect(list_, &QListWidget::itemEntered, this, [this](QListWidgetItem* item) {
      if (item->flags().testFlag(Qt::ItemIsEnabled)) list_->setCurrentItem(item);
    });
    connect(list_, &QListWidget::currentRowChanged, this, &PaletteDialog::show_help);
    connect(headings_, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* heading) { go_to(heading->text()); });
    list_offers();
  }
  ~PaletteDialog() override { disconnect(list_, nullptr, this, nullptr); }
  PaletteDialog(const PaletteDialog&) = delete;
  PaletteDialog& operator=(const PaletteDialog&) = delete;

  [[nodiscard]] const steps::Offer* current() const {
    return list_->currentRow() < 0 ? nullptr : shown_.at(static_cast<std::size_t>(list_->currentRow()));
  }

 private:
  void lay_out() {
    auto* lists = new QHBoxLayout;
    lists->addWidget(headings_);
    lists->addWidget(list_, 1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(search_);
    column->addLayout(lists, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(help_, 1);
    foot->addStrut(3 * fontMetrics().lineSpacing());
    column->addLayout(foot);
    const int line = fontMetrics().height();
    resize(QSize((headings_->count() > 3 ? 56 : 44) * line, 34 * line)
               .boundedTo(screen()->availableSize() - QSize(40, 80)));
  }

  void list_headings() {
    for (const steps::Offer& offer : offers_) {
      const QString heading = tr_text(offer.heading);
      if (headings_->findItems(heading, Qt::MatchExactly).isEmpty())
        headings_->addItem(new QListWidgetItem(icon_of(look_of(offer.term).icon), heading));
    }
    headings_->setIconSize({18, 18});
    headings_->setSpacing(2);
    headings_->setFixedWidth(headings_->sizeHintForColumn(0) + 16);
    headings_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    headings_->setHidden(headings_->count() <= 3);
  }

  void list_offers() {
    const bool has_headings = search_->text().trimmed().isEmpty();
    list_->clear();
    shown_.clear();
    for (const steps::Offer* offer : steps::search(offers_, search_->text().toStdString())) {
      if (has_headings && (shown_.empty() || shown_.back()->heading.english != offer->heading.english)) {
        shown_.push_back(nullptr);
        list_->addItem(tr_text(offer->heading));
        list_->item(list_->count() - 1)->setFlags(Qt::NoItemFlags);
      }
      shown_.push_back(offer);
      list_->addItem(spoken(steps::with_capital(offer->title)));
    }
    list_->setCurrentRow(has_headings ? 1 : 0);
    show_help();
  }

  void go_to(const QString& heading) {
    search_->clear();
    for (int row = 0; row + 1 < list_->count(); ++row) {
      if (shown_[static_cast<std::size_t>(row)] != nullptr || list_->item(row)->text() != heading) continue;
      list_->setCurrentRow(row + 1);
      list_->scrollToItem(list_->item(row), QAbstractItemView::PositionAtTop);
      return;
    }
  }

  void show_help() {
    const steps::Offer* const offer = current();
    const Message otherwise = shown_.empty() ? msg::ui_palette_empty() : Message{};
    help_->show_text(tr_text(offer != nullptr ? offer->help : otherwise));
  }

  void take_current() {
    if (current() != nullptr) accept();
  }

  // The field keeps the keyboard, and hands the list the keys that move in it.
  bool eventFilter(QObject* watched, QEvent* event) override {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
      return QDialog::eventFilter(watched, event);
    QApplication::sendEvent(list_, event);
    return true;
  }

  const std::vector<steps::Offer>& offers_;
  ShownOffers shown_;
  QLineEdit* search_ = make_named<QLineEdit>("palette_search", msg::ui_palette_search);
  QListWidget* headings_ = make_named<QListWidget>("palette_headings", msg::ui_palette_headings);
  QListWidget* list_ = make_named<QListWidget>("palette_offers", msg::ui_palette_choices);
  WrappedLabel* help_ = new WrappedLabel("palette_help", Hue::Grey);
};

}  // namespace

std::optional<steps::Term> choose_offer(QWidget& parent, const Message& title, const std::vector<steps::Offer>& offers,
                                        const SentenceLook& look) {
  PaletteDialog dialog(parent, offers, look);
  dialog.setWindowTitle(tr_text(title));
  if (dialog.exec() != QDialog::Accepted || dialog.current() == nullptr) return std::nullopt;
  const steps::Term& term = dialog.current()->term;
  return term.kind == steps::Term::Kind::Formed ? steps::first_term(*term.form) : term;
}

}  // namespace sindarin::studio
