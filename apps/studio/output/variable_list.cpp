#include "studio/output/variable_list.hpp"

#include "base/text/text.hpp"
#include "studio/kit/messages.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/output/messages.hpp"
#include "tooling/forms/form.hpp"

namespace sindarin::studio {
namespace {

// The language's own names are English already.
QString type_in_words(std::string_view name) {
  if (language() == Language::English || name.empty()) return to_qt(name);
  const QString plain = tr_text(steps::plain_name_of(name));
  const bool is_record = name.back() != ']' && type_called(name) == Type::Unknown;
  return is_record ? plain : plain + " (" + to_qt(name) + ')';
}

// Of the first such sign that is outside all quotes and brackets, or else the text's size.
std::size_t outer_sign(std::string_view text, std::string_view signs) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char sign = text[at];
    if (depth == 0 && signs.find(sign) != std::string_view::npos) return at;
    if (sign == '(' || sign == '[' || sign == '{') ++depth;
    if (sign == ')' || sign == ']' || sign == '}') --depth;
    // A key has at least one character, which may be a quote.
    if (sign == '"' || sign == '\'') at = std::min(text.find(sign, at + (sign == '"' ? 1 : 2)), text.size());
  }
  return text.size();
}

// Whether it is shown as `{...}` or as `Name(...)`.
bool has_parts(std::string_view value) {
  const std::size_t sign = value.find_first_of("{(\"'[");
  return sign != std::string_view::npos && (value[sign] == '{' || value[sign] == '(');
}

QString path_of_row(const QTreeWidgetItem* row) {
  return (row->parent() != nullptr ? path_of_row(row->parent()) + '\n' : QString()) + row->text(0);
}

}  // namespace

VariableList::VariableList(PlaceHandler go_to)
    : PlaceList("variables", msg::ui_variables, {msg::ui_variable, msg::ui_type, msg::ui_value}, 2,
                msg::ui_variables_are_empty, std::move(go_to)) {
  setRootIsDecorated(true);
  connect(this, &QTreeWidget::itemExpanded, this,
          [this](const QTreeWidgetItem* row) { open_.insert(path_of_row(row)); });
  connect(this, &QTreeWidget::itemCollapsed, this,
          [this](const QTreeWidgetItem* row) { open_.erase(path_of_row(row)); });
}

void VariableList::present(std::span<const FrameView::Binding> variables) {
  clear();
  for (const auto& [name, type, value] : variables)
    add_parts(add_row({to_qt(name), type_in_words(type), to_qt(value)}), type, value);
}

// The worker sends each value as a script would write it, which is all there is to know of its parts. So the types of
// fields are not known.
void VariableList::add_parts(QTreeWidgetItem* row, std::string_view type, std::string_view value) {
  row->setToolTip(1, as_tooltip(row->text(1)));
  row->setToolTip(2, as_tooltip(row->text(2)));
  if (!has_parts(value)) return;
  const std::string_view held = type.ends_with(']') ? type.substr(0, type.rfind('[')) : "";
  std::string_view rest = value.substr(value.find_first_of("{(") + 1);
  rest = rest.substr(0, outer_sign(rest, ")}"));
  while (!rest.empty()) {
    std::string_view part = rest.substr(0, outer_sign(rest, ","));
    rest = trim(rest.substr(std::min(part.size() + 1, rest.size())));
    // Only a colon that is followed by a space ends a name, since a time has colons too.
    const std::size_t colon = outer_sign(part, ":");
    const bool is_named = part.substr(colon).starts_with(": ");
    const QString name = is_named ? to_qt(part.substr(0, colon)) : QString::number(row->childCount());
    if (is_named) part.remove_prefix(colon + 2);
    const QStringList cells =
        !is_named && part == "…" ? QStringList{to_qt(part)} : QStringList{name, type_in_words(held), to_qt(part)};
    add_parts(new QTreeWidgetItem(row, cells), held, part);
  }
  row->setExpanded(open_.contains(path_of_row(row)));
}

}  // namespace sindarin::studio
