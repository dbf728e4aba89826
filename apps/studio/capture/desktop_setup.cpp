#include "studio/capture/desktop_setup.hpp"

#include <QMessageBox>
#include <QPushButton>

#include "desktop/driver.hpp"
#include "studio/capture/messages.hpp"
#include "studio/kit/texts.hpp"

namespace sindarin::studio {
namespace {

// True if the user chooses the action. Without one, it only tells.
bool show_paragraphs(QWidget* parent, const std::vector<Message>& paragraphs, const Message& action = {}) {
  QStringList texts;
  for (const Message& paragraph : paragraphs) texts << tr_text(paragraph);
  QMessageBox box(QMessageBox::NoIcon, "Sindarin", texts.join("\n\n"),
                  action.empty() ? QMessageBox::Ok : QMessageBox::Cancel, parent);
  box.setTextFormat(Qt::PlainText);
  const QPushButton* const agree = action.empty() ? nullptr : box.addButton(tr_text(action), QMessageBox::AcceptRole);
  box.exec();
  return agree != nullptr && box.clickedButton() == agree;
}

}  // namespace

bool has_desktop_setup() try {
  const std::unique_ptr<DesktopDriver> desktop = choose_desktop();
  return desktop->plan_setup(Setup::Way::Remove) || desktop->plan_setup(Setup::Way::Install);
} catch (const Failure&) {
  return false;
}

void offer_desktop_setup(QWidget* parent) {
  const std::unique_ptr<DesktopDriver> desktop = choose_desktop();
  if (const std::optional<Setup> setup = desktop->plan_setup(Setup::Way::Install)) {
    if (show_paragraphs(parent, setup->explanation, msg::ui_install())) show_paragraphs(parent, {setup->carry_out()});
  } else if (std::optional<Setup> removal = desktop->plan_setup(Setup::Way::Remove)) {
    removal->explanation.insert(removal->explanation.begin(), msg::ui_set_up_already());
    if (show_paragraphs(parent, removal->explanation, msg::ui_uninstall()))
      show_paragraphs(parent, {removal->carry_out()});
  } else {
    show_paragraphs(parent, {msg::ui_needs_no_setup()});
  }
}

}  // namespace sindarin::studio
