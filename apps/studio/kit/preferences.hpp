// The settings that the Studio and the panel both offer in their menus.
#pragma once

#include <QMenu>

#include "studio/kit/settings.hpp"

namespace sindarin::studio {

// In the language and the colours that they name from now on.
Settings load_and_apply_settings();
// Makes Settings::save_now save them. The first of a series of failures is shown over that window.
void save_at_each_change(Settings& settings, QWidget& window);

QMenu* add_submenu(QMenu& parent, const char* id, Phrase<0> title);
// One of that menu's choices, of which one is ticked.
QAction* add_choice(QMenu& menu, const QString& id, const Message& text, bool is_chosen, std::function<void()> choose);

// These give the actions that change a setting.
QList<QAction*> add_language_and_colours(QMenu& menu, Settings& settings);
QAction* add_label_switch(QMenu& menu, Settings& settings);

}  // namespace sindarin::studio
