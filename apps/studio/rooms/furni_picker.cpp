#include "studio/rooms/furni_picker.hpp"

#include "studio/kit/widgets.hpp"

namespace sindarin::studio {

FurniPicker::FurniPicker(const wired::Room& room, QFormLayout& form, QBoxLayout& columns,
                         std::function<void()> on_change)
    : room_(room),
      form_(form),
      columns_(columns),
      on_change_(std::move(on_change)),
      grid_(new RoomGrid("pick_grid")),
      frame_(grid_->in_scroll_area()) {
  grid_->on_chosen = grid_->on_opened = [this](Point tile) { toggle(tile); };
  frame_->setMinimumSize(392, 262);
}

void FurniPicker::add_list(wired::Parameter parameter, const wired::Value* written) {
  List& list = lists_[parameter];
  list.button = make_named<QPushButton>(std::string(type_of(parameter).name).c_str(), type_of(parameter).label);
  list.button->setCheckable(true);
  list.button->setAutoDefault(false);
  buttons_.addButton(list.button, static_cast<int>(parameter));
  connect(list.button, &QPushButton::clicked, this, on_change_);
  form_.addRow(QString(), list.button);
  if (lists_.size() == 1) columns_.addWidget(frame_);  // Only now, so that Tab reaches it after this button.
  if (written == nullptr) return;
  for (const wired::Value& item : written->items) {
    const Scopes::Entry* const known = room_.furni_names.find(item.text);
    list.names.push_back(to_qt(known != nullptr ? known->spelling : room_.source.text(item.span)));
  }
}

void FurniPicker::show_lists(const std::function<bool(wired::Parameter)>& is_needed) {
  std::vector<QPushButton*> needed;
  for (auto& [parameter, list] : lists_) {
    list.button->setText(tr_text(type_of(parameter).label()) + QString(" [%1]").arg(list.names.size()));
    form_.setRowVisible(list.button, is_needed(parameter));
    if (is_needed(parameter)) needed.push_back(list.button);
  }
  frame_->setVisible(!needed.empty());
  if (needed.empty()) return;
  if (std::ranges::none_of(needed, &QPushButton::isChecked)) needed.front()->setChecked(true);
  const QStringList& picked = chosen_list();
  std::vector<Piece> pieces;
  pieces.reserve(room_.furni.size());
  for (const wired::Furni& furni : room_.furni)
    pieces.push_back({.name = to_qt(furni.name), .tile = furni.tile, .is_marked = picked.contains(to_qt(furni.name))});
  grid_->show_pieces(std::move(pieces));
}

std::string FurniPicker::text_of(wired::Parameter parameter) const {
  return "{" + lists_.at(parameter).names.join(", ").toStdString() + "}";
}

void FurniPicker::toggle(Point tile) {
  const Piece* const piece = grid_->choose_piece(tile);
  if (piece == nullptr) return;
  if (QStringList& names = chosen_list(); !names.removeOne(piece->name)) names.push_back(piece->name);
  on_change_();
}

}  // namespace sindarin::studio
