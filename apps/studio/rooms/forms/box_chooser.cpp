#include "studio/rooms/forms/box_chooser.hpp"

#include <QApplication>
#include <QKeyEvent>

#include "base/text/text.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/rooms/forms/box_looks.hpp"
#include "studio/rooms/forms/messages.hpp"

namespace sindarin::studio {
namespace {

// The lower, the better it answers. Nothing if it does not.
std::optional<int> rank_of_box(const wired::BoxType& type, const QString& sought) {
  const auto folded = [](const std::string& text) { return to_qt(fold_case_and_accents(text)); };
  const QString wanted = folded(sought.toStdString());
  const QString label = folded(type.label().in(language()));
  if (label.startsWith(wanted)) return label == wanted ? 0 : 1;
  const QStringList words = wanted.split(' ');
  const auto has_all = [&words](const QString& text) {
    return std::ranges::all_of(words, [&text](const QString& word) { return text.contains(word); });
  };
  if (has_all(label)) return 2;
  const Message title = title_of(type);
  if (has_all(folded(title.english + ' ' + title.spanish + ' ' + type.full_name()))) return 3;
  return has_all(folded(title.in(language()) + ' ' + type.help().in(language()))) ? std::optional(4) : std::nullopt;
}

}  // namespace

BoxChooser::BoxChooser(wired::BoxKind kind)
    : RoomPage(wired::all_kinds()[static_cast<std::size_t>(kind)].label()),
      kind_(kind),
      search_(make_named<QLineEdit>("box_search", msg::ui_box_search)),
      list_(make_named<QListWidget>("box_offers", msg::ui_boxes)),
      help_(new WrappedLabel("box_help", Hue::Grey)) {
  search_->setPlaceholderText(tr_text(msg::ui_box_search()));
  search_->addAction(icon_of(Icon::Search), QLineEdit::LeadingPosition);
  search_->installEventFilter(this);
  list_->setFocusPolicy(Qt::NoFocus);
  list_->setIconSize({16, 16});
  list_->setMouseTracking(true);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* foot = new QHBoxLayout;
  column->addWidget(search_);
  column->addWidget(list_, 1);
  column->addLayout(foot);
  foot->addWidget(help_);
  foot->addStrut(3 * fontMetrics().lineSpacing());
  add_buttons();
  setFocusProxy(search_);

  connect(search_, &QLineEdit::textChanged, this, &BoxChooser::list_boxes);
  connect(list_, &QListWidget::itemEntered, list_, qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
  connect(list_, &QListWidget::itemClicked, accept, &QPushButton::click);
  connect(list_, &QListWidget::currentRowChanged, help_, [this] {
    if (current() != nullptr) help_->show_text(tr_text(current()->help()));
  });
}

void BoxChooser::begin() {
  list_boxes();
  setFocus();
}

const wired::BoxType* BoxChooser::current() const {
  const QListWidgetItem* const row = list_->currentItem();
  return row != nullptr ? &wired::all_boxes()[row->data(Qt::UserRole).toUInt()] : nullptr;
}

void BoxChooser::list_boxes() {
  const QString sought = search_->text().simplified();
  std::vector<std::tuple<int, bool, const wired::BoxType*>> found;
  for (const wired::BoxType& type : wired::all_boxes()) {
    if (sought.isEmpty() && type.kind != kind_) continue;
    if (const std::optional<int> rank = rank_of_box(type, sought)) found.emplace_back(*rank, type.kind != kind_, &type);
  }
  std::ranges::sort(found);
  list_->clear();
  for (const auto& [rank, is_of_another_kind, type] : found) {
    auto* row =
        new QListWidgetItem(icon_of_box(type->kind), tr_text(sought.isEmpty() ? type->label() : title_of(*type)));
    row->setData(Qt::UserRole, static_cast<int>(type->id));
    list_->addItem(row);
  }
  help_->show_text(tr_text(msg::ui_no_such_box()));
  list_->setCurrentRow(0);
  accept->setEnabled(!found.empty());
}

// The field keeps the keyboard, and hands the list the keys that move in it.
bool BoxChooser::eventFilter(QObject* /*watched*/, QEvent* event) {
  const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
  const bool is_for_list = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
  if (is_for_list) QApplication::sendEvent(list_, event);
  return is_for_list;
}

}  // namespace sindarin::studio
