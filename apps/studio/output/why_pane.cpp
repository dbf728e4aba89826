#include "studio/output/why_pane.hpp"

#include <QScrollArea>

#include "studio/kit/widgets.hpp"
#include "studio/output/messages.hpp"
#include "studio/output/place_list.hpp"

namespace sindarin::studio {

WhyPane::WhyPane(PlaceHandler go_to) : choice_(make_named<QComboBox>("seen_choice", msg::ui_seen_choice)) {
  name_widget(this, "why", msg::ui_what_it_saw);
  // It must not make the other panes any taller.
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setFocusProxy(choice_);
  choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  connect(choice_, &QComboBox::activated, this, [this, go_to = std::move(go_to)](int index) {
    tell(Hue::Green, {});
    go_to(entries_.at(static_cast<std::size_t>(index)).moment->circumstances.call);
  });
  auto* row = new QHBoxLayout(content_);
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(12);
  row->addWidget(make_words(), 9);
  row->addWidget(comparison_, 5);
  row->addWidget(picture_, 7);
  row->addWidget(hidden_, 12);
  empty_->setAlignment(Qt::AlignTop);
  empty_->setWordWrap(true);
  empty_->setForegroundRole(QPalette::PlaceholderText);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(8, 6, 8, 4);
  column->addWidget(empty_);
  column->addWidget(content_);
  localise(this, [this] {
    empty_->setText(tr_text(msg::ui_nothing_seen()));
    show_moment();
  });
}

QWidget* WhyPane::make_words() {
  auto* texts = new QWidget;
  auto* stack = new QVBoxLayout(texts);
  stack->setContentsMargins(0, 0, 0, 0);
  stack->setSpacing(4);
  stack->addWidget(news_);
  stack->addWidget(verdict_);
  stack->addWidget(error_);
  stack->addStretch();
  auto* scroller = new QScrollArea;
  scroller->setWidget(texts);
  scroller->setWidgetResizable(true);
  scroller->setFrameShape(QFrame::NoFrame);
  scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  name_widget(scroller, "seen_words", msg::ui_what_it_saw);
  auto* line = new QHBoxLayout(buttons_);
  line->setContentsMargins(0, 0, 0, 0);
  line->addWidget(make_button("make_test", msg::ui_make_test, [this] { act(on_make_test); }, Icon::Tests));
  line->addWidget(make_button("save_seen", msg::ui_save_seen, [this] { act(on_save_picture); }, Icon::Save));
  line->addStretch();
  auto* words = new QWidget;
  auto* column = new QVBoxLayout(words);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(4);
  column->addWidget(choice_);
  column->addWidget(scroller, 1);
  column->addWidget(buttons_);
  return words;
}

void WhyPane::act(const Action& action) {
  // A copy, since the action may show a dialog, during which the list may change.
  const Entry entry = entries_.at(static_cast<std::size_t>(choice_->currentIndex()));
  action(*entry.review, *entry.moment);
}

void WhyPane::add(Review review) {
  forget(review.owner);
  connect(review.owner, &QObject::destroyed, this, &WhyPane::forget, Qt::UniqueConnection);
  const auto shared = std::make_shared<const Review>(std::move(review));
  auto place = entries_.begin();
  for (const moments::Moment& moment : shared->moments) place = entries_.insert(place, {shared, &moment}) + 1;
  list_moments();
}

void WhyPane::forget(const QObject* owner) {
  if (std::erase_if(entries_, [owner](const Entry& entry) { return entry.review->owner == owner; }) > 0) list_moments();
}

void WhyPane::list_moments() {
  constexpr qsizetype longest_call = 70;
  choice_->clear();
  for (const Entry& entry : entries_) {
    const Place& call = entry.moment->circumstances.call;
    choice_->addItem(PlaceList::label_of(call) + "   " + to_qt(call.marked).simplified().left(longest_call));
  }
  tell(Hue::Green, {});
  on_count_changed();
}

void WhyPane::set_running(bool is_running, bool hides_pictures) {
  buttons_->setDisabled(is_running);
  if (std::exchange(hides_pictures_, hides_pictures) != hides_pictures) show_moment();
}

void WhyPane::tell(Hue hue, Message news) {
  told_hue_ = hue;
  told_ = std::move(news);
  show_moment();
}

void WhyPane::show_moment() {
  const Entry entry = entries_.empty() ? Entry{} : entries_.at(static_cast<std::size_t>(choice_->currentIndex()));
  const moments::Moment* const moment = entry.moment;
  empty_->setVisible(moment == nullptr);
  content_->setVisible(moment != nullptr);
  comparison_->present(moment);
  picture_->present(moment);
  comparison_->setHidden(hides_pictures_);
  picture_->setHidden(hides_pictures_);
  hidden_->show_text(hides_pictures_ ? tr_text(msg::ui_seen_hidden()) : QString());
  news_->present(told_hue_, told_hue_ == Hue::Green ? Icon::Note : Icon::Warning, {}, tr_text(told_));
  news_->setHidden(told_.empty());
  const bool is_cause = moment != nullptr && moment->is_likely_cause;
  verdict_->present(is_cause ? Hue::Amber : Hue::Blue, Icon::Search,
                    moment != nullptr ? tr_text(moment->verdict) : QString(),
                    moment != nullptr ? tr_text(moment->advice) : QString());
  const bool has_failed = moment != nullptr && !entry.review->error.empty();
  error_->show_text(has_failed
                        ? tr_text(msg::ui_seen_error(PlaceList::label_of(moment->circumstances.error).toStdString(),
                                                     entry.review->error))
                        : QString());
}

}  // namespace sindarin::studio
