#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <set>

#include "studio/kit/widgets.hpp"
#include "studio/rooms/choice_list.hpp"
#include "wired/room_edit.hpp"

namespace sindarin::studio {

// A form for one part of a room. The room's own checker judges each change, and OK is offered only while that brings no
// new error.
class RoomDialog : public QDialog {
 public:
  // From the part's text to the whole room's.
  using Splice = std::function<std::string(const std::string& part)>;

  RoomDialog(QWidget* parent, const wired::Room& edited, const Message& title, Splice splice);

  [[nodiscard]] std::string room_text() const { return splice_(part_text()); }

 protected:
  [[nodiscard]] virtual std::string part_text() const = 0;
  // To be called after any change. A form first brings its fields in line with one another.
  virtual void refresh();

  QLineEdit* make_line(const char* id, Phrase<0> name, const std::string& text);
  QComboBox* make_list(const char* id, Phrase<0> name);
  static std::string typed(const QLineEdit* line) { return line->text().trimmed().toStdString(); }
  void add_row(Phrase<0> caption, QWidget* field) { form->addRow(tr_text(caption()), field); }

  const wired::Room& room;
  QFormLayout* form;
  QHBoxLayout* columns;

 private:
  void resizeEvent(QResizeEvent* event) override;

  Splice splice_;
  std::multiset<std::string> old_errors_;
  QLabel* verdict_;
  QDialogButtonBox* buttons_;
};

}  // namespace sindarin::studio
