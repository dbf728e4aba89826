#pragma once

#include <set>

#include "language/vm/machine.hpp"
#include "studio/output/place_list.hpp"

namespace sindarin::studio {

// The variables of a halted macro. A list, a map or a record opens into a row for each of its parts.
class VariableList final : public PlaceList {
 public:
  explicit VariableList(PlaceHandler go_to);

  void present(std::span<const FrameView::Binding> variables);

 private:
  void add_parts(QTreeWidgetItem* row, std::string_view type, std::string_view value);

  std::set<QString> open_;  // What the user has opened stays open from one halt to the next.
};

}  // namespace sindarin::studio
