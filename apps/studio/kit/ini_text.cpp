#include "studio/kit/ini_text.hpp"

#include <QRegularExpression>
#include <QStringList>

namespace sindarin::studio {
namespace {

QString ini_escaped(const QString& text) {
  QString result;
  bool is_after_code = false;  // A code has no fixed length, so a digit after one must be a code too.
  for (const QChar character : text) {
    is_after_code = character < u' ' || (is_after_code && QStringView(u"0123456789abcdefABCDEF").contains(character));
    if (character == u'\\' || character == u'"') result += u'\\';
    result += is_after_code ? "\\x" + QString::number(character.unicode(), 16) : QString(character);
  }
  static const QRegularExpression needs_quotes("[;,=]|^ | $");
  return result.contains(needs_quotes) ? u'"' + result + u'"' : result;
}

QString ini_value(const QVariant& value) {
  if (value.typeId() == QMetaType::QByteArray)
    return ini_escaped("@ByteArray(" + QString::fromLatin1(value.toByteArray()) + ")");
  const bool is_list = value.typeId() == QMetaType::QStringList || !value.isValid();
  QStringList items = is_list ? value.toStringList() : QStringList(value.toString());
  for (QString& item : items) item = ini_escaped(item.startsWith(u'@') ? u'@' + item : item);
  return items.isEmpty() ? "@Invalid()" : items.join(", ");
}

}  // namespace

std::string to_ini_text(const QVariantMap& values) {
  QString text = "[General]\n";
  for (const auto& [key, value] : values.asKeyValueRange()) text += key + u'=' + ini_value(value) + u'\n';
  return text.toStdString();
}

}  // namespace sindarin::studio
