#include "studio/rooms/forms/variable_picker.hpp"

#include <QToolButton>

#include "studio/kit/widgets.hpp"
#include "studio/rooms/forms/built_in_names.hpp"
#include "studio/rooms/forms/choice_list.hpp"

namespace sindarin::studio {

VariablePicker::VariablePicker(const wired::Room& room, const std::string& id, QComboBox* list, bool only_writable)
    : room_(room), list_(list), only_writable_(only_writable) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(2);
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
  list_->setMinimumWidth(96);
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
  // A message needs the name, so that is shown too.
  for (int row = 0; row < list_->count(); ++row) {
    const QString written = list_->itemText(row);
    if (const QString words = variable_in_words(written); words != written)
      list_->setItemText(row, words + " (" + written + ')');
  }
}

void VariablePicker::choose_written(const wired::Value* name, const wired::Value* scope) {
  const std::vector<wired::VariableId> named = room_.variables_named(name != nullptr ? name->text : "");
  const wired::VariableId id = named.empty() ? wired::FirstDeclared : named.front();
  if (id >= room_.variables.size()) {
    choose(wired::Scope::User);
    return;
  }
  const auto given = find_choice(choices_of(wired::Parameter::Scope), scope != nullptr ? scope->text : "");
  choose(given ? static_cast<wired::Scope>(*given) : room_.variables[id].scope, room_.variables[id].name);
}

std::string VariablePicker::variable() const {
  return chosen(list_);
}

}  // namespace sindarin::studio
