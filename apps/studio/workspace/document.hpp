#pragma once

#include "base/text/encoding.hpp"
#include "studio/editor/code_view.hpp"
#include "studio/workspace/recovery.hpp"
#include "wired/check/room.hpp"

namespace sindarin::studio {

// An open script: its text, the file that it came from, and what the last check found.
class Document final : public CodeView {
 public:
  // `name` is for as long as it has no file.
  explicit Document(QString name) : name_(std::move(name)) {}

  // Empty if it has none. It may lead into a bundle.
  [[nodiscard]] const QString& path() const { return path_; }
  // What messages call it: its path, if it has one.
  [[nodiscard]] const QString& id() const { return path_.isEmpty() ? name_ : path_; }
  [[nodiscard]] QString name() const;
  // With its bundle's name too, if it is in one.
  [[nodiscard]] QString title() const;
  // Its bundle, or else its own file.
  [[nodiscard]] QString file_on_disk() const;
  [[nodiscard]] bool is_in_bundle() const { return file_on_disk() != path_; }
  [[nodiscard]] std::string quoted_name() const;
  [[nodiscard]] bool is_room() const { return wired::is_room_path(id().toStdString()); }
  [[nodiscard]] bool is_untouched() const {
    return path_.isEmpty() && document()->isEmpty() && !document()->isUndoAvailable();
  }
  [[nodiscard]] bool is_modified() const { return document()->isModified(); }
  [[nodiscard]] TextStyle style() const { return style_; }
  void use_utf8() { style_.encoding = Encoding::Utf8; }

  // These three throw a Failure, and then change nothing. Loading the same file again can be undone.
  void load(const QString& path);
  void save(const QString& path);
  // As it would be saved.
  [[nodiscard]] std::string bytes() const;

  [[nodiscard]] Draft draft() const;
  // If the file has changed since the draft was made, that counts as a change on disk.
  void restore(const Draft& draft);

  enum class DiskState : std::uint8_t { Same, Changed, Gone };
  // Since it was loaded or saved, or since the last change was accepted.
  [[nodiscard]] DiskState disk_state() const;
  void accept_disk_state();

 private:
  QString name_;
  QString path_;
  TextStyle style_;
  QString disk_digest_;  // Empty while there is no file to read.
};

}  // namespace sindarin::studio
