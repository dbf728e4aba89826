// Widgets and dialogs that follow the language, have an accessible name, and show text as text.
#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <optional>

#include "studio/kit/icons.hpp"
#include "studio/kit/texts.hpp"

namespace sindarin::studio {

// `id` is for tests and for assistive tools; the other name is what a screen reader says.
void name_widget(QWidget* widget, const char* id, Phrase<0> name);
template <typename Widget>
Widget* make_named(const char* id, Phrase<0> name) {
  auto* widget = new Widget;
  name_widget(widget, id, name);
  return widget;
}

QPushButton* make_button(const char* id, Phrase<0> caption, std::function<void()> on_click,
                         std::optional<Icon> icon = {});
// With no caption: its name is its tooltip.
QToolButton* make_icon_button(const char* id, Phrase<0> name, Icon icon, std::function<void()> on_click);
// It never takes its text for markup, and never makes its window wider.
QLabel* make_plain_label(const char* id);
// After a label that says the same as its name.
template <typename Field>
Field* add_field(QBoxLayout* row, const char* id, Phrase<0> caption, int stretch = 0) {
  auto* field = make_named<Field>(id, caption);
  auto* label = new QLabel;
  label->setBuddy(field);
  localise(label, [label, caption] { label->setText(tr_text(caption())); });
  if (row->count() > 0) row->addSpacing(6);
  row->addWidget(label);
  row->addWidget(field, stretch);
  return field;
}

// Gives the index of the answer. The last is what Escape gives.
int ask_user(QWidget* parent, const Message& question, const std::vector<Message>& answers, int usual = 0);
void show_failure(QWidget* parent, const Failure& failure);
// False, having shown why, if it throws a Failure.
bool try_or_show(QWidget* parent, const std::function<void()>& action);

}  // namespace sindarin::studio
