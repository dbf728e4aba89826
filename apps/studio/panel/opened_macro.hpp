#pragma once

#include <QDateTime>
#include <QString>

#include "tooling/assist/abilities.hpp"
#include "tooling/assist/checked_text.hpp"

namespace sindarin::studio {

// A script, a bundle or an exported program, as it was when it was read and checked.
class OpenedMacro {
 public:
  explicit OpenedMacro(const QString& file);

  // Why it could not be read.
  [[nodiscard]] const std::optional<Failure>& fault() const { return fault_; }
  [[nodiscard]] std::vector<Diagnostic> errors() const { return without_warnings(checked_->diagnostics()); }
  [[nodiscard]] bool can_run() const { return checked_->is_sound_script(); }
  [[nodiscard]] const std::shared_ptr<const assist::CheckedText>& checked() const { return checked_; }
  [[nodiscard]] const ScriptText& text() const { return text_; }
  [[nodiscard]] const std::map<assist::Ability, Place>& abilities() const { return abilities_; }
  [[nodiscard]] bool can_do_more_than(const OpenedMacro& other) const;

  // Those on the disk that it was read from.
  [[nodiscard]] QStringList files() const;
  [[nodiscard]] bool has_changed_on_disk() const;

 private:
  using Stamp = std::pair<QDateTime, qint64>;
  static Stamp stamp_of(const QString& file);

  std::optional<Failure> fault_;
  ScriptText text_;
  std::shared_ptr<const assist::CheckedText> checked_ = std::make_shared<assist::CheckedText>();
  std::map<assist::Ability, Place> abilities_;
  std::map<QString, Stamp> stamps_;
};

// Without its folder and its extension.
QString name_of_macro(const QString& file);

}  // namespace sindarin::studio
