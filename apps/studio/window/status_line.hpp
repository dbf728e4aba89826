#pragma once

#include <QLabel>
#include <QStatusBar>

#include "studio/workspace/document.hpp"

namespace sindarin::studio {

class StatusLine final : public QStatusBar {
 public:
  StatusLine();

  // Where it is, and the fault in its line or else what its word means.
  void show_cursor_of(const Document& document);
  // Until the cursor moves.
  void say(const Message& message);
  // What the running macro last gave to `status`. Empty for none.
  void show_status(const QString& text);

 private:
  QLabel* hint_;
  QLabel* status_;
  QLabel* position_;
};

}  // namespace sindarin::studio
