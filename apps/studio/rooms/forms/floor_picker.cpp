#include "studio/rooms/forms/floor_picker.hpp"

#include <QPointer>

#include "base/text/text.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/rooms/forms/messages.hpp"

namespace sindarin::studio {

FloorPicker::FloorPicker(RoomForm& form) : form_(form), scene_(scene_of(*form.room)) {
  const auto click = [this](Point tile) { take(tile, tile); };
  form.floor.handlers = {
      .on_chosen = click, .on_opened = click, .on_dragged = [this](Point from, Point to) { take(from, to); }};
}

FloorPicker::Pick& FloorPicker::add(wired::Parameter parameter, Phrase<0> label, const std::string& id) {
  Pick& pick = picks_[parameter] = {.button = make_named<QPushButton>(id.c_str(), label), .label = label};
  pick.button->setCheckable(true);
  pick.button->setIcon(icon_of(Icon::Mouse));
  buttons_.addButton(pick.button, static_cast<int>(parameter));
  connect(pick.button, &QPushButton::clicked, this, [this] {
    form_.refresh();
    form_.floor.setFocus();
  });
  return pick;
}

void FloorPicker::add_list(wired::Parameter parameter, Phrase<0> label, const wired::Value* written) {
  const std::string id(type_of(parameter).name);
  Pick& pick = add(parameter, label, id);
  pick.names = new WrappedLabel((id + "_names").c_str(), Hue::Blue);
  form_.form->addRow(pick.button);
  form_.form->addRow(pick.names);
  if (written == nullptr) return;
  for (const wired::Value& item : written->items) {
    if (const Scopes::Entry* known = form_.room->furni_names.find(item.text)) pick.furni.push_back(known->value);
  }
}

void FloorPicker::add_place(wired::Parameter parameter, Phrase<0> label, TypedLine* line) {
  Pick& pick = add(parameter, msg::ui_mark_on_floor, "mark_" + std::string(type_of(parameter).name));
  pick.line = line;
  pick.button->setText(tr_text(msg::ui_mark_on_floor()));
  form_.add_row(label, in_a_row({line, pick.button}, line));
}

std::optional<wired::Parameter> FloorPicker::current() const {
  if (buttons_.checkedId() < 0) return std::nullopt;
  const auto parameter = static_cast<wired::Parameter>(buttons_.checkedId());
  return picks_.at(parameter).is_needed ? std::optional(parameter) : std::nullopt;
}

void FloorPicker::show_picks(const std::function<bool(wired::Parameter)>& is_needed) {
  constexpr std::size_t longest_names = 200;
  for (auto& [parameter, pick] : picks_) {
    if (!std::exchange(pick.is_needed, is_needed(parameter)) && pick.is_needed) pick.button->setChecked(true);
    if (pick.line != nullptr) continue;
    std::string names;
    for (const std::uint32_t furni : pick.furni) add_to_list(names, form_.room->furni[furni].name);
    pick.button->setText(tr_text(pick.label()) + QString(" [%1]").arg(pick.furni.size()));
    pick.names->setText(names.empty() ? tr_text(msg::ui_nothing_picked_yet()) : to_qt(clipped(names, longest_names)));
    form_.form->setRowVisible(pick.button, pick.is_needed);
    form_.form->setRowVisible(pick.names, pick.is_needed);
  }
  // Lists come last, and are what most boxes cannot do without.
  for (const bool wants_list : {true, false}) {
    for (const auto& [parameter, pick] : picks_) {
      if (!current() && pick.is_needed && wants_list == (pick.line == nullptr)) pick.button->setChecked(true);
    }
  }
  mark_floor();
}

void FloorPicker::mark_floor() const {
  RoomScene scene = scene_;
  if (current()) {
    for (const std::uint32_t furni : picks_.at(*current()).furni) scene.furni[furni].is_marked = true;
  }
  for (const auto& [parameter, pick] : picks_) {
    if (pick.line != nullptr) scene.marked_area = area_from(numbers_in(pick.line->text()));
  }
  form_.floor.show_scene(std::move(scene));
}

std::string FloorPicker::text_of(wired::Parameter list) const {
  std::string names;
  for (const std::uint32_t furni : picks_.at(list).furni)
    add_to_list(names, wired::written_name(form_.room->furni[furni].name));
  return "{" + names + "}";
}

Message FloorPicker::advice() const {
  if (!current()) return {};
  const Pick& pick = picks_.at(*current());
  if (pick.line == nullptr) return msg::ui_click_furni_to_pick();
  return *current() == wired::Parameter::Area ? msg::ui_drag_an_area() : msg::ui_click_a_tile();
}

void FloorPicker::take(Point from, Point to) {
  if (!current()) return;
  Pick& pick = picks_.at(*current());
  const Region area = enclosing({from.x, from.y, 1, 1}, {to.x, to.y, 1, 1});
  if (*current() == wired::Parameter::Area) {
    pick.line->setText(QString("%1, %2, %3, %4").arg(area.x).arg(area.y).arg(area.width).arg(area.height));
  } else if (pick.line != nullptr) {
    pick.line->setText(QString("%1, %2").arg(to.x).arg(to.y));
  } else if (from != to) {
    for (std::uint32_t furni = 0; furni < scene_.furni.size(); ++furni) {
      if (area.contains(scene_.furni[furni].tile) && std::ranges::count(pick.furni, furni) == 0)
        pick.furni.push_back(furni);
    }
  } else {
    // The form may be closed while a menu asks which furni is meant.
    const QPointer<QWidget> alive(&form_);
    const std::optional<RoomGrid::Choice> piece = form_.floor.choose_piece(to);
    if (!piece || alive.isNull()) return;
    const auto furni = static_cast<std::uint32_t>(piece->key);
    if (std::erase(pick.furni, furni) == 0) pick.furni.push_back(furni);
  }
  form_.refresh();
}

}  // namespace sindarin::studio
