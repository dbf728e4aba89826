#include "studio/tabs/helper_tabs.hpp"

#include <QShortcut>
#include <QTabBar>

#include "studio/tabs/font_tab.hpp"
#include "studio/tabs/image_tab.hpp"
#include "studio/tabs/messages.hpp"
#include "studio/tabs/region_tab.hpp"
#include "studio/tabs/value_tabs.hpp"

namespace sindarin::studio {

HelperTabs::HelperTabs(Workspace& workspace, Camera& camera, UsersDesktop& desktop, Settings& settings)
    : control_(new ControlTab(workspace, camera, desktop, settings)) {
  name_widget(this, "helpers", msg::ui_helpers);
  name_widget(tabBar(), "helper_tabs", msg::ui_helpers);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  const auto add = [this](HelperTab* tab, const char* id, std::optional<Phrase<0>> title = {}) {
    tab->setObjectName(id);
    const int index = addTab(tab, id);
    if (title) localise(this, [this, index, title] { setTabText(index, tr_text((*title)())); });
    const QKeySequence keys(QString("Alt+%1").arg(index + 1));
    setTabToolTip(index, keys.toString());
    new QShortcut(keys, this, this, [this, tab] {
      setCurrentWidget(tab);
      tab->setFocus();
    });
  };
  auto* location =
      new LocationTab(workspace, camera, [this](Color color) { static_cast<ColorTab*>(widget(2))->set_color(color); });
  add(control_, "Control");
  add(location, "Location", msg::ui_tab_location);
  add(new ColorTab(workspace, camera, *location), "Color");
  add(new MacrokeyTab(workspace, desktop), "Macrokey", msg::ui_tab_macrokey);
  add(new NumberTab(workspace), "Number", msg::ui_tab_number);
  add(new StringTab(workspace), "String", msg::ui_tab_string);
  add(new ImageTab(workspace, camera), "Image", msg::ui_tab_image);
  add(new RegionTab(workspace, camera), "Region", msg::ui_tab_region);
  add(new FontTab(workspace, camera), "Font", msg::ui_tab_font);
  connect(this, &QTabWidget::currentChanged, this, &QWidget::updateGeometry);
}

QSize HelperTabs::sizeHint() const {
  int tallest = 0;
  for (int i = 0; i < count(); ++i) tallest = std::max(tallest, widget(i)->sizeHint().height());
  return QTabWidget::sizeHint() - QSize(0, count() == 0 ? 0 : tallest - currentWidget()->sizeHint().height());
}

}  // namespace sindarin::studio
