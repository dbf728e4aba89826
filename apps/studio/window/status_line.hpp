#pragma once

#include <QLabel>
#include <QStatusBar>

#include "studio/workspace/document.hpp"

namespace sindarin::studio {

class StatusLine final : public QStatusBar {
 public:
  StatusLine();

  // Where it is, and the fault in its line or else what its word means.
  void show_cursor_of(const Document& document, bool is_text_on_show);
  // Until the cursor moves.
  void say(const Message& message);

 private:
  QLabel* hint_;
  QLabel* position_;
};

}  // namespace sindarin::studio
