#include "studio/tabs/region_tab.hpp"

#include "base/values/literal.hpp"
#include "studio/capture/messages.hpp"
#include "studio/kit/messages.hpp"
#include "studio/tabs/messages.hpp"

namespace sindarin::studio {

RegionTab::RegionTab(Workspace& workspace, Camera& camera)
    : VariableTab(workspace, Type::Region),
      camera_(camera),
      parts_{add_spin_box("x", msg::ui_x, -32'768, 32'767), add_spin_box("y", msg::ui_y, -32'768, 32'767),
             add_spin_box("width", msg::ui_region_width, 0, 32'767),
             add_spin_box("height", msg::ui_region_height, 0, 32'767)},
      show_(make_button("show", msg::ui_show_region, [this] { show_on_screen(); }, Icon::Show)) {
  row()->addWidget(make_button("capture", msg::ui_capture, [this] { capture(); }, Icon::Capture));
  row()->addWidget(show_);
  row()->addStretch();
}

Region RegionTab::region() const {
  return {parts_[0]->value(), parts_[1]->value(), parts_[2]->value(), parts_[3]->value()};
}

HelperTab::Offer RegionTab::value() const {
  if (region().empty()) return {.remark = msg::ui_capture_a_region()};
  return {.line = literal_of(region())};
}

void RegionTab::catch_up() {
  VariableTab::catch_up();
  show_->setEnabled(!region().empty());
}

void RegionTab::capture() {
  camera_.pick(Overlay::Task::PickRegion, msg::ui_drag_a_region(), [this](const Scene& scene, const Region& box) {
    const Point corner = box.corner() - scene.origin;
    const std::array numbers = {corner.x, corner.y, box.width, box.height};
    for (std::size_t i = 0; i < numbers.size(); ++i) parts_.at(i)->setValue(static_cast<int>(numbers.at(i)));
    offer_update();
  });
}

void RegionTab::show_on_screen() {
  camera_.show_marks([place = region()](const Scene& scene) { return scene.marks_for(place); },
                     [](std::size_t marks) { return marks > 0 ? msg::ui_region_shown() : msg::ui_region_not_shown(); });
}

}  // namespace sindarin::studio
