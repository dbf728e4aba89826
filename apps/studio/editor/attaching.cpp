#include "studio/editor/attaching.hpp"

#include <QRegularExpression>
#include <QTextBlock>

#include "base/values/literal.hpp"
#include "studio/editor/highlighter.hpp"
#include "studio/kit/texts.hpp"

namespace sindarin::studio {
namespace {

// Up to the end of that line. A `detach` is an empty text.
std::optional<QString> last_attach_or_detach(QTextBlock block) {
  static const QRegularExpression command(
      R"(\bdetach\b|\b(attach\b\s*(?:(?:"[^"]*")+|\$?\w+)))",
      QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
  for (; block.isValid(); block = block.previous()) {
    std::optional<QString> last;
    for (const QRegularExpressionMatch& match : command.globalMatch(block.text())) {
      if (!Highlighter::is_prose(block, static_cast<int>(match.capturedStart()))) last = match.captured(1);
    }
    if (last) return last;
  }
  return std::nullopt;
}

bool has_statements_after(QTextBlock block) {
  for (block = block.next(); block.isValid(); block = block.next()) {
    if (Highlighter::has_statement(block)) return true;
  }
  return false;
}

}  // namespace

void insert_attached(CodeView& script, const QString& lines, const std::string& title) {
  const QTextBlock place = script.textCursor().block();
  const QString before = last_attach_or_detach(place).value_or("");
  const QString wanted = title.empty() ? QString() : to_qt("attach " + literal_of(title));
  if (before == wanted) {
    script.insert_lines(lines);
  } else if (!last_attach_or_detach(script.document()->lastBlock())) {
    // Until now all of it has run in the window chosen in Control, which its own `attach` overrides.
    QTextCursor one_step(script.document());
    one_step.beginEditBlock();
    script.insert_lines(lines);
    script.insert_at_top(wanted);
    one_step.endEditBlock();
  } else {
    const QString start = (wanted.isEmpty() ? "detach" : wanted) + "\n";
    script.insert_lines(start + lines + (!before.isEmpty() && has_statements_after(place) ? before + "\n" : ""));
  }
}

}  // namespace sindarin::studio
