#pragma once

#include <QFormLayout>
#include <QPushButton>

#include "studio/kit/wrapped_label.hpp"
#include "studio/settings/setting_editor.hpp"
#include "studio/starters/macro_files.hpp"
#include "studio/starters/window_choice.hpp"
#include "tooling/starters/answers.hpp"
#include "tooling/starters/starter.hpp"

namespace sindarin::studio {

// One starter's page of questions. The lesser ones are behind the button "more".
class StarterForm : public QWidget {
 public:
  // Throws a Failure that says which answer cannot work.
  [[nodiscard]] MacroFiles make_macro(starters::Basics basics);
  void focus_first();
  // Empty unless the macro is to keep to a window.
  [[nodiscard]] std::string window_title() const { return window_choice_ != nullptr ? window_choice_->title() : ""; }

  // An answer has changed in a way that may have put a fault right.
  std::function<void()> on_change = [] {};

 protected:
  explicit StarterForm(CaptureTools tools);

  [[nodiscard]] virtual MacroFiles files_for(const starters::Basics& basics) = 0;

  // These make a field, which is then given a place with `add_row`.
  SettingEditor* make_field(const char* id, const FieldSpec& spec, const std::string& value);
  SettingEditor* make_number(const char* id, const Message& label, starters::Range range, std::int64_t value);
  SettingEditor* make_key(const char* id, const Message& label, const Chord& value);
  // These throw a Failure that names the field, and give it the focus.
  std::string value_in(SettingEditor& field);
  std::int64_t number_in(SettingEditor& field);
  Chord key_in(SettingEditor& field);

  // After its label. With no label, it takes the whole width.
  void add_row(const Message& label, QWidget* field);
  SettingEditor* add_row(SettingEditor* field);
  // In grey, under the field before it.
  WrappedLabel* add_hint(const char* id, const Message& text);
  WindowChoice* add_window_choice(WindowChoice::Source source);
  void add_start_key(Key key);
  // The rows that are added after this are the lesser ones.
  void begin_more();
  // A lesser row also needs those to be on show.
  void set_row_wanted(QWidget* field, bool is_wanted);

  [[nodiscard]] Camera& camera() const { return tools_.camera; }

 private:
  struct Row {
    QWidget* field;
    bool is_lesser;
    bool is_wanted = true;
  };

  void note_row(QWidget* field);
  void show_rows();

  CaptureTools tools_;
  QFormLayout* form_;
  std::vector<Row> rows_;
  SettingEditor* start_key_ = nullptr;
  WindowChoice* window_choice_ = nullptr;
  QAbstractButton* more_ = nullptr;
};

// Side by side, with no margins. The one at that index gets the room that is left.
QWidget* form_line_of(std::initializer_list<QWidget*> widgets, int stretched);

// Each offers that key for turning the macro on and off.
StarterForm* make_clicker_questions(CaptureTools tools, Key start_key);
StarterForm* make_timer_questions(CaptureTools tools, Key start_key);
StarterForm* make_healer_questions(CaptureTools tools, Key start_key);
StarterForm* make_picture_questions(CaptureTools tools, Key start_key);
StarterForm* make_spreadsheet_questions(CaptureTools tools, Key start_key);
StarterForm* make_shortcut_questions(CaptureTools tools, Key start_key);

}  // namespace sindarin::studio
