#include "studio/tabs/variable_tab.hpp"

#include "base/text/text.hpp"
#include "studio/kit/messages.hpp"
#include "studio/picture_tools/keeping.hpp"
#include "studio/picture_tools/messages.hpp"
#include "studio/tabs/messages.hpp"
#include "studio/workspace/messages.hpp"
#include "tooling/assist/picture_variables.hpp"
#include "tooling/assist/writing.hpp"

namespace sindarin::studio {
namespace {

constexpr std::size_t longest_quoted_value = 120;

void add_paragraph(Message& text, const Message& paragraph) {
  add_to_list(text.english, paragraph.english, "\n\n");
  add_to_list(text.spanish, paragraph.spanish, "\n\n");
}

}  // namespace

VariableTab::VariableTab(Workspace& workspace, Type type)
    : HelperTab(workspace), type_(type), name_(add_field<QLineEdit>(row(), "name", msg::ui_name)) {
  name_->setFixedWidth(name_->fontMetrics().averageCharWidth() * 22);
  setFocusProxy(name_);
  connect(name_, &QLineEdit::textChanged, this, &HelperTab::refresh);
  connect(name_, &QLineEdit::returnPressed, this, [this] { insert(); });
}

void VariableTab::catch_up() {
  follow(*workspace().current().checked());
}

void VariableTab::follow(const assist::CheckedText& text) {
  if (!has_files()) return;
  const std::optional<assist::Declared> declared = assist::find_declared(text, name());
  const std::string variable =
      declared ? workspace().current().id().toStdString() + "\n" + name() + "\n" + declared->value : "";
  if (std::exchange(reopened_, variable) != variable) reopen(text);
}

HelperTab::Offer VariableTab::offer() const {
  return offer_for(*workspace().current().checked());
}

HelperTab::Offer VariableTab::offer_for(const assist::CheckedText& text) const {
  if (name().empty()) return {.remark = msg::ui_give_a_name()};
  const std::optional<assist::Declared> declared = assist::find_declared(text, name());
  Message fault = assist::fault_of_name_for(text, name(), type_);
  if (fault.empty() && has_files() && !declared) fault = fault_of_picture_name(name());
  if (!fault.empty()) return {.remark = std::move(fault), .is_fault = true};
  Offer whole = value();
  if (whole.line.empty()) return whole;
  const Type type = whole.line.starts_with('{') ? list_of(type_) : type_;
  whole.line = assist::declaration_line(type_name(type), name(), whole.line);
  whole.is_update = declared.has_value();
  if (declared) whole.remark = msg::ui_updates_line(declared->line);
  return whole;
}

VariableTab::Plan VariableTab::plan(const assist::CheckedText& text) const {
  Plan plain;
  assist::set_variable(plain.change, text, type_, name(), value().line);
  return plain;
}

void VariableTab::offer_update() {
  if (offer_for(assist::CheckedText(workspace().text_of(workspace().current()))).is_update) insert();
}

bool VariableTab::is_agreed(const assist::CheckedText& text, const Plan& plan) {
  std::string files;
  for (const std::string& file : plan.replaced_files) add_to_list(files, in_quotes(file));
  const std::optional<assist::Declared> declared = assist::find_declared(text, name());
  if (!declared)
    return files.empty() ||
           ask_user(this, msg::ui_replace_picture(files), {msg::ui_overwrite(), msg::ui_cancel()}) == 0;

  Message question = msg::ui_ask_to_update(in_quotes(name()), declared->line);
  const bool is_from_files = !assist::frames_of(text, name()).empty() || !assist::samples_of(text, name()).empty();
  if (!is_from_files && !declared->value.empty()) {
    add_paragraph(question, msg::ui_old_and_new_value(clipped(declared->value, longest_quoted_value),
                                                      clipped(value().line, longest_quoted_value)));
  }
  if (!files.empty()) add_paragraph(question, msg::ui_update_replaces(files));
  if (declared->declaration().setting) add_paragraph(question, msg::ui_update_of_setting());
  if (declared->declaration().is_persistent) add_paragraph(question, msg::ui_update_of_persistent());
  return ask_user(this, question, {msg::ui_update_it(), msg::ui_not_now()}) == 0;
}

void VariableTab::insert() {
  Document& script = workspace().current();
  // The last check may be of an earlier text.
  assist::CheckedText text(workspace().text_of(script));
  follow(text);
  if (script.isReadOnly() || offer_for(text).line.empty()) return;
  if (has_files() && script.path().isEmpty()) {
    if (!give_a_folder(workspace(), script)) return;
    text = assist::CheckedText(workspace().text_of(script));
  }
  try_or_show(this, [&] {
    const ScriptText before = workspace().text_of(script);
    const Plan all = plan(text);
    assist::require_no_new_error(all.change, text, before);
    if (!is_agreed(text, all)) return;
    // Its file may have been loaded again while the question was open.
    if (script.isReadOnly() || script.text() != before.text) throw Failure(msg::ui_changed_meanwhile());
    for (const auto& [path, picture] : all.files) write_picture(script, path, *picture);
    script.apply(all.change);
    name_->clear();
    forget_value();
  });
}

}  // namespace sindarin::studio
