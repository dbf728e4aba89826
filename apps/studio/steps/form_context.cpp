#include "studio/steps/form_context.hpp"

#include <QApplication>
#include <ranges>

#include "studio/pictures/thumbnails.hpp"
#include "tooling/steps/typing.hpp"

namespace sindarin::studio {

QPixmap FormContext::thumbnail(const std::string& path, QSize room) const {
  const qreal ratio = workspace.devicePixelRatio();
  const auto fresh = new_pictures.find(path);
  return fresh != new_pictures.end() ? thumbnail_of(fresh->second, room, ratio)
                                     : thumbnail_of_file(outline->path_of(path), room, ratio);
}

SentenceLook FormContext::look() const {
  QFont font = QApplication::font();
  font.setPointSizeF(font.pointSizeF() * 1.1);
  return {.font = font, .thumbnail = [this](const std::string& path, QSize room) { return thumbnail(path, room); }};
}

TermPlace TermPlace::part(std::size_t index) const {
  TermPlace inner = *this;
  inner.way_.push_back(&way_.back()->parts.at(index));
  inner.indices_.push_back(index);
  if (term().kind == steps::Term::Kind::Formed) inner.slot_ = &term().form->slots.at(index);
  return inner;
}

steps::Term& TermPlace::changed() const {
  for (steps::Term* each : way_) {
    if (each->kind == steps::Term::Kind::Formed) each->code.clear();
  }
  return *way_.back();
}

steps::Slot TermPlace::exact_slot() const {
  std::optional<steps::Slot> slot;
  for (std::size_t i = 0; i < indices_.size(); ++i) {
    const steps::Term& whole = *way_[i];
    if (whole.kind == steps::Term::Kind::Formed) {
      slot = steps::exact_slot(whole, indices_[i], slot ? &*slot : nullptr);
    } else if (slot && (slot->type != whole.type || slot->kind == steps::Slot::Kind::Variable ||
                        !slot->others.empty() || slot->shows_anything)) {
      // The first value of a fresh variable has that variable's type.
      slot = steps::slot_for(slot->role, whole.type);
    }
  }
  return slot.value_or(steps::Slot{});
}

std::optional<TermPlace> TermPlace::whole() const {
  if (indices_.empty()) return std::nullopt;
  TermPlace outer(*way_.front());
  for (const std::size_t index : std::span(indices_).first(indices_.size() - 1)) outer = outer.part(index);
  return outer;
}

std::optional<TermPlace> TermPlace::beside(std::string_view role) const {
  for (std::optional<TermPlace> outer = whole(); outer; outer = outer->whole()) {
    if (outer->term().kind != steps::Term::Kind::Formed) continue;
    const std::vector<steps::Slot>& slots = outer->term().form->slots;
    const auto found = std::ranges::find(slots, role, &steps::Slot::role);
    if (found != slots.end()) return outer->part(static_cast<std::size_t>(found - slots.begin()));
    if (outer->term().form->result != Type::Image && item_of(outer->term().form->result) != Type::Image) break;
  }
  return std::nullopt;
}

QString TermPlace::id() const {
  QString id = "field";
  for (const std::size_t index : indices_) id += "_" + QString::number(index);
  return id;
}

}  // namespace sindarin::studio
