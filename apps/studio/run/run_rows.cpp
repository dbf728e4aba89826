#include "studio/run/run_rows.hpp"

#include <QPainter>

#include "studio/kit/widgets.hpp"
#include "studio/run/messages.hpp"

namespace sindarin::studio {

class RunRows::Row final : public QWidget {
 public:
  explicit Row(const std::function<bool()>& may_resume)
      : pause_(make_button("pause_one", msg::ui_pause_one, [this, &may_resume] { turn_pause(may_resume); })),
        stop_(make_button("stop_one", msg::ui_stop_one, [this] { run_->live().stop(); }, Icon::Stop)) {
    QFont bold = font();
    bold.setBold(true);
    name_->setFont(bold);
    status_->setFont(bold);
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(9, 2, 4, 2);
    line->setSpacing(8);
    line->addWidget(name_);
    line->addWidget(activity_, 3);
    line->addWidget(status_, 1);
    line->addWidget(pause_);
    line->addWidget(stop_);
    // A click must not leave them where a macro's Space would press them.
    for (QPushButton* button : {pause_, stop_}) button->setFocusPolicy(Qt::TabFocus);
    localise(this, [this] { present(run_); });
  }

  // Null for none.
  void present(MacroRun* run) {
    run_ = run;
    setHidden(run == nullptr);
    activity_->setText(run != nullptr ? tr_text(run->activity()) : QString());
    if (run == nullptr) return;
    const LiveRun& live = run->live();
    name_->setText(run->name());
    name_->setFixedWidth(std::min(name_->fontMetrics().horizontalAdvance(run->name()) + 4, 220));
    status_->setText(live.status());
    status_->setHidden(live.status().isEmpty());
    const QString turn = tr_text(live.can_resume() ? msg::ui_resume_one() : msg::ui_pause_one());
    pause_->setText(turn);
    pause_->setIcon(icon_of(live.can_resume() ? Icon::Run : Icon::Pause));
    pause_->setEnabled(live.can_resume() || run->can_pause());
    pause_->setVisible(run->allows_company() || run->mode() == worker::Mode::Debug);
    pause_->setAccessibleName(turn + ' ' + run->name());
    stop_->setAccessibleName(tr_text(msg::ui_stop_one()) + ' ' + run->name());
    const Hue going = is_recording(run->mode()) ? Hue::Red : Hue::Green;
    hue_ = run->is_halted() || live.can_resume() ? Hue::Amber : going;
    update();
  }

 private:
  void turn_pause(const std::function<bool()>& may_resume) {
    if (!run_->live().can_resume()) {
      run_->live().pause();
    } else if (may_resume()) {
      run_->live().resume();
    }
  }

  void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), tint(hue_)); }

  MacroRun* run_ = nullptr;
  Hue hue_ = Hue::Green;
  QLabel* name_ = make_plain_label("macro_name");
  QLabel* activity_ = make_plain_label("banner");
  QLabel* status_ = make_plain_label("macro_status");
  QPushButton* pause_;
  QPushButton* stop_;
};

RunRows::RunRows(std::function<bool()> may_resume) : may_resume_(std::move(may_resume)) {
  name_widget(this, "runs", msg::ui_running_macros);
  column_->setContentsMargins(0, 0, 0, 0);
  column_->setSpacing(2);
  column_->addWidget(card_);
  add_row();
  localise(this, [this] { show_message(); });
  hide();
}

void RunRows::add_row() {
  Row* const row = rows_.emplace_back(new Row(may_resume_));
  row->setObjectName("run_" + QString::number(rows_.size()));
  column_->insertWidget(column_->count() - 1, row);
}

void RunRows::show_runs(const std::vector<MacroRun*>& runs) {
  while (rows_.size() < runs.size()) add_row();
  for (std::size_t i = 0; i < rows_.size(); ++i) rows_[i]->present(i < runs.size() ? runs[i] : nullptr);
  if (runs.empty()) say({});
  setHidden(runs.empty());
}

void RunRows::say(Message message) {
  message_ = std::move(message);
  show_message();
}

void RunRows::show_message() {
  card_->present(Hue::Amber, Icon::Warning, {}, tr_text(message_));
  card_->setHidden(message_.empty());
}

}  // namespace sindarin::studio
