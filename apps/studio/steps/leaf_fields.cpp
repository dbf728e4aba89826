#include "studio/steps/leaf_fields.hpp"

#include <QComboBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPointer>
#include <QRegularExpression>

#include "base/text/text.hpp"
#include "language/syntax/parser/parser.hpp"
#include "studio/kit/theme.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/steps/messages.hpp"
#include "tooling/starters/bar_look.hpp"
#include "tooling/starters/window_title.hpp"

namespace sindarin::studio {
namespace {

QLineEdit* make_line(const TermPlace& place, const Message& label, const std::string& text) {
  auto* line = new QLineEdit;
  line->setMaxLength(INT_MAX);
  line->setText(to_qt(text));
  line->setObjectName(place.id());
  line->setAccessibleName(tr_text(label));
  return line;
}

// With a point or a comma, whatever the language. A time has no sign.
steps::Term amount_from(const QString& typed, bool is_time) {
  static const QRegularExpression number(R"(^(-?)(\d{0,18})(?:[.,](\d{0,6}))?$)");
  const QRegularExpressionMatch match = number.match(typed.trimmed());
  if (typed.trimmed().isEmpty()) return {.kind = steps::Term::Kind::Literal, .type = Type::Decimal};
  const std::string sign = match.captured(1).toStdString();
  const std::string decimals = match.captured(3).toStdString();
  if (!match.hasMatch() || (match.captured(2).isEmpty() && decimals.empty()) || (is_time && !sign.empty()))
    throw Failure(is_time ? msg::ui_form_not_an_amount() : msg::ui_form_not_a_decimal());
  const std::int64_t whole = match.captured(2).toLongLong();
  // A point or a comma sets off thousands too.
  if (whole > 0 && decimals.size() == 3)
    throw Failure(msg::ui_form_unclear_amount(typed.trimmed().toStdString(), sign + std::to_string(whole) + decimals));
  if (decimals.empty()) return steps::literal_term(sign.empty() ? whole : -whole);
  return {
      .kind = steps::Term::Kind::Literal, .code = sign + std::to_string(whole) + "." + decimals, .type = Type::Decimal};
}

steps::Term literal_from(std::string code) {
  const Source source("", std::move(code));
  const std::optional<tree::Expression> expression = parse_lone_expression(source);
  const std::optional<Value> value = expression ? written_value(*expression, source) : std::nullopt;
  return value ? steps::literal_term(*value)
               : steps::Term{.kind = steps::Term::Kind::Code, .code = source.main_file().text};
}

void take(const FieldLinks& links, const TermPlace& place, const std::function<steps::Term()>& read) {
  Message fault;
  try {
    steps::Term term = read();
    place.changed() = std::move(term);
  } catch (const Failure& failure) {
    fault = to_message(tr_text(failure).toStdString());
  }
  links.on_edit(place, fault);
}

QWidget* make_amount_field(const FieldLinks& links, const TermPlace& place) {
  QLineEdit* line = make_line(place, place.slot()->label, in_plain_text(steps::sentence_of(place.term(), language())));
  const bool is_time = place.slot()->kind == steps::Slot::Kind::Amount;
  QObject::connect(line, &QLineEdit::textEdited, line,
                   [=](const QString& text) { take(links, place, [&] { return amount_from(text, is_time); }); });
  return line;
}

QWidget* with_suggestions(QLineEdit* line, const std::vector<std::string>& suggestions) {
  const QString text = line->text();
  auto* list = new QComboBox;
  list->setObjectName(line->objectName() + "_list");
  list->setAccessibleName(line->accessibleName());
  for (const std::string& suggestion : suggestions) list->addItem(to_qt(suggestion));
  list->setLineEdit(line);
  list->setInsertPolicy(QComboBox::NoInsert);
  list->setCompleter(nullptr);
  list->setCurrentIndex(list->findText(text));
  line->setText(text);
  return list;
}

QWidget* make_string_field(const FieldLinks& links, const TermPlace& place) {
  const steps::Slot slot = place.exact_slot();
  QLineEdit* line = make_line(place, slot.label, place.term().value ? setting_text(*place.term().value) : "");
  QWidget* const field = slot.suggestions.empty() ? line : with_suggestions(line, slot.suggestions);
  const bool may_be_empty = !slot.usual.empty();
  QObject::connect(line, &QLineEdit::textChanged, line, [=](const QString& text) {
    take(links, place, [&] {
      return text.isEmpty() && !may_be_empty ? steps::Term{.kind = steps::Term::Kind::Literal, .type = Type::String}
                                             : steps::literal_term(text.toStdString());
    });
  });
  FormContext& context = links.context;
  if (slot.kind == steps::Slot::Kind::Title) {
    const auto pick = [line, &context] {
      context.tools.camera.pick_window([line = QPointer(line), &context](const WindowInfo& window) {
        if (line.isNull()) return;
        try_or_show(line, [&] {
          Windows& windows = context.tools.desktop.windows();
          line->setText(to_qt(starters::lasting_title(window, windows.program(window.id), windows.list())));
        });
      });
    };
    return make_field_row({line, make_button("pick_window", msg::ui_form_pick_window, pick, Icon::Capture)});
  }
  if (slot.kind != steps::Slot::Kind::File) return field;
  const auto browse = [line, &context, must_exist = slot.must_exist] {
    const QString caption = line->accessibleName();
    const QString folder = context.workspace.start_folder();
    const QString path = must_exist ? QFileDialog::getOpenFileName(line, caption, folder)
                                    : QFileDialog::getSaveFileName(line, caption, folder, {}, nullptr,
                                                                   QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty()) line->setText(to_qt(written_path(context.document, path)));
  };
  return make_field_row({line, make_button("browse", msg::ui_form_file, browse, Icon::Load)});
}

// One capture gives a point its colour too, and a bar its colour and tolerance.
bool fill_in_colour(const TermPlace& place, const Scene& scene, const Region& region) {
  const std::optional<TermPlace> colour = place.beside("colour");
  const std::string& role = place.slot()->role;
  const bool is_bar = role == "bar";
  if (!colour || colour->term().kind != steps::Term::Kind::Literal || (!is_bar && role != "point")) return false;
  const starters::BarLook look =
      is_bar ? starters::look_of_bar(scene.view(region)) : starters::BarLook{.color = scene.color_at(region.corner())};
  colour->changed() = steps::literal_term(look.color);
  const std::optional<TermPlace> tolerance = place.beside("tolerance");
  if (is_bar && tolerance && tolerance->term().kind != steps::Term::Kind::Name)
    tolerance->changed() = steps::literal_term(std::int64_t{look.tolerance});
  return true;
}

}  // namespace

QWidget* make_field_row(std::initializer_list<QWidget*> widgets) {
  auto* holder = new QWidget;
  auto* row = new QHBoxLayout(holder);
  row->setContentsMargins(0, 0, 0, 0);
  for (QWidget* widget : widgets) row->addWidget(widget, row->count() == 0 ? 1 : 0);
  holder->setFocusProxy(*widgets.begin());
  return holder;
}

std::string written_path(const Document& document, const QString& path) {
  if (document.path().isEmpty()) return path.toStdString();
  const QString relative = QFileInfo(document.file_on_disk()).dir().relativeFilePath(path);
  return (relative.startsWith("../") ? path : relative).toStdString();
}

QWidget* make_choice_field(const FieldLinks& links, const TermPlace& place) {
  const steps::Slot& slot = *place.slot();
  auto* list = new QComboBox;
  list->setObjectName(place.id());
  list->setAccessibleName(tr_text(slot.label));
  if (slot.is_optional) list->addItem(tr_text(msg::ui_form_as_usual()), QString());
  for (const steps::Choice& choice : slot.choices) {
    const steps::Term term{.kind = steps::Term::Kind::Choice, .code = choice.code};
    list->addItem(spoken(steps::sentence_of(term, language(), &slot)), to_qt(choice.code));
  }
  list->setCurrentIndex(list->findData(to_qt(place.term().code)));
  QObject::connect(list, &QComboBox::activated, list, [=] {
    const std::string code = list->currentData().toString().toStdString();
    take(links, place, [&] {
      return steps::Term{.kind = code.empty() ? steps::Term::Kind::Absent : steps::Term::Kind::Choice, .code = code};
    });
  });
  return list;
}

QWidget* make_literal_field(const FieldLinks& links, const TermPlace& place) {
  const steps::Term& term = place.term();
  if (term.type == Type::Decimal || (term.type == Type::Number && place.exact_slot().takes_decimals()))
    return make_amount_field(links, place);
  if (term.type == Type::String) return make_string_field(links, place);
  SettingEditor* editor = make_editor({.type = term.type, .label = tr_text(place.slot()->label)}, links.context.tools);
  editor->setObjectName(place.id());
  if (term.is_given()) editor->present(term.value ? setting_text(*term.value) : term.code);
  editor->on_done = [=] {
    if (editor->is_touched()) take(links, place, [&] { return literal_from(editor->value()); });
  };
  editor->on_captured = [=](const Scene& scene, const Region& region) {
    if (fill_in_colour(place, scene, region)) links.on_reshape();
  };
  for (const QLineEdit* line : editor->findChildren<QLineEdit*>())
    QObject::connect(line, &QLineEdit::textEdited, editor, [editor] { editor->on_done(); });
  return editor;
}

QWidget* make_text_field(const FieldLinks& links, const TermPlace& place, const Message& label) {
  const steps::Term::Kind kind = place.term().kind;
  const auto enter = [=](const QString& text) {
    steps::Term& term = place.changed();
    term.code = (kind == steps::Term::Kind::Note ? text : text.trimmed()).toStdString();
    if (kind == steps::Term::Kind::Code) term.tightness = steps::Tightness::Or;
    links.on_edit(place, {});
  };
  if (place.term().code.find('\n') == std::string::npos) {
    QLineEdit* line = make_line(place, label, place.term().code);
    if (kind == steps::Term::Kind::Code) line->setFont(code_font());
    QObject::connect(line, &QLineEdit::textEdited, line, enter);
    return line;
  }
  auto* lines = new QPlainTextEdit(to_qt(place.term().code));
  lines->setObjectName(place.id());
  lines->setAccessibleName(tr_text(label));
  lines->setTabChangesFocus(true);
  if (kind == steps::Term::Kind::Code) lines->setFont(code_font());
  QObject::connect(lines, &QPlainTextEdit::textChanged, lines, [=] { enter(lines->toPlainText()); });
  return lines;
}

}  // namespace sindarin::studio
