#include "studio/tabs/helper_tabs.hpp"

#include <QShortcut>
#include <QTabBar>

#include "studio/tabs/image_tab.hpp"
#include "studio/tabs/messages.hpp"
#include "studio/tabs/value_tabs.hpp"

namespace sindarin::studio {

HelperTabs::HelperTabs(Workspace& workspace, Camera& camera, UsersDesktop& desktop, Settings& settings)
    : control_(new ControlTab(workspace, camera, desktop, settings)) {
  name_widget(this, "helpers", msg::ui_helpers);
  name_widget(tabBar(), "helper_tabs", msg::ui_helpers);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  const auto add = [this](HelperTab* tab, const QString& title) {
    tab->setObjectName(title);
    const int index = addTab(tab, title);
    const QKeySequence keys(QString("Alt+%1").arg(index + 1));
    setTabToolTip(index, keys.toString());
    new QShortcut(keys, this, this, [this, tab] {
      setCurrentWidget(tab);
      tab->setFocus();
    });
  };
  auto* location =
      new LocationTab(workspace, camera, [this](Color color) { static_cast<ColorTab*>(widget(2))->set_color(color); });
  // The titles are the language's own words, and so the same in Spanish.
  add(control_, "Control");
  add(location, "Location");
  add(new ColorTab(workspace, camera, *location), "Color");
  add(new MacrokeyTab(workspace, desktop), "Macrokey");
  add(new NumberTab(workspace), "Number");
  add(new StringTab(workspace), "String");
  add(new ImageTab(workspace, camera), "Image");
}

}  // namespace sindarin::studio
