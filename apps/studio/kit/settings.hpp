// What the Studio and the panel remember from one start to the next.
#pragma once

#include <QStringList>
#include <QVariantMap>
#include <functional>
#include <optional>

#include "base/message.hpp"
#include "base/values/palette.hpp"

namespace sindarin::studio {

enum class ScriptView : std::uint8_t { Steps, Both, Text };

struct Settings {
  std::optional<Language> language;  // Otherwise the locale's.
  Palette theme = Palette::System;
  ScriptView view = ScriptView::Steps;
  int countdown = 3;
  int font_size = 11;
  QString stop_key;   // Empty for the usual one.
  QString pause_key;  // Empty for none, unless the environment names one.
  bool shows_label = true;
  QString launch;  // The last command for a private desktop.
  QStringList recent_files;
  QStringList open_files;
  QByteArray geometry;
  bool has_started_before = false;  // The Studio, and not only a panel.

  // What is missing or makes no sense is left at its default.
  static Settings load();
  // Writes only what this Studio has changed, since another may be open. Throws a Failure, and then the file is as it
  // was.
  void save();

  // For a change that the next Studio must start with.
  std::function<void()> save_now = [] {};

 private:
  [[nodiscard]] QVariantMap values() const;

  QVariantMap as_last_stored_;
};

}  // namespace sindarin::studio
