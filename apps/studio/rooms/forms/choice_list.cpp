#include "studio/rooms/forms/choice_list.hpp"

#include "studio/kit/texts.hpp"

namespace sindarin::studio {

void fill_list(QComboBox* list, std::span<const wired::Choice> choices, const std::string& wanted) {
  const QString kept = to_qt(wanted.empty() ? chosen(list) : wanted);
  list->clear();
  for (const wired::Choice& choice : choices)
    list->addItem(choice.label.english.empty() ? to_qt(choice.name) : tr_text(choice.label()), to_qt(choice.name));
  const int exact = list->findData(kept);
  list->setCurrentIndex(exact >= 0 ? exact : std::max(list->findData(kept, Qt::UserRole, Qt::MatchFixedString), 0));
}

}  // namespace sindarin::studio
