#pragma once

#include <QGridLayout>

#include "studio/steps/leaf_fields.hpp"

namespace sindarin::studio {

// A row for each slot of a step, and beneath a value that has a form of its own, rows for the slots of that.
class FormFields final : public QWidget {
 public:
  // It changes the term as the user goes.
  FormFields(FormContext& context, steps::Term& step, std::function<void()> on_change);
  ~FormFields() override;
  FormFields(const FormFields&) = delete;
  FormFields& operator=(const FormFields&) = delete;

  // Of the first field whose text is no value. Empty if there is none.
  [[nodiscard]] Message fault() const { return faults_.empty() ? Message{} : faults_.begin()->second; }
  // Opens the palette at once if all that can be done first is to choose.
  void begin();

 private:
  void rebuild(const QString& focus_id = {});
  void add_parts(const TermPlace& whole, int depth);
  void add_type_rows(const TermPlace& declaration);
  void add_offer_to_give(const TermPlace& place, const Message& label, int depth);
  void add_value(const TermPlace& place, const Message& label, int depth);
  void add_row(const TermPlace& place, const Message& label, int depth, QWidget* field, bool has_other_kinds);
  QPushButton* make_kind_button(const TermPlace& place, const QString& caption);
  void choose_kind(const TermPlace& place);
  void set_term(const TermPlace& place, steps::Term term);

  FormContext& context_;
  steps::Term& step_;
  std::function<void()> on_change_;
  FieldLinks links_;
  QWidget* page_ = nullptr;
  QGridLayout* grid_ = nullptr;
  QWidget* first_field_ = nullptr;
  QWidget* first_lacking_ = nullptr;
  std::map<QString, Message> faults_;
};

}  // namespace sindarin::studio
