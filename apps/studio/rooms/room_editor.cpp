#include "studio/rooms/room_editor.hpp"

#include "studio/kit/widgets.hpp"
#include "studio/rooms/forms/box_chooser.hpp"
#include "studio/rooms/forms/box_form.hpp"
#include "studio/rooms/forms/box_looks.hpp"
#include "studio/rooms/forms/item_forms.hpp"
#include "studio/rooms/messages.hpp"

namespace sindarin::studio {

using wired::Item;

RoomEditor::RoomEditor(Workspace& workspace, RoomGrid& floor)
    : workspace_(workspace), floor_(floor), pages_(new QStackedLayout(this)), parts_(new PartList) {
  auto* list = new QWidget;
  auto* column = new QVBoxLayout(list);
  pages_->addWidget(list);
  column->setContentsMargins({});
  column->setSpacing(4);
  column->addLayout(make_buttons());
  column->addWidget(parts_, 1);
  setFocusProxy(parts_);
  connect(parts_, &QTreeWidget::currentItemChanged, this, [this] {
    show_selection();
    const auto [item, box] = parts_->selected();
    if (item != nullptr) workspace_.current().go_to(room_->source.line_of(box != nullptr ? box->span : item->span));
  });
  connect(parts_, &QTreeWidget::itemActivated, this, [this] { edit_selected(); }, Qt::QueuedConnection);
}

QLayout* RoomEditor::make_buttons() {
  add_ = make_button("room_add", msg::ui_add, [] {}, Icon::Add);
  add_->setMenu(make_add_menu());
  part_buttons_ = {make_button("room_edit", msg::ui_change, [this] { edit_selected(); }),
                   make_button("room_remove", msg::ui_remove, [this] { remove_selected(); }),
                   make_icon_button("room_up", msg::ui_up, Icon::Up, [this] { move_box(-1); }),
                   make_icon_button("room_down", msg::ui_down, Icon::Down, [this] { move_box(1); })};
  auto* row = new QHBoxLayout;
  row->addWidget(add_);
  for (QAbstractButton* button : part_buttons_) row->addWidget(button);
  row->addStretch();
  return row;
}

QMenu* RoomEditor::make_add_menu() {
  auto* menu = new QMenu(this);
  const auto add = [=, this](std::string_view id, const QIcon& icon, const Message& label,
                             const std::function<void()>& run) {
    QAction* const action = menu->addAction(icon, QString(), this, run);
    action->setObjectName("add_" + to_qt(id));
    localise(action, [action, label] { action->setText(tr_text(label) + "…"); });
    return action;
  };
  using enum Item::Kind;
  for (const auto& [id, kind] : {std::pair("floor", Floor), {"variable", Variable}, {"furni", Furni}, {"stack", Stack}})
    add(id, icon_of(icon_of_kind(kind)), name_of_kind(kind), [this, kind] { add_item(kind); });
  menu->addSeparator();
  for (std::size_t i = 0; i < wired::all_kinds().size(); ++i) {
    const auto kind = static_cast<wired::BoxKind>(i);
    const wired::Choice& named = wired::all_kinds()[i];
    box_actions_.push_back(add(named.name, icon_of_box(kind), named.label(), [this, kind] { choose_box(kind); }));
  }
  return menu;
}

void RoomEditor::show_room(std::shared_ptr<const wired::Room> room) {
  close_form();
  room_ = std::move(room);
  scene_ = scene_of(*room_);
  parts_->show_room(room_, static_cast<std::size_t>(workspace_.current().textCursor().blockNumber()) + 1);
  take_floor();
}

void RoomEditor::take_floor() {
  const auto select = [this](Point tile) {
    const Item* const furni = furni_on(tile);
    if (furni != nullptr) parts_->select(*furni);
    return furni != nullptr;
  };
  floor_.handlers = {.on_chosen = select,
                     .on_opened =
                         [this, select](Point tile) {
                           if (floor_.pieces_on(tile).empty()) {
                             add_item(Item::Kind::Furni);
                           } else if (select(tile)) {
                             edit_selected();
                           }
                         },
                     .on_dragged = [this](Point from, Point to) { move_furni(from, to); }};
  show_selection();
  floor_.fit_to_scene();
}

// The selected furni stands out, or the furni and the area that the selected box names.
void RoomEditor::show_selection() {
  const auto [item, box] = parts_->selected();
  RoomScene scene = scene_;
  const auto mark = [&](const std::string& name) {
    if (const Scopes::Entry* furni = room_->furni_names.find(name)) scene.furni[furni->value].is_marked = true;
  };
  if (item != nullptr && item->kind == Item::Kind::Furni) mark(item->name);
  for (const wired::Argument& argument : box != nullptr ? box->arguments : std::vector<wired::Argument>()) {
    std::vector<wired::Int> numbers;
    for (const wired::Value& each : argument.value.items) {
      mark(each.text);
      if (each.kind == wired::Value::Kind::Integer) numbers.push_back(each.number);
    }
    if (!numbers.empty()) scene.marked_area = area_from(numbers);
  }
  floor_.show_scene(std::move(scene));
  enable_buttons();
}

void RoomEditor::enable_buttons() {
  const auto [item, box] = parts_->selected();
  const wired::BoxType* const type = box != nullptr ? wired::find_box(box->name) : nullptr;
  const bool is_faulty = (box != nullptr || (item != nullptr && item->kind != Item::Kind::Stack)) &&
                         room_->errors.may_have_one_in(box != nullptr ? box->span : item->span);
  const bool has_form =
      type != nullptr ? !type->parameters.empty() : item != nullptr && item->kind != Item::Kind::Stack;
  const std::array is_usable = {has_form && !is_faulty, item != nullptr, box != nullptr && box != &item->boxes.front(),
                                box != nullptr && box != &item->boxes.back()};
  for (std::size_t i = 0; i < is_usable.size(); ++i)
    part_buttons_[static_cast<qsizetype>(i)]->setEnabled(!room_->has_syntax_errors && is_usable.at(i));
  for (QAction* action : box_actions_) action->setEnabled(item != nullptr && item->kind == Item::Kind::Stack);
  add_->setEnabled(!room_->has_syntax_errors);
  const Message advice = room_->errors.empty() ? msg::ui_floor_advice() : msg::ui_mend_to_play();
  on_remark(tr_text(room_->has_syntax_errors || is_faulty ? msg::ui_mend_the_text() : advice));
}

const Item* RoomEditor::furni_on(Point tile) {
  const std::optional<RoomGrid::Choice> piece = floor_.choose_piece(tile);
  const auto found = std::ranges::find_if(room_->items, [&](const Item& item) {
    return piece && item.kind == Item::Kind::Furni && to_qt(item.name) == piece->name;
  });
  return found == room_->items.end() ? nullptr : &*found;
}

bool RoomEditor::may_edit() {
  catch_up();
  return form_ == nullptr && workspace_.current().is_room() && !room_->has_syntax_errors &&
         !workspace_.current().isReadOnly();
}

void RoomEditor::write(const std::string& text) {
  const std::string& old = room_->source.main_file().text;
  if (text == old || workspace_.current().text() != old) return;
  // The cursor, and so the selection, goes to the change.
  const std::size_t start =
      text.find_first_not_of(" \n", static_cast<std::size_t>(std::ranges::mismatch(text, old).in1 - text.begin()));
  workspace_.current().replace_text(to_qt(text));
  workspace_.current().go_to(
      1 + static_cast<std::size_t>(std::ranges::count(std::string_view(text).substr(0, start), '\n')));
  catch_up();
}

void RoomEditor::open(RoomPage* page, std::function<void()> on_accepted) {
  came_from_floor_ = floor_.hasFocus();
  form_ = page;
  page->on_accepted = std::move(on_accepted);
  page->on_cancelled = [this] { close_form(); };
  pages_->setCurrentIndex(pages_->addWidget(page));
  on_remark({});
  on_form_changed();
  page->begin();
}

void RoomEditor::open_form(RoomForm* form) {
  open(form, [this, form] {
    const std::string text = form->room_text();
    close_form();
    write(text);
  });
}

void RoomEditor::close_form() {
  if (form_ == nullptr) return;
  RoomPage* const page = std::exchange(form_, nullptr);
  pages_->removeWidget(page);
  page->hide();
  page->setParent(nullptr);
  page->deleteLater();
  take_floor();
  on_form_changed();
  (came_from_floor_ ? static_cast<QWidget&>(floor_) : *parts_).setFocus();
}

void RoomEditor::add_item(Item::Kind kind) {
  if (!may_edit()) return;
  // A room has only one floor.
  const auto floor = std::ranges::find(room_->items, Item::Kind::Floor, &Item::kind);
  if (kind == Item::Kind::Floor && floor != room_->items.end()) {
    parts_->select(*floor);
    edit_selected();
    return;
  }
  floor_.handlers = {};
  open_form(make_item_form({room_, floor_}, kind, nullptr));
}

void RoomEditor::choose_box(wired::BoxKind kind) {
  if (!may_edit()) return;
  const Item* const stack = parts_->selected().item;
  if (stack == nullptr || stack->kind != Item::Kind::Stack) return;
  floor_.handlers = {};
  auto* chooser = new BoxChooser(kind);
  open(chooser, [this, chooser, stack] {
    const wired::BoxType& type = *chooser->current();
    close_form();
    if (type.parameters.empty()) {
      write(with_box(*room_, *stack, type.kind, type.full_name() + "()"));
    } else {
      open_form(new BoxForm({room_, floor_}, *stack, type, nullptr));
    }
  });
}

void RoomEditor::edit_selected() {
  if (!may_edit() || !part_buttons_.front()->isEnabled()) return;
  const auto [item, box] = parts_->selected();
  floor_.handlers = {};
  open_form(box != nullptr ? new BoxForm({room_, floor_}, *item, *wired::find_box(box->name), box)
                           : make_item_form({room_, floor_}, item->kind, item));
}

void RoomEditor::remove_selected() {
  if (!may_edit()) return;
  const auto [item, box] = parts_->selected();
  if (item == nullptr) return;
  write(item->kind == Item::Kind::Furni ? without_furni(*room_, *item)
                                        : without(*room_, box != nullptr ? box->span : item->span));
}

void RoomEditor::move_box(int step) {
  if (!may_edit()) return;
  const QModelIndex row = parts_->currentIndex();
  const int stack = row.parent().row();
  const int place = row.row() + step;
  const auto [item, box] = parts_->selected();
  if (box == nullptr || box == (step < 0 ? &item->boxes.front() : &item->boxes.back())) return;
  const wired::Call* const first = step < 0 ? box - 1 : box;
  write(with_swapped(*room_, first[0].span, first[1].span));
  if (const QTreeWidgetItem* parent = parts_->topLevelItem(stack)) parts_->setCurrentItem(parent->child(place));
}

void RoomEditor::move_furni(Point from, Point to) {
  const Item* const furni = may_edit() ? furni_on(from) : nullptr;
  if (furni == nullptr) return;
  const wired::Room moved(room_->source.name(), with_furni_at(*room_, *furni, to));
  if (room_->errors.empty() && !moved.errors.empty()) {
    on_remark(tr_text(Failure(moved.errors.diagnostics(moved.source).front().message)));
  } else {
    write(moved.source.main_file().text);
  }
}

}  // namespace sindarin::studio
