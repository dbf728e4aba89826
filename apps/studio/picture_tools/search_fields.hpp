#pragma once

#include <QComboBox>
#include <QSpinBox>

#include "tooling/assist/picture_search.hpp"

namespace sindarin::studio {

// The list "search", and after it the field "tolerance" or "least_likeness".
class SearchFields final : public QWidget {
 public:
  SearchFields();

  [[nodiscard]] assist::PictureSearch search() const;
  // It does not call `on_change`.
  void set_search(const assist::PictureSearch& search);

  std::function<void()> on_change = [] {};

 private:
  void show_its_number();

  QComboBox* kind_;
  QSpinBox* tolerance_;
  QSpinBox* likeness_;
};

}  // namespace sindarin::studio
