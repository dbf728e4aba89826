#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QRadioButton>
#include <thread>

#include "studio/kit/card.hpp"
#include "studio/output/console.hpp"
#include "tooling/export/export.hpp"
#include "tooling/script_text.hpp"

namespace sindarin::studio {

// Makes a bundle or one program of a script, and shows what went into it.
class ExportDialog final : public QDialog {
 public:
  // The script must have a file. A click on a warning closes the dialog, and calls `go_to`.
  ExportDialog(QWidget& parent, ScriptText script, const PlaceHandler& go_to);

 private:
  struct Outcome {
    std::optional<Failure> failure;
    Exported exported;
  };

  void reject() override;

  QWidget* make_choices();
  QLayout* make_added_list();
  // With the extension of the kind that is chosen.
  [[nodiscard]] QString as_chosen_kind(const QString& path) const;
  [[nodiscard]] QString output() const;
  void browse();
  void add(const QStringList& paths);
  void start();
  void show_outcome(const QString& path, const Outcome& outcome);

  ScriptText script_;
  QString folder_;
  QString last_made_;
  QRadioButton* as_program_ = nullptr;
  QLineEdit* output_ = nullptr;
  QListWidget* added_ = nullptr;
  QWidget* choices_;
  Card* verdict_ = new Card("export_verdict");
  Console* report_;
  QPushButton* export_;
  QPushButton* close_;
  std::jthread thread_;
};

}  // namespace sindarin::studio
