// Drop-down lists that show choices by their labels, and give them as a room writes them.
#pragma once

#include <QComboBox>

#include "wired/format/boxes.hpp"

namespace sindarin::studio {

// It keeps the choice that it has, or takes `wanted`, if that is still among them.
void fill_list(QComboBox* list, std::span<const wired::Choice> choices, const std::string& wanted = {});
inline std::string chosen(const QComboBox* list) {
  return list->currentData().toString().toStdString();
}

}  // namespace sindarin::studio
