#include "studio/kit/texts.hpp"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>
#include <vector>

namespace sindarin::studio {
namespace {

struct Wording {
  Language language = Language::English;
  std::vector<std::pair<QPointer<QObject>, std::function<void()>>> users;
  QPointer<QTranslator> qt_translator;
};

Wording& wording() {
  static Wording one;
  return one;
}

}  // namespace

Language language() {
  return wording().language;
}

void set_language(Language language) {
  Wording& all = wording();
  all.language = language;
  // For Qt's own dialogs and menus.
  delete all.qt_translator;
  if (language == Language::Spanish) {
    all.qt_translator = new QTranslator(QCoreApplication::instance());
    if (all.qt_translator->load("qtbase_es", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
      QCoreApplication::installTranslator(all.qt_translator);
  }
  std::erase_if(all.users, [](const auto& user) { return user.first.isNull(); });
  for (const auto& [owner, apply] : std::vector(all.users)) apply();
}

QString tr_text(const Failure& failure) {
  const auto sentence = [](const Message& message) {
    QString text = tr_text(message);
    const qsizetype first = text.startsWith(u'¿') ? 1 : 0;
    text.replace(first, 1, text.mid(first, 1).toUpper());
    return text.endsWith('?') ? text : text + '.';
  };
  return sentence(failure.message()) + (failure.hint().empty() ? "" : "\n\n" + sentence(failure.hint()));
}

QString as_tooltip(const QString& text) {
  return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString as_caption(QString text) {
  return text.replace("&", "&&");
}

void localise(QObject* owner, std::function<void()> apply) {
  apply();
  wording().users.emplace_back(owner, std::move(apply));
}

}  // namespace sindarin::studio
