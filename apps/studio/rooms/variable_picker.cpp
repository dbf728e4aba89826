#include "studio/rooms/variable_picker.hpp"

#include <QToolButton>

#include "studio/kit/widgets.hpp"
#include "studio/rooms/choice_list.hpp"

namespace sindarin::studio {

VariablePicker::VariablePicker(const wired::Room& room, const std::string& id, QComboBox* list, bool only_writable)
    : room_(room), list_(list), only_writable_(only_writable) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  const std::span<const wired::Choice> scopes = choices_of(wired::Parameter::Scope);
  for (std::size_t i = 0; i < scopes.size(); ++i) {
    auto* button = make_named<QToolButton>((id + "_" + std::string(scopes[i].name)).c_str(), scopes[i].label);
    button->setIcon(icon_of(std::array{Icon::Furni, Icon::User, Icon::Global, Icon::Context}.at(i)));
    button->setToolTip(tr_text(scopes[i].label()));
    button->setCheckable(true);
    button->setStyleSheet(
        "QToolButton { border: 2px solid transparent; border-radius: 4px; padding: 2px }"
        "QToolButton:checked { border-color: palette(highlight) } QToolButton:focus { background: palette(base) }");
    scopes_.addButton(button, static_cast<int>(i));
    row->addWidget(button);
  }
  list_->setMinimumWidth(140);
  row->addWidget(list_, 1);
  setFocusProxy(list_);
  connect(list_, &QComboBox::activated, this, [this] { on_picked(); });
  connect(&scopes_, &QButtonGroup::idClicked, this, [this] {
    choose(scope());
    on_picked();
    on_scope_changed();
  });
}

void VariablePicker::choose(wired::Scope scope, const std::string& name) {
  scopes_.button(static_cast<int>(scope))->setChecked(true);
  std::vector<wired::Choice> choices;
  // The room's own come first.
  for (std::size_t i = 0; i < room_.variables.size(); ++i) {
    const wired::Variable& variable = room_.variables[(i + wired::FirstDeclared) % room_.variables.size()];
    if (variable.scope == scope && (variable.is_writable || !only_writable_))
      choices.push_back({.name = variable.name});
  }
  fill_list(list_, choices, name);
}

std::string VariablePicker::variable() const {
  return chosen(list_);
}

}  // namespace sindarin::studio
