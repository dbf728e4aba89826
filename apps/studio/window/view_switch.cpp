#include "studio/window/view_switch.hpp"

#include "studio/kit/widgets.hpp"
#include "studio/window/messages.hpp"

namespace sindarin::studio {

ViewSwitch::ViewSwitch(Settings& settings, std::function<void()> on_change) : settings_(settings) {
  name_widget(this, "view_switch", msg::ui_view_switch);
  setIconSize({16, 16});
  setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  layout()->setContentsMargins(0, 0, 4, 0);
  const auto set_up = [this](QAction* action, const char* id, Phrase<0> caption, Icon icon) {
    action->setObjectName(id);
    action->setIcon(icon_of(icon));
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    localise(action, [action, caption] { action->setText(tr_text(caption())); });
    addAction(action);
  };
  set_up(helpers_, "show_helpers", msg::ui_show_helpers, Icon::Capture);
  helpers_->setVisible(settings.view == ScriptView::Steps);
  connect(helpers_, &QAction::toggled, this, on_change);
  const auto add_view = [&](ScriptView view, const char* id, Phrase<0> caption, Icon icon) {
    QAction* action = views_->addAction(QString());
    set_up(action, id, caption, icon);
    action->setShortcut(QString("Ctrl+%1").arg(static_cast<int>(view) + 1));
    action->setChecked(view == settings.view);
    connect(action, &QAction::triggered, this, [this, view, on_change] {
      settings_.view = view;
      helpers_->setVisible(view == ScriptView::Steps);
      on_change();
      settings_.save_now();
    });
  };
  addSeparator();
  add_view(ScriptView::Steps, "view_steps", msg::ui_view_steps, Icon::Stack);
  add_view(ScriptView::Both, "view_both", msg::ui_view_both, Icon::Table);
  add_view(ScriptView::Text, "view_text", msg::ui_view_text, Icon::Code);
}

void ViewSwitch::add_to(QMenu& menu) const {
  menu.addActions(views_->actions());
  menu.addAction(helpers_);
  menu.addSeparator();
}

}  // namespace sindarin::studio
