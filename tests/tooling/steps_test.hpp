#pragma once

#include <gmock/gmock.h>

#include "support/process.hpp"
#include "tooling/steps/alone.hpp"
#include "tooling/steps/edits.hpp"
#include "tooling/steps/filling.hpp"
#include "tooling/steps/offers.hpp"

namespace sindarin::test {

using steps::Outline;
using steps::Row;
using steps::RowIndex;
using steps::Term;
using testing::ElementsAre;
using testing::HasSubstr;

inline std::shared_ptr<const Outline> outline_of(const std::string& text, const std::string& path = "") {
  return std::make_shared<const Outline>(ScriptText{.name = path.empty() ? "macro" : path, .path = path, .text = text});
}

inline std::string row_text(const Outline& outline, RowIndex row, Language language = Language::English) {
  const std::string words =
      outline[row].kind == Row::Kind::End
          ? "+"
          : in_plain_text(steps::with_capital(steps::sentence_of(outline.term_of(row), language)));
  return std::string(2 * static_cast<std::size_t>(outline[row].depth), ' ') + (outline[row].is_off ? "off: " : "") +
         words;
}

inline Words rows_in(const Outline& outline, Language language = Language::English) {
  Words rows;
  for (RowIndex row = 0; row < outline.rows().size(); ++row) rows.push_back(row_text(outline, row, language));
  return rows;
}

inline std::string said(const std::string& script, Language language, RowIndex row = 0) {
  return row_text(*outline_of(script), row, language);
}

inline std::string text_after(const Outline& outline, const steps::Edit& edit) {
  return steps::outline_after(outline, edit)->source().text;
}

inline std::string refusal_of_edit(const std::function<void()>& action) {
  try {
    action();
  } catch (const Failure& failure) {
    return failure.message().english;
  }
  return "";
}

inline Term step_term(const std::string& code, RowIndex row = 0) {
  Term term = outline_of(code)->term_of(row);
  term.code.clear();
  return term;
}

// As if every field of its form had been filled in again.
inline Term written_afresh(Term term) {
  if (term.kind == Term::Kind::Literal && term.value) return steps::literal_term(*term.value);
  if (term.kind != Term::Kind::Formed) return term;
  term.code.clear();
  for (Term& part : term.parts) part = written_afresh(part);
  return term;
}

inline Term offered(const std::vector<steps::Offer>& offers, std::string_view query) {
  const Term& term = steps::search(offers, query).at(0)->term;
  return term.kind == Term::Kind::Formed ? steps::first_term(*term.form) : term;
}

}  // namespace sindarin::test
