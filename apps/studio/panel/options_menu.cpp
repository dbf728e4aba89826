#include "studio/panel/options_menu.hpp"

#include <QCryptographicHash>
#include <QDir>
#include <set>

#include "bundle/bundle.hpp"
#include "studio/capture/desktop_setup.hpp"
#include "studio/capture/messages.hpp"
#include "studio/kit/messages.hpp"
#include "studio/kit/preferences.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/panel/messages.hpp"
#include "studio/panel/panel_flags.hpp"
#include "system/programs/autostart.hpp"

namespace sindarin::studio {
namespace {

void add_countdowns(QMenu& menu, Settings& settings) {
  QMenu* countdowns = add_submenu(menu, "countdown_menu", msg::ui_countdown);
  for (const int seconds : std::set{0, 1, 2, 3, 5, 10, settings.countdown}) {
    const Message some = seconds == 1 ? msg::ui_one_second() : msg::ui_seconds(seconds);
    add_choice(*countdowns, QString("countdown_%1").arg(seconds), seconds == 0 ? msg::ui_no_countdown() : some,
               seconds == settings.countdown, [&settings, seconds] {
                 settings.countdown = seconds;
                 settings.save_now();
               });
  }
}

std::string autostart_id(const QString& file) {
  return "sindarin-" + QCryptographicHash::hash(file.toUtf8(), QCryptographicHash::Sha1).toHex().left(12).toStdString();
}

std::vector<std::string> command_that_opens(const QString& file, const QString& program) {
  const auto native = [](const QString& path) { return QDir::toNativeSeparators(path).toStdString(); };
  // An exported program may have unpacked this one into a folder that does not last.
  const bool is_program =
      bundle::is_bundle(file.toStdString()) && !file.endsWith(to_qt(bundle::extension), Qt::CaseInsensitive);
  if (is_program && QFileInfo(file).isExecutable()) return {native(file), std::string(tray_flag)};
  return {native(program), std::string(panel_flag), native(file), std::string(tray_flag)};
}

void add_autostart_switch(QMenu& menu, QWidget& window, const QString& file, const QString& program) {
  QAction* action = menu.addAction(QString());
  action->setObjectName("autostart");
  action->setCheckable(true);
  localise(action, [action] { action->setText(tr_text(msg::ui_open_at_login())); });
  const auto show_state = [action, file] { action->setChecked(system::has_autostart(autostart_id(file))); };
  show_state();
  QObject::connect(&menu, &QMenu::aboutToShow, action, show_state);
  QObject::connect(action, &QAction::triggered, action, [&window, file, program, show_state](bool is_on) {
    try_or_show(&window, [&] {
      if (is_on) {
        system::add_autostart({.id = autostart_id(file),
                               .title = window.windowTitle().toStdString(),
                               .command = command_that_opens(file, program)});
      } else {
        system::remove_autostart(autostart_id(file));
      }
    });
    show_state();
  });
}

}  // namespace

QMenu* make_options_menu(QWidget& window, Settings& settings, const QString& file, const QString& program) {
  auto* menu = new QMenu(&window);
  menu->setObjectName("options_menu");
  add_countdowns(*menu, settings);
  add_label_switch(*menu, settings);
  add_autostart_switch(*menu, window, file, program);
  menu->addSeparator();
  add_language_and_colours(*menu, settings);
  if (has_desktop_setup()) {
    QAction* const setup = menu->addAction(
        QString(), &window, [&window] { try_or_show(&window, [&window] { offer_desktop_setup(&window); }); });
    localise(setup, [setup] { setup->setText(tr_text(msg::ui_set_up_desktop())); });
  }
  return menu;
}

}  // namespace sindarin::studio
