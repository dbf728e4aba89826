#include "espacios/window/stored_file.hpp"

#include <QDir>
#include <QStandardPaths>

#include "base/files/messages.hpp"
#include "base/text/text.hpp"
#include "espacios/window/messages.hpp"
#include "espacios/window/texts.hpp"
#include "system/files/writing.hpp"

namespace sindarin::espacios {

StoredFile::StoredFile(const QString& name, Complain complain)
    : path_(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/espacios/" + name),
      complain_(std::move(complain)) {}

void StoredFile::read(const std::function<void(std::string_view)>& parse) {
  constexpr qint64 most_bytes = 8 << 20;
  last_read_.clear();
  if (is_off_limits_ || !QFile::exists(path_)) return;
  try {
    system::finish_interrupted_write(path_.toStdString());
    QFile file(path_);
    if (!QFileInfo(path_).isFile() || !file.open(QFile::ReadOnly)) throw Failure(msg::gaps_unreadable());
    std::string text = file.read(most_bytes).toStdString();
    parse(text);
    last_read_ = std::move(text);
  } catch (const Failure& failure) {
    set_aside(failure.message());
  }
}

void StoredFile::set_aside(const Message& why) {
  QString aside;
  for (int number = 1; aside.isEmpty() || QFile::exists(aside); ++number)
    aside = path_ + ".kept-" + QString::number(number);
  is_off_limits_ = !QDir().rename(path_, aside);
  complain_(is_off_limits_ ? msg::gaps_left_alone(path_.toStdString(), why)
                           : msg::gaps_set_aside(path_.toStdString(), why, QFileInfo(aside).fileName().toStdString()));
}

void StoredFile::write(const std::string& text) {
  if (is_off_limits_ || text == std::exchange(last_read_, {})) return;
  if (!QDir().mkpath(QFileInfo(path_).path()))
    throw Failure(msg::cannot_write(in_quotes(path_.toStdString()), describe_system_error(errno)));
  system::replace_file(path_.toStdString(), text);
}

}  // namespace sindarin::espacios
