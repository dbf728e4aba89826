#include "studio/steps/form_fields.hpp"

#include "studio/kit/messages.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/steps/messages.hpp"
#include "studio/steps/palette.hpp"
#include "studio/steps/type_rows.hpp"
#include "tooling/assist/picture_search.hpp"
#include "tooling/steps/filling.hpp"
#include "tooling/steps/naming.hpp"
#include "tooling/steps/typing.hpp"

namespace sindarin::studio {
namespace {

using TermKind = steps::Term::Kind;
using SlotKind = steps::Slot::Kind;

QString with_capital(const Message& words) {
  return spoken(steps::with_capital({{.text = words.in(language())}}));
}

// The row of an amount is that of its duration, and the row of a key that of its entry in a map.
bool stands_for_its_whole(const TermPlace& place) {
  const steps::Slot* const slot = place.slot();
  if (slot == nullptr) return false;
  const steps::Form* const whole = place.whole().value_or(place).term().form;
  return slot->kind == SlotKind::Amount ||
         (whole != nullptr && whole->writing == steps::Form::Writing::Entry && slot == whole->slots.data());
}

// Fields go on speaking as they lose the focus or are destroyed.
void silence(const QWidget* page) {
  for (QWidget* field : page->findChildren<QWidget*>()) {
    field->blockSignals(true);
    if (auto* editor = dynamic_cast<SettingEditor*>(field)) editor->on_done = [] {};
  }
}

}  // namespace

FormFields::FormFields(FormContext& context, steps::Term& step, std::function<void()> on_change)
    : context_(context),
      step_(step),
      on_change_(std::move(on_change)),
      links_{.context = context,
             .on_edit =
                 [this](const TermPlace& place, const Message& fault) {
                   faults_.erase(place.id());
                   if (!fault.empty()) faults_.emplace(place.id(), fault);
                   on_change_();
                 },
             .on_reshape = [this] { rebuild(); }} {
  (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
  rebuild();
}

FormFields::~FormFields() {
  silence(page_);
}

void FormFields::begin() {
  if (QWidget* const field = first_lacking_ != nullptr ? first_lacking_ : first_field_)
    field->setFocus(Qt::TabFocusReason);
  const bool starts_with_a_choice = step_.kind == TermKind::Formed && !step_.parts.empty() &&
                                    step_.parts.front().kind == TermKind::Absent &&
                                    step_.form->slots.front().kind == SlotKind::Condition;
  if (starts_with_a_choice) choose_kind(TermPlace(step_).part(0));
}

void FormFields::rebuild(const QString& focus_id) {
  // The old fields point at terms that may be gone, and one of them is in the middle of its own click.
  if (page_ != nullptr) {
    silence(page_);
    page_->hide();
    page_->setParent(nullptr);
    page_->deleteLater();
  }
  faults_.clear();
  first_field_ = first_lacking_ = nullptr;
  page_ = new QWidget;
  grid_ = new QGridLayout(page_);
  grid_->setContentsMargins(0, 0, 0, 0);
  grid_->setColumnStretch(1, 1);
  const TermPlace whole(step_);
  if (step_.kind == TermKind::Formed) {
    add_parts(whole, 0);
  } else {
    const Message label = step_.kind == TermKind::Note ? msg::ui_form_note() : msg::ui_form_code();
    add_row(whole, label, 0, make_text_field(links_, whole, label), false);
  }
  grid_->setRowStretch(grid_->rowCount(), 1);
  for (QPushButton* button : page_->findChildren<QPushButton*>()) button->setAutoDefault(false);
  layout()->addWidget(page_);
  page_->show();
  QWidget* const asked = focus_id.isEmpty() ? nullptr : page_->findChild<QWidget*>(focus_id);
  if (QWidget* const next = first_lacking_ != nullptr ? first_lacking_ : asked) next->setFocus(Qt::TabFocusReason);
  on_change_();
}

void FormFields::add_parts(const TermPlace& whole, int depth) {
  const steps::Form& form = *whole.term().form;
  for (std::size_t i = 0; i < form.slots.size(); ++i) {
    const steps::Slot& slot = form.slots[i];
    const auto is_absent = [](const steps::Term& part) { return part.kind == TermKind::Absent; };
    // Only the first place after the last item is offered.
    const bool is_spare = slot.is_more && is_absent(whole.term().parts[i]) &&
                          (!std::ranges::all_of(std::span(whole.term().parts).subspan(i), is_absent) ||
                           (slot.needs && is_absent(whole.term().parts[i - 1])));
    if (!is_spare) add_value(whole.part(i), slot.label, depth);
    if (i == 0 && form.declares) add_type_rows(whole);
  }
}

void FormFields::add_type_rows(const TermPlace& declaration) {
  std::vector<Type> singles = steps::single_types_at(*context_.outline, context_.row);
  if (step_.form->declares == steps::Holder::Persistent)
    std::erase_if(singles, [](Type type) { return type->is_fleeting; });
  const auto on_choice = [this](Type type, const QString& id) {
    if (has_values(type)) steps::retype(step_, type);
    rebuild();
    // Its arrow keys go on to the next type.
    if (auto* const list = page_->findChild<QWidget*>(id)) list->setFocus(Qt::TabFocusReason);
  };
  for (const auto& [label, depth, list] : make_type_rows(step_.form->slots.back().type, singles, on_choice))
    add_row(declaration, label, depth, list, false);
}

QPushButton* FormFields::make_kind_button(const TermPlace& place, const QString& caption) {
  auto* button = new QPushButton(
      as_caption(fontMetrics().elidedText(caption, Qt::ElideRight, 34 * fontMetrics().height())) + "  ▾");
  button->setObjectName(place.id() + "_kind");
  button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  connect(button, &QPushButton::clicked, this, [this, place] { choose_kind(place); });
  return button;
}

void FormFields::add_offer_to_give(const TermPlace& place, const Message& label, int depth) {
  const bool is_more = place.slot()->is_more;
  const auto start = [this, place] {
    const steps::Slot slot = place.exact_slot();
    steps::Term first = steps::first_term(slot, slot.type);
    first.kind == TermKind::Absent ? choose_kind(place) : set_term(place, std::move(first));
  };
  QPushButton* give = make_button("give", is_more ? msg::ui_form_one_more : msg::ui_form_give, start, Icon::Add);
  give->setObjectName(place.id() + "_give");
  add_row(place, is_more ? Message{} : label, depth, give, false);
  grid_->setAlignment(give, Qt::AlignLeft);
}

void FormFields::add_value(const TermPlace& place, const Message& label, int depth) {
  const steps::Term& term = place.term();
  const steps::Slot& slot = *place.slot();
  const auto title = [&] {
    return term.kind == TermKind::Name ? to_qt(term.code)
                                       : spoken(steps::with_capital(steps::title_of(term, &slot, language())));
  };
  if (!slot.choices.empty()) {
    add_row(place, label, depth, make_choice_field(links_, place), false);
  } else if (term.kind == TermKind::Absent && slot.is_optional) {
    add_offer_to_give(place, label, depth);
  } else if (slot.form != nullptr) {
    add_parts(place, depth);
  } else if (slot.kind == SlotKind::NewName || term.kind == TermKind::Code) {
    add_row(place, label, depth, make_text_field(links_, place, label), term.kind == TermKind::Code);
  } else if (term.kind == TermKind::Literal) {
    add_row(place, label, depth, make_literal_field(links_, place), slot.kind != SlotKind::Quoted);
  } else if (term.kind == TermKind::Formed && term.form->use == steps::Form::Use::Duration &&
             term.parts.front().kind == TermKind::Literal) {
    const TermPlace amount = place.part(0);
    add_row(amount, label, depth,
            make_field_row({make_literal_field(links_, amount), make_choice_field(links_, place.part(1))}), true);
  } else if (term.kind == TermKind::Formed && term.form->use == steps::Form::Use::Duration) {
    add_value(place.part(0), label, depth);
    add_value(place.part(1), term.form->slots.back().label, depth + 1);
  } else if (term.kind == TermKind::Formed && term.form->is_picture() && term.parts.front().kind == TermKind::Literal) {
    add_row(place, label, depth, make_picture_field(links_, place), true);
  } else {
    add_row(place, label, depth,
            make_kind_button(place, term.kind == TermKind::Absent ? tr_text(msg::ui_form_choose()) : title()), false);
    if (term.kind == TermKind::Formed) add_parts(place, depth + 1);
    if (term.kind != TermKind::Fresh) return;
    add_row(place, msg::ui_name(), depth + 1, make_text_field(links_, place, msg::ui_name()), false);
    add_value(place.part(0), msg::ui_value(), depth + 1);
  }
}

void FormFields::add_row(const TermPlace& place, const Message& label, int depth, QWidget* field,
                         bool has_other_kinds) {
  const int row = grid_->rowCount();
  auto* caption = new QLabel(with_capital(label));
  caption->setTextFormat(Qt::PlainText);
  caption->setIndent(std::min(depth, 6) * 18);
  grid_->addWidget(caption, row, 0);
  grid_->addWidget(field, row, 1, 1, has_other_kinds ? 1 : 2);
  if (first_field_ == nullptr) first_field_ = field;
  const steps::Term& term = place.term();
  const bool is_optional = place.slot() != nullptr && place.slot()->is_optional;
  const bool is_button_of_fresh = term.kind == TermKind::Fresh && field->objectName().endsWith("_kind");
  const bool is_lacking = term.kind == TermKind::Formed
                              ? term.parts.size() == 1 && !term.parts.front().is_given() && has_other_kinds
                              : !term.is_given() && (!is_optional || term.kind != TermKind::Absent);
  if (first_lacking_ == nullptr && is_lacking && !is_button_of_fresh) first_lacking_ = field;
  if (has_other_kinds) {
    QPushButton* other = make_button("other", msg::ui_form_other, [this, place] { choose_kind(place); });
    other->setObjectName(place.id() + "_kind");
    other->setToolTip(tr_text(msg::ui_form_other_tip()));
    grid_->addWidget(other, row, 2);
  }
  const TermPlace outer = stands_for_its_whole(place) ? place.whole().value_or(place) : place;
  const bool is_inside_fresh =
      outer.whole().has_value() && outer.whole().value_or(outer).term().kind == TermKind::Fresh;
  const bool is_second_row = term.kind == TermKind::Fresh && !is_button_of_fresh;
  if (outer.slot() == nullptr || !outer.slot()->is_optional || !outer.slot()->choices.empty() ||
      term.kind == TermKind::Absent || is_inside_fresh || is_second_row)
    return;
  QToolButton* leave_out =
      make_icon_button("leave_out", msg::ui_form_leave_out, Icon::Close, [this, outer] { set_term(outer, {}); });
  leave_out->setObjectName(outer.id() + "_leave_out");
  grid_->addWidget(leave_out, row, 3);
}

void FormFields::choose_kind(const TermPlace& place) {
  const steps::Slot slot = place.exact_slot();
  std::vector<steps::Offer> offers = steps::values_on_offer(*context_.outline, context_.row, slot, language());
  if (place.whole().value_or(place).term().kind == TermKind::Fresh && place.whole().value_or(place).id() != place.id())
    std::erase_if(offers, [](const steps::Offer& offer) {
      return offer.term.kind == TermKind::Fresh || offer.term.kind == TermKind::Absent;
    });
  std::optional<steps::Term> chosen =
      choose_offer(*this, msg::ui_palette_for(Message(slot.label)), offers, context_.look());
  if (chosen)
    set_term(place, steps::keeping_what_fits(*context_.outline, place.term(), std::move(*chosen), slot, language()));
}

void FormFields::set_term(const TermPlace& place, steps::Term term) {
  const steps::Term& now = place.changed() = std::move(term);
  const std::string& role = place.slot()->role;
  // A picture's variable may have a Number beside it that says how it is looked for.
  for (const auto& [tuned, kind] : {std::pair("tolerance", assist::PictureSearch::Kind::Exact),
                                    std::pair("percent", assist::PictureSearch::Kind::Alike)}) {
    const std::optional<TermPlace> tuning =
        role == "image" && now.kind == TermKind::Name ? place.beside(tuned) : std::nullopt;
    for (const steps::Term& variable :
         tuning ? steps::variables_at(*context_.outline, context_.row) : std::vector<steps::Term>()) {
      if (tuning && variable.code == assist::tuning_name(now.code, kind)) tuning->changed() = variable;
    }
  }
  for (std::optional<TermPlace> outer = place.whole(); outer; outer = outer->whole())
    steps::start_dependent_parts(outer->changed());
  rebuild(place.id());
}

}  // namespace sindarin::studio
