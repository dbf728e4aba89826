#include <QCheckBox>
#include <QPlainTextEdit>

#include "studio/kit/widgets.hpp"
#include "studio/starters/messages.hpp"
#include "studio/starters/row_list.hpp"
#include "studio/starters/starter_form.hpp"

namespace sindarin::studio {
namespace {

class ShortcutQuestions final : public StarterForm {
 public:
  ShortcutQuestions(CaptureTools tools, Key start_key)
      : StarterForm(tools),
        shortcuts_(new RowList(msg::ui_add_shortcut, [this](int before) { return make_row(before); })) {
    add_row({}, shortcuts_);
    is_instant_->setText(tr_text(msg::ui_replace_at_once()));
    add_row({}, is_instant_);
    add_start_key(start_key);
  }

 private:
  QWidget* make_row(int before) {
    auto* word = make_named<QLineEdit>("word", msg::ui_when_i_type);
    auto* text = make_named<QPlainTextEdit>("text", msg::ui_write_instead);
    word->setPlaceholderText(tr_text(before == 0 ? msg::ui_sample_shortcut() : msg::ui_when_i_type()));
    text->setPlaceholderText(tr_text(before == 0 ? msg::ui_sample_text() : msg::ui_write_instead()));
    word->setFixedWidth(fontMetrics().height() * 8);
    text->setTabChangesFocus(true);
    text->setFixedHeight((fontMetrics().lineSpacing() * 2) + 14);
    connect(word, &QLineEdit::textEdited, this, [this] { on_change(); });
    connect(text, &QPlainTextEdit::textChanged, this, [this] { on_change(); });
    auto* arrow = new QLabel("→");
    arrow->setFixedHeight(word->sizeHint().height());
    QWidget* const row = form_line_of({word, arrow, text}, 2);
    for (QWidget* part : std::initializer_list<QWidget*>{word, arrow}) row->layout()->setAlignment(part, Qt::AlignTop);
    row->setFocusProxy(word);
    return row;
  }

  MacroFiles files_for(const starters::Basics& basics) override {
    starters::ShortcutAnswers answers{.is_instant = is_instant_->isChecked()};
    for (const QWidget* row : shortcuts_->rows()) {
      answers.shortcuts.push_back({.word = row->findChild<QLineEdit*>("word")->text().toStdString(),
                                   .text = row->findChild<QPlainTextEdit*>("text")->toPlainText().toStdString()});
    }
    const auto is_blank = [](const starters::Shortcut& one) { return one.word.empty() && one.text.empty(); };
    while (!answers.shortcuts.empty() && is_blank(answers.shortcuts.back())) answers.shortcuts.pop_back();
    return {.script = script_for(basics, answers)};
  }

  RowList* shortcuts_;
  QCheckBox* is_instant_ = make_named<QCheckBox>("is_instant", msg::ui_replace_at_once);
};

}  // namespace

StarterForm* make_shortcut_questions(CaptureTools tools, Key start_key) {
  return new ShortcutQuestions(tools, start_key);
}

}  // namespace sindarin::studio
