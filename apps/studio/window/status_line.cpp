#include "studio/window/status_line.hpp"

#include <QTextBlock>

#include "studio/kit/widgets.hpp"
#include "studio/window/messages.hpp"
#include "tooling/assist/hover.hpp"

namespace sindarin::studio {
namespace {

QString label_of(TextStyle style) {
  const std::array encodings = {"UTF-8", "UTF-8 BOM", "UTF-16 LE", "UTF-16 BE", "Windows-1252"};
  return QString(encodings.at(static_cast<std::size_t>(style.encoding))) + " · " +
         to_qt(style.line_end).replace('\r', "CR").replace('\n', "LF");
}

}  // namespace

StatusLine::StatusLine()
    : hint_(make_plain_label("hint")), position_(make_named<QLabel>("position", msg::ui_cursor_position)) {
  addWidget(hint_, 1);
  addPermanentWidget(position_);
  setSizeGripEnabled(false);
  setContentsMargins(6, 0, 6, 0);
}

void StatusLine::say(const Message& message) {
  hint_->setText(tr_text(message));
}

void StatusLine::show_cursor_of(const Document& document, bool is_text_on_show) {
  // What it said of the word at the cursor goes with the text.
  if (!is_text_on_show && !position_->isHidden()) hint_->clear();
  position_->setVisible(is_text_on_show);
  if (!is_text_on_show) return;
  const QTextCursor cursor = document.textCursor();
  const int line = cursor.blockNumber() + 1;
  position_->setText(tr_text(msg::ui_line_and_column(line, cursor.positionInBlock() + 1)) + "    " +
                     label_of(document.style()));

  const std::vector<Diagnostic>& faults = document.checked()->diagnostics();
  const auto fault = std::ranges::find_if(faults, [&](const Diagnostic& each) {
    return std::cmp_equal(each.place.line, line) && to_qt(each.place.file) == document.id();
  });
  if (fault != faults.end()) {
    hint_->setText(to_qt(in_one_line(*fault, language())));
  } else {
    const std::optional<Topic> topic = assist::meaning_at(*document.checked(), document.locate(cursor)).topic;
    hint_->setText(topic ? to_qt(topic->first_form()) + "  —  " + tr_text(topic->text) : "");
  }
}

}  // namespace sindarin::studio
