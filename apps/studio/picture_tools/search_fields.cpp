#include "studio/picture_tools/search_fields.hpp"

#include "studio/kit/widgets.hpp"
#include "studio/picture_tools/messages.hpp"

namespace sindarin::studio {

SearchFields::SearchFields()
    : kind_(make_named<QComboBox>("search", msg::ui_kind_of_search)),
      tolerance_(make_named<QSpinBox>("tolerance", msg::ui_tolerance)),
      likeness_(make_named<QSpinBox>("least_likeness", msg::ui_least_likeness)) {
  kind_->addItems({{}, {}});
  kind_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  tolerance_->setRange(0, 255);
  likeness_->setRange(0, 100);
  likeness_->setSuffix(" %");
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->addWidget(kind_, 1);
  for (QSpinBox* number : {tolerance_, likeness_}) {
    row->addWidget(number);
    connect(number, &QSpinBox::valueChanged, this, [this] { on_change(); });
  }
  connect(kind_, &QComboBox::currentIndexChanged, this, [this] {
    show_its_number();
    on_change();
  });
  localise(this, [this] {
    kind_->setItemText(0, tr_text(msg::ui_search_exactly()));
    kind_->setItemText(1, tr_text(msg::ui_search_alike()));
    kind_->setToolTip(as_tooltip(tr_text(msg::ui_searches_explained())));
    tolerance_->setToolTip(as_tooltip(tr_text(msg::ui_tolerance_explained())));
    likeness_->setToolTip(tr_text(msg::ui_least_likeness()));
  });
  set_search({});
}

assist::PictureSearch SearchFields::search() const {
  return {.kind = static_cast<assist::PictureSearch::Kind>(kind_->currentIndex()),
          .tolerance = tolerance_->value(),
          .likeness = likeness_->value()};
}

void SearchFields::set_search(const assist::PictureSearch& search) {
  const std::array quiet = {QSignalBlocker(kind_), QSignalBlocker(tolerance_), QSignalBlocker(likeness_)};
  kind_->setCurrentIndex(static_cast<int>(search.kind));
  tolerance_->setValue(search.tolerance);
  likeness_->setValue(search.likeness);
  show_its_number();
}

void SearchFields::show_its_number() {
  const bool is_exact = search().kind == assist::PictureSearch::Kind::Exact;
  tolerance_->setVisible(is_exact);
  likeness_->setVisible(!is_exact);
}

}  // namespace sindarin::studio
