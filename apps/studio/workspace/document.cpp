#include "studio/workspace/document.hpp"

#include <QFileInfo>

#include <QCryptographicHash>

#include "base/files/source_file.hpp"
#include "base/text/text.hpp"
#include "studio/kit/texts.hpp"
#include "system/files/writing.hpp"
#include "tooling/assist/stored_files.hpp"

namespace sindarin::studio {
namespace {

QString digest_of(std::string_view bytes) {
  return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1).toHex();
}

QString digest_on_disk(const QString& path) {
  try {
    return digest_of(assist::read_script_bytes(path.toStdString()));
  } catch (const Failure&) {
    return {};
  }
}

}  // namespace

QString Document::name() const {
  return path_.isEmpty() ? name_ : QFileInfo(path_).fileName();
}

QString Document::title() const {
  return is_in_bundle() ? QFileInfo(file_on_disk()).fileName() + " › " + name() : name();
}

QString Document::file_on_disk() const {
  return path_.isEmpty() ? path_ : to_qt(assist::file_on_disk(path_.toStdString()));
}

std::string Document::quoted_name() const {
  return in_quotes(title().toStdString());
}

void Document::load(const QString& path) {
  system::finish_interrupted_write(assist::file_on_disk(path.toStdString()));
  const std::string bytes = assist::read_script_bytes(path.toStdString());
  const QString text = to_qt(decode_text_file(bytes, path.toStdString()));
  style_ = style_of(bytes);
  disk_digest_ = digest_of(bytes);
  if (path == path_) {
    replace_text(text);
  } else {
    set_text(text);
  }
  path_ = path;
  document()->setModified(false);
}

std::string Document::bytes() const {
  return encode_text(text(), style_, true);
}

void Document::save(const QString& path) {
  const std::string encoded = bytes();
  assist::store_file(path.toStdString(), encoded);
  path_ = path;
  disk_digest_ = digest_of(encoded);
  document()->setModified(false);
}

Draft Document::draft() const {
  return {path_, to_qt(text()), disk_digest_, static_cast<int>(style_.encoding), to_qt(style_.line_end)};
}

void Document::restore(const Draft& draft) {
  path_ = draft.path;
  disk_digest_ = draft.base;
  style_.encoding = static_cast<Encoding>(std::clamp(draft.encoding, 0, static_cast<int>(Encoding::Windows1252)));
  for (const char* line_end : {"\n", "\r\n", "\r"}) {
    if (draft.line_end == line_end) style_.line_end = line_end;
  }
  replace_text(draft.text);
  document()->setModified(true);
}

Document::DiskState Document::disk_state() const {
  if (path_.isEmpty()) return DiskState::Same;
  const QString now = digest_on_disk(path_);
  if (now == disk_digest_) return DiskState::Same;
  return now.isEmpty() ? DiskState::Gone : DiskState::Changed;
}

void Document::accept_disk_state() {
  disk_digest_ = digest_on_disk(path_);
  document()->setModified(true);
}

}  // namespace sindarin::studio
