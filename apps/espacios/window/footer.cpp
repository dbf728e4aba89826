#include "espacios/window/footer.hpp"

#include <QBoxLayout>

#include "espacios/window/texts.hpp"

namespace sindarin::espacios {

Footer::Footer() : question_(new QLabel), remark_(new QLabel) {
  for (QLabel* const label : {question_, remark_}) {
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  }
  remark_->setWordWrap(true);
  auto* buttons = new QVBoxLayout;
  buttons->setSpacing(2);
  for (Offer& each : offers_) {
    each.button = new QPushButton(this);
    each.button->hide();
    buttons->addWidget(each.button);
    connect(each.button, &QPushButton::clicked, this, [&each] { std::exchange(each.run, [] {})(); });
  }
  auto* line = new QHBoxLayout;
  line->setSpacing(12);
  line->addWidget(remark_, 1);
  line->addLayout(buttons);
  auto* whole = new QVBoxLayout(this);
  whole->setContentsMargins(16, 0, 16, 0);
  whole->setSpacing(0);
  whole->addWidget(question_);
  whole->addLayout(line);
}

void Footer::fit(const Theme& theme) {
  const bool is_amstrad = theme.traits.has_whole_pixels;
  question_->setVisible(is_amstrad);
  question_->setStyleSheet(is_amstrad ? "color: #00ffff" : "");
  question_->setFont(font());
  QFont letters = font();
  if (!is_amstrad) letters.setPointSizeF(letters.pointSizeF() * 1.25);
  remark_->setFont(letters);
  const int height = std::max(4 * fontMetrics().height(), (2 * offers_[0].button->sizeHint().height()) + 2);
  remark_->setFixedHeight(height);
  setFixedHeight(height + (is_amstrad ? fontMetrics().height() : 0));
}

void Footer::say(const Message& message) {
  remark_->setText(shown(message));
  for (const Offer& each : offers_) {
    if (each.button->hasFocus()) window()->setFocus();
    each.button->hide();
  }
}

void Footer::ask(const Message& question) {
  question_->setText(shown(question));
}

void Footer::offer(Phrase<0> caption, std::function<void()> run, bool by_enter) {
  Offer& vacant = offers_[0].button->isHidden() ? offers_[0] : offers_[1];
  vacant.run = std::move(run);
  vacant.by_enter = by_enter;
  vacant.button->setText(shown(caption()));
  vacant.button->show();
}

bool Footer::take_offer() {
  QPushButton* taken = nullptr;
  for (const Offer& each : offers_) {
    if (!each.button->isHidden() && (each.button->hasFocus() || (each.by_enter && taken == nullptr)))
      taken = each.button;
  }
  if (taken != nullptr) taken->click();
  return taken != nullptr;
}

}  // namespace sindarin::espacios
