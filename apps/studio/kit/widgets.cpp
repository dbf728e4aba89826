#include "studio/kit/widgets.hpp"

#include <QMessageBox>
#include <QPainter>

namespace sindarin::studio {
namespace {

class PlainLabel final : public QLabel {
 public:
  PlainLabel() { setTextFormat(Qt::PlainText); }
  [[nodiscard]] QSize minimumSizeHint() const override { return {20, fontMetrics().height()}; }

 private:
  void paintEvent(QPaintEvent* /*event*/) override {
    const QRect area = contentsRect().adjusted(margin(), 0, -margin(), 0);
    QPainter(this).drawText(area, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
  }
};

// Someone who only has the panel has never heard of the Studio.
QString product_of(const QWidget* widget) {
  return widget != nullptr && widget->window()->objectName() == "panel" ? "Sindarin" : "Sindarin Studio";
}

}  // namespace

void name_widget(QWidget* widget, const char* id, Phrase<0> name) {
  widget->setObjectName(id);
  localise(widget, [widget, name] { widget->setAccessibleName(tr_text(name()).remove('&')); });
}

QPushButton* make_button(const char* id, Phrase<0> caption, std::function<void()> on_click, std::optional<Icon> icon) {
  auto* button = make_named<QPushButton>(id, caption);
  if (icon) button->setIcon(icon_of(*icon));
  localise(button, [button, caption] { button->setText(tr_text(caption())); });
  QObject::connect(button, &QPushButton::clicked, button, std::move(on_click));
  return button;
}

QToolButton* make_icon_button(const char* id, Phrase<0> name, Icon icon, std::function<void()> on_click) {
  auto* button = make_named<QToolButton>(id, name);
  button->setIcon(icon_of(icon));
  button->setAutoRaise(true);
  localise(button, [button, name] { button->setToolTip(tr_text(name())); });
  QObject::connect(button, &QToolButton::clicked, button, std::move(on_click));
  return button;
}

QLabel* make_plain_label(const char* id) {
  auto* label = new PlainLabel;
  label->setObjectName(id);
  return label;
}

int ask_user(QWidget* parent, const Message& question, const std::vector<Message>& answers, int usual) {
  QMessageBox box(QMessageBox::Question, product_of(parent), tr_text(question), {}, parent);
  box.setTextFormat(Qt::PlainText);
  QList<QAbstractButton*> buttons;
  for (const Message& answer : answers) buttons.push_back(box.addButton(tr_text(answer), QMessageBox::ActionRole));
  box.setDefaultButton(qobject_cast<QPushButton*>(buttons.at(usual)));
  box.setEscapeButton(buttons.back());
  box.exec();
  return static_cast<int>(buttons.contains(box.clickedButton()) ? buttons.indexOf(box.clickedButton())
                                                                : buttons.size() - 1);
}

void show_failure(QWidget* parent, const Failure& failure) {
  QMessageBox box(QMessageBox::Warning, product_of(parent), tr_text(failure), QMessageBox::Ok, parent);
  box.setTextFormat(Qt::PlainText);
  box.exec();
}

bool try_or_show(QWidget* parent, const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const Failure& failure) {
    show_failure(parent, failure);
    return false;
  }
}

}  // namespace sindarin::studio
