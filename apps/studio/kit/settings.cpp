#include "studio/kit/settings.hpp"

#include <QDir>
#include <QSettings>
#include <algorithm>

#include "base/failure.hpp"
#include "base/files/messages.hpp"
#include "base/text/text.hpp"
#include "studio/kit/ini_text.hpp"
#include "system/files/writing.hpp"

namespace sindarin::studio {
namespace {

QSettings open_settings() {
  return {QSettings::IniFormat, QSettings::UserScope, "sindarin", "studio"};
}

QStringList theme_names() {
  return {"system", "light", "dark"};
}

QStringList view_names() {
  return {"steps", "both", "text"};
}

}  // namespace

Settings Settings::load() {
  const QSettings stored = open_settings();
  Settings settings;
  const auto read_number = [&stored](const char* key, int& number, int least, int most) {
    bool is_number = false;
    const int value = stored.value(key).toInt(&is_number);
    if (is_number) number = std::clamp(value, least, most);
  };
  const QString language = stored.value("language").toString();
  if (language == "en" || language == "es")
    settings.language = language == "es" ? Language::Spanish : Language::English;
  settings.theme =
      static_cast<Palette>(std::max<qsizetype>(theme_names().indexOf(stored.value("theme").toString()), 0));
  read_number("countdown", settings.countdown, 0, 99);
  read_number("font_size", settings.font_size, 6, 40);
  settings.stop_key = stored.value("stop_key").toString();
  settings.pause_key = stored.value("pause_key").toString();
  settings.shows_label = stored.value("label").toString() != "false";
  settings.launch = stored.value("launch").toString();
  settings.recent_files = stored.value("recent_files").toStringList();
  settings.open_files = stored.value("open_files").toStringList();
  settings.geometry = stored.value("geometry").toByteArray();
  settings.has_started_before = stored.contains("countdown") && stored.value("first_start").toString() != "true";
  const qsizetype view = view_names().indexOf(stored.value("view").toString());
  // Whoever has never chosen, and has used the Studio, has used the text.
  if (settings.has_started_before) settings.view = ScriptView::Text;
  if (view >= 0) settings.view = static_cast<ScriptView>(view);
  settings.as_last_stored_ = settings.values();
  return settings;
}

QVariantMap Settings::values() const {
  const char* const code = language == Language::Spanish ? "es" : "en";
  return {{"language", language ? code : "system"},
          {"theme", theme_names().at(static_cast<qsizetype>(theme))},
          {"view", view_names().at(static_cast<qsizetype>(view))},
          {"countdown", countdown},
          {"font_size", font_size},
          {"stop_key", stop_key},
          {"pause_key", pause_key},
          {"label", shows_label},
          {"first_start", !has_started_before},
          {"launch", launch},
          {"recent_files", recent_files},
          {"open_files", open_files},
          {"geometry", geometry}};
}

void Settings::save() {
  const QSettings stored = open_settings();
  QVariantMap before;
  for (const QString& key : stored.allKeys()) before[key] = stored.value(key);
  QVariantMap after = before;  // A newer Studio may have more of them.
  const QVariantMap own = values();
  for (const auto& [key, value] : own.asKeyValueRange()) {
    if (!before.contains(key) || value != as_last_stored_.value(key)) after[key] = value;
  }
  if (const std::string text = to_ini_text(after); text != to_ini_text(before)) {
    const QString folder = QFileInfo(stored.fileName()).path();
    if (!QDir().mkpath(folder))
      throw Failure(msg::cannot_write(in_quotes(folder.toStdString()), describe_system_error(errno)));
    system::replace_file(stored.fileName().toStdString(), text);
  }
  as_last_stored_ = own;
}

}  // namespace sindarin::studio
