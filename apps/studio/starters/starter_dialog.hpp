#pragma once

#include <QDialog>
#include <QScrollArea>

#include "studio/capture/run_keys.hpp"
#include "studio/kit/card.hpp"
#include "studio/starters/new_macro.hpp"
#include "studio/starters/starter_form.hpp"

namespace sindarin::studio {

// A starter's questions, with the buttons "create" and "give_up". It stays open, with its answers, until the macro is
// saved or the user gives up.
class StarterDialog final : public QDialog {
 public:
  StarterDialog(const StarterTools& tools, starters::Starter starter, RunKeys keys);
  ~StarterDialog() override;
  StarterDialog(const StarterDialog&) = delete;
  StarterDialog& operator=(const StarterDialog&) = delete;

  // Once it is accepted.
  [[nodiscard]] const QString& saved_path() const { return saved_path_; }

 private:
  void done(int result) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  QLayout* make_heading();
  QLayout* make_buttons();
  void fit_height();
  void create_macro();
  void choose_folder();
  void show_folder();
  void show_fault(const QString& heading, const Failure& failure);
  [[nodiscard]] std::string title_of_open_window() const;

  StarterTools tools_;
  starters::Starter starter_;
  RunKeys keys_;
  Camera camera_;
  StarterForm* questions_;
  QScrollArea* scroll_ = new QScrollArea;
  Card* fault_ = new Card("starter_fault");
  WrappedLabel* folder_note_ = new WrappedLabel("folder_note", Hue::Grey);
  QPushButton* elsewhere_;
  QString folder_ = folder_of_macros();
  QString saved_path_;
  int fitted_height_ = 0;
};

}  // namespace sindarin::studio
