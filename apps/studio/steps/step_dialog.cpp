#include "studio/steps/step_dialog.hpp"

#include <QDialog>
#include <QScreen>
#include <QScrollArea>
#include <QTimer>
#include <ranges>

#include "base/text/text.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/kit/wrapped_label.hpp"
#include "studio/picture_tools/keeping.hpp"
#include "studio/steps/form_fields.hpp"
#include "studio/steps/messages.hpp"
#include "studio/steps/step_looks.hpp"
#include "studio/workspace/messages.hpp"
#include "tooling/steps/filling.hpp"
#include "tooling/steps/offers.hpp"

namespace sindarin::studio {
namespace {

// The step as it will read, on its own colour.
class SentenceBanner final : public QLabel {
 public:
  SentenceBanner(const FormContext& context, const steps::Term& term) : context_(context), term_(term) {
    setObjectName("step_sentence");
    setTextFormat(Qt::PlainText);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
  }

  void refresh() {
    setText(spoken(sentence()));
    updateGeometry();
    update();
  }
  [[nodiscard]] bool hasHeightForWidth() const override { return true; }
  [[nodiscard]] int heightForWidth(int width) const override {
    return layout_for(width).size().height() + (2 * padding);
  }
  [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
  [[nodiscard]] QSize minimumSizeHint() const override { return {200, heightForWidth(width())}; }

 private:
  static constexpr int padding = 10;
  static constexpr int icon_room = 34;

  [[nodiscard]] steps::Sentence sentence() const {
    const bool is_text = term_.kind != steps::Term::Kind::Formed;
    return steps::with_capital(is_text ? steps::title_of(term_, nullptr, language())
                                       : steps::sentence_of(term_, language()));
  }
  [[nodiscard]] SentenceLayout layout_for(int width) const {
    SentenceLook look = context_.look();
    look.width = std::max(width - (3 * padding) - icon_room, 100);
    return {sentence(), look};
  }
  void paintEvent(QPaintEvent* /*event*/) override {
    const SentenceLayout words = layout_for(width());
    const StepLook look = look_of(term_);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint(look.hue));
    painter.drawRoundedRect(rect(), 6, 6);
    icon_of(look.icon).paint(&painter, QRect(padding, padding + ((words.first_line_height() - 24) / 2), 24, 24));
    words.paint(painter, {padding + icon_room, padding});
  }

  const FormContext& context_;
  const steps::Term& term_;
};

void gather_pictures(const steps::Term& term, std::set<std::string>& paths) {
  if (const std::optional<std::string> path = term.picture()) paths.insert(*path);
  for (const steps::Term& part : term.parts) gather_pictures(part, paths);
}

class StepDialog final : public QDialog {
 public:
  StepDialog(QWidget& parent, FormContext& context, steps::Term term, const steps::Term& before,
             std::function<steps::Edit(const steps::Term&)> make_edit)
      : QDialog(&parent), context_(context), term_(std::move(term)), before_(before), make_edit_(std::move(make_edit)) {
    setObjectName("step_form");
    setWindowTitle(tr_text(before.kind == steps::Term::Kind::Absent ? msg::ui_step_add() : msg::ui_form_change()));
    fields_ = new FormFields(context, term_, [this] { refresh(); });
    lay_out();
    refresh();
    QTimer::singleShot(0, this, [this] { fields_->begin(); });
  }
  // The fields go before the term that they point into.
  ~StepDialog() override { delete fields_; }
  StepDialog(const StepDialog&) = delete;
  StepDialog& operator=(const StepDialog&) = delete;

  [[nodiscard]] const std::optional<steps::Edit>& edit() const { return edit_; }

  void accept() override {
    refresh();
    std::set<std::string> paths;
    gather_pictures(term_, paths);
    const bool is_kept = edit_ && try_or_show(this, [&] {
                           for (const auto& [path, picture] : context_.new_pictures) {
                             if (paths.contains(path)) write_picture(context_.document, path, picture);
                           }
                         });
    if (is_kept) QDialog::accept();
  }

 private:
  void lay_out() {
    scroll_->setWidget(fields_);
    scroll_->setWidgetResizable(true);
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setFocusPolicy(Qt::NoFocus);
    QFont small_code = code_font();
    small_code.setPointSizeF(font().pointSizeF() * 0.95);
    code_->setFont(small_code);
    QPushButton* cancel = make_button("step_cancel", msg::ui_cancel, [this] { reject(); });
    cancel->setAutoDefault(false);
    accept_->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(fault_, 1);
    buttons->addStretch();
    buttons->addWidget(accept_, 0, Qt::AlignBottom);
    buttons->addWidget(cancel, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(8);
    column->addWidget(banner_);
    column->addWidget(help_);
    column->addWidget(scroll_, 1);
    column->addWidget(code_);
    column->addLayout(buttons);
  }

  void refresh() {
    if (fields_ == nullptr) return;
    banner_->refresh();
    help_->show_text(term_.form != nullptr ? tr_text(term_.form->help) : QString());
    edit_.reset();
    QString fault = tr_text(fields_->fault());
    bool is_complete = false;
    try {
      const auto paths = context_.new_pictures | std::views::keys;
      steps::require_complete(*context_.outline, context_.row, term_, before_, {paths.begin(), paths.end()});
      is_complete = true;
      steps::Edit edit = make_edit_(term_);
      steps::outline_after(*context_.outline, edit);
      if (fault.isEmpty()) edit_ = std::move(edit);
    } catch (const Failure& failure) {
      if (fault.isEmpty()) fault = tr_text(failure);
    }
    const bool shows_code = is_complete && term_.kind == steps::Term::Kind::Formed;
    code_->show_text(shows_code ? tr_text(msg::ui_form_as_code()) + " " +
                                      to_qt(clipped(steps::code_of(term_), 300)).simplified()
                                : QString());
    fault_->set_hue(is_complete || !fields_->fault().empty() ? Hue::Red : Hue::Amber);
    fault_->show_text(fault);
    accept_->setEnabled(edit_.has_value());
    fit();
  }

  // It grows with its fields, as far as the screen allows.
  void fit() {
    const int line = fontMetrics().height();
    const QRect room = screen()->availableGeometry().adjusted(20, 40, -20, -20);
    const int wanted_width = std::max({width(), 44 * line, fields_->sizeHint().width() + (3 * line)});
    const int others = layout()->totalHeightForWidth(wanted_width) - scroll_->sizeHint().height();
    const int wanted_height = others + fields_->sizeHint().height() + line;
    resize(QSize(wanted_width, isVisible() ? std::max(wanted_height, height()) : wanted_height).boundedTo(room.size()));
    if (isVisible() && geometry().bottom() > room.bottom())
      move(x(), std::max(y() - (geometry().bottom() - room.bottom()), 0));
  }

  FormContext& context_;
  steps::Term term_;
  const steps::Term& before_;
  std::function<steps::Edit(const steps::Term&)> make_edit_;
  std::optional<steps::Edit> edit_;
  FormFields* fields_ = nullptr;
  SentenceBanner* banner_ = new SentenceBanner(context_, term_);
  QScrollArea* scroll_ = new QScrollArea;
  WrappedLabel* help_ = new WrappedLabel("step_help", Hue::Grey);
  WrappedLabel* code_ = new WrappedLabel("step_code", Hue::Grey);
  WrappedLabel* fault_ = new WrappedLabel("step_fault");
  QPushButton* accept_ = make_button("step_accept", msg::ui_form_accept, [this] { accept(); });
};

}  // namespace

std::optional<steps::Edit> ask_for_step(QWidget& parent, FormContext& context, steps::Term term,
                                        const steps::Term& before,
                                        const std::function<steps::Edit(const steps::Term&)>& make_edit) {
  StepDialog dialog(parent, context, std::move(term), before, make_edit);
  return dialog.exec() == QDialog::Accepted ? dialog.edit() : std::nullopt;
}

}  // namespace sindarin::studio
