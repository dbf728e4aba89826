// The catalogue's messages, in the language that the user has chosen.
#pragma once

#include <QObject>
#include <QString>
#include <functional>

#include "base/failure.hpp"

namespace sindarin::studio {

Language language();
// Every text on show changes at once.
void set_language(Language language);

inline QString to_qt(std::string_view text) {
  return QString::fromUtf8(QByteArrayView(text));
}
inline QString tr_text(const Message& message) {
  return to_qt(message.in(language()));
}
// With its hint, as a sentence.
QString tr_text(const Failure& failure);
// For the places where Qt takes text for markup if it looks like it, or "&" for a shortcut.
QString as_tooltip(const QString& text);
QString as_caption(QString text);

// Runs it now, and again at each change of language for as long as the owner lives.
void localise(QObject* owner, std::function<void()> apply);

}  // namespace sindarin::studio
