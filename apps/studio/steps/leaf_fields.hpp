// The widgets in which one value of a form is given.
#pragma once

#include "studio/steps/form_context.hpp"

namespace sindarin::studio {

struct FieldLinks {
  FormContext& context;
  // With what is wrong with the field's text, which then has not reached its term, or else with nothing.
  std::function<void(const TermPlace&, const Message& fault)> on_edit;
  // Other terms than the field's own have changed, so all the fields are made again.
  std::function<void()> on_reshape;
};

QWidget* make_choice_field(const FieldLinks& links, const TermPlace& place);
QWidget* make_literal_field(const FieldLinks& links, const TermPlace& place);
// For a name, a note or code, which are their own text.
QWidget* make_text_field(const FieldLinks& links, const TermPlace& place, const Message& label);
// For a whole `image("...")`.
QWidget* make_picture_field(const FieldLinks& links, const TermPlace& place);

// With no margins.
QWidget* make_field_row(std::initializer_list<QWidget*> widgets);
// As a script in that document's folder should write it.
std::string written_path(const Document& document, const QString& path);

}  // namespace sindarin::studio
