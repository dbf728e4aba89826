#pragma once

#include "studio/settings/setting_editor.hpp"
#include "studio/steps/sentence_layout.hpp"
#include "studio/workspace/workspace.hpp"
#include "tooling/steps/outline.hpp"

namespace sindarin::studio {

// What the fields of one step's form share.
struct FormContext {
  Workspace& workspace;
  Document& document;
  CaptureTools tools;
  std::shared_ptr<const steps::Outline> outline;
  steps::RowIndex row;
  // By the paths that they will have. They are written only when the step goes in.
  std::map<std::string, Image> new_pictures;

  [[nodiscard]] QPixmap thumbnail(const std::string& path, QSize room) const;
  [[nodiscard]] SentenceLook look() const;
};

// A term of the step, and the way to it from the step's own.
class TermPlace {
 public:
  explicit TermPlace(steps::Term& step) : way_{&step} {}

  [[nodiscard]] TermPlace part(std::size_t index) const;
  [[nodiscard]] const steps::Term& term() const { return *way_.back(); }
  // To change it by. All that it is in will then be written afresh.
  [[nodiscard]] steps::Term& changed() const;
  // The slot that it fills, also as a fresh variable's first value. Null for the step itself.
  [[nodiscard]] const steps::Slot* slot() const { return slot_; }
  // The same, as narrow as the terms round it make it.
  [[nodiscard]] steps::Slot exact_slot() const;
  [[nodiscard]] std::optional<TermPlace> whole() const;
  // The nearest slot with that role in what it is a part of.
  [[nodiscard]] std::optional<TermPlace> beside(std::string_view role) const;
  // "field_0_2"
  [[nodiscard]] QString id() const;

 private:
  std::vector<steps::Term*> way_;
  std::vector<std::size_t> indices_;
  const steps::Slot* slot_ = nullptr;
};

}  // namespace sindarin::studio
