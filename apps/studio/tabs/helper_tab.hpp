#pragma once

#include <QSpinBox>
#include <QToolButton>

#include "studio/kit/theme.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/workspace/workspace.hpp"

namespace sindarin::studio {

// The frame of every helper tab: the down-arrow button, a row of fields, and a line that shows what the button would
// put in the script, or why it cannot.
class HelperTab : public QWidget {
 public:
  explicit HelperTab(Workspace& workspace);

  // To be called when anything that the line depends on has changed.
  void refresh();

 protected:
  struct Offer {
    std::string line;  // Empty if there is none just now.
    Message remark;
    bool is_fault = false;
    bool is_update = false;
  };

  // Before each offer, in the language and the colours then in use.
  virtual void catch_up() {}
  [[nodiscard]] virtual Offer offer() const = 0;
  virtual void insert();
  QSpinBox* add_spin_box(const char* id, Phrase<0> caption, int least, int most);
  [[nodiscard]] Workspace& workspace() const { return workspace_; }
  [[nodiscard]] QHBoxLayout* row() const { return row_; }
  // A further one, above the offer.
  QHBoxLayout* add_row();

 private:
  void changeEvent(QEvent* event) override;
  void showEvent(QShowEvent* event) override;

  Workspace& workspace_;
  QToolButton* insert_;
  QVBoxLayout* rows_;
  QHBoxLayout* row_;
  QLabel* line_;
};

}  // namespace sindarin::studio
