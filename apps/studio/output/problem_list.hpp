#pragma once

#include "base/diagnostics/diagnostic.hpp"
#include "studio/output/place_list.hpp"

namespace sindarin::studio {

// The faults that a check has found, each with a button if it has a fix.
class ProblemList final : public PlaceList {
 public:
  explicit ProblemList(PlaceHandler go_to);

  void present(const std::vector<Diagnostic>& diagnostics);
  void allow_fixes(bool allows);

  std::function<void(const Diagnostic&)> on_fix = [](const Diagnostic&) {};

 private:
  void add_button(QTreeWidgetItem* row, const Diagnostic& diagnostic);

  bool allows_fixes_ = true;
};

}  // namespace sindarin::studio
