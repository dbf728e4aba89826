#include "studio/kit/preferences.hpp"

#include <QActionGroup>

#include "studio/kit/messages.hpp"
#include "studio/kit/theme.hpp"
#include "studio/kit/widgets.hpp"
#include "system/terminal.hpp"

namespace sindarin::studio {
namespace {

void apply_looks(const Settings& settings) {
  set_language(settings.language.value_or(system::users_language()));
  apply_theme(settings.theme);
}

}  // namespace

Settings load_and_apply_settings() {
  Settings settings = Settings::load();
  apply_looks(settings);
  return settings;
}

void save_at_each_change(Settings& settings, QWidget& window) {
  settings.save_now = [&settings, &window, has_failed = false]() mutable {
    try {
      settings.save();
      has_failed = false;
    } catch (const Failure& failure) {
      if (!std::exchange(has_failed, true))
        show_failure(&window, Failure(msg::ui_settings_not_saved(failure.message())));
    }
  };
}

QMenu* add_submenu(QMenu& parent, const char* id, Phrase<0> title) {
  QMenu* menu = parent.addMenu(QString());
  menu->setObjectName(id);
  localise(menu, [menu, title] { menu->setTitle(tr_text(title())); });
  return menu;
}

QAction* add_choice(QMenu& menu, const QString& id, const Message& text, bool is_chosen, std::function<void()> choose) {
  QAction* action = menu.addAction(QString());
  action->setObjectName(id);
  action->setCheckable(true);
  action->setChecked(is_chosen);
  auto* others = menu.findChild<QActionGroup*>();
  action->setActionGroup(others != nullptr ? others : new QActionGroup(&menu));
  localise(action, [action, text] { action->setText(tr_text(text)); });
  QObject::connect(action, &QAction::triggered, action, std::move(choose));
  return action;
}

QList<QAction*> add_language_and_colours(QMenu& menu, Settings& settings) {
  const auto add = [&settings]<typename Value>(QMenu* group, const char* id, Phrase<0> text, Value& setting,
                                               std::type_identity_t<Value> value) {
    add_choice(*group, id, text(), setting == value, [&settings, &setting, value] {
      setting = value;
      apply_looks(settings);
      settings.save_now();
    });
  };
  QMenu* languages = add_submenu(menu, "language_menu", msg::ui_language);
  add(languages, "system_language", msg::ui_as_the_system, settings.language, std::nullopt);
  add(languages, "english", msg::ui_english, settings.language, Language::English);
  add(languages, "spanish", msg::ui_spanish, settings.language, Language::Spanish);
  QMenu* themes = add_submenu(menu, "theme_menu", msg::ui_colours);
  add(themes, "system_theme", msg::ui_as_the_system, settings.theme, Palette::System);
  add(themes, "light", msg::ui_light, settings.theme, Palette::Light);
  add(themes, "dark", msg::ui_dark, settings.theme, Palette::Dark);
  return languages->actions() + themes->actions();
}

QAction* add_label_switch(QMenu& menu, Settings& settings) {
  QAction* action = menu.addAction(QString());
  action->setObjectName("show_label");
  action->setCheckable(true);
  action->setChecked(settings.shows_label);
  localise(action, [action] { action->setText(tr_text(msg::ui_show_label())); });
  QObject::connect(action, &QAction::triggered, action, [&settings](bool is_on) {
    settings.shows_label = is_on;
    settings.save_now();
  });
  return action;
}

}  // namespace sindarin::studio
