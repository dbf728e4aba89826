#include "base/diagnostics/diagnostic.hpp"

#include <algorithm>
#include <utility>

#include "base/diagnostics/messages.hpp"
#include "base/limits.hpp"
#include "base/text/text.hpp"

namespace sindarin {
namespace {

constexpr std::string_view bold = "1";

std::string_view colour_of(Severity severity) {
  if (severity == Severity::Error) return "1;31";
  return severity == Severity::Warning ? "1;35" : "1;36";
}

}  // namespace

Message severity_name(Severity severity) {
  if (severity == Severity::Error) return msg::label_error();
  return severity == Severity::Warning ? msg::label_warning() : msg::label_note();
}

std::string in_one_line(const Diagnostic& diagnostic, Language language) {
  return diagnostic.message.in(language) + (diagnostic.hint.empty() ? "" : "; " + diagnostic.hint.in(language));
}

Diagnostic to_diagnostic(const Failure& failure, Place place) {
  return {.place = std::move(place), .message = failure.message(), .hint = failure.hint()};
}

bool has_errors(const std::vector<Diagnostic>& diagnostics) {
  return std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity) != diagnostics.end();
}

std::vector<Diagnostic> without_warnings(const std::vector<Diagnostic>& diagnostics) {
  std::vector<Diagnostic> kept;
  bool keeping = true;
  for (const Diagnostic& diagnostic : diagnostics) {
    const bool is_count = diagnostic.severity == Severity::Note && diagnostic.place.line == 0;
    keeping = diagnostic.severity == Severity::Error || (keeping && is_count);
    if (keeping) kept.push_back(diagnostic);
  }
  return kept;
}

std::string render(const Diagnostic& diagnostic, Language language, bool coloured, std::string_view program) {
  const auto paint = [coloured](std::string_view style, const std::string& text) {
    return coloured ? "\x1b[" + std::string(style) + "m" + text + "\x1b[0m" : text;
  };
  const Place& place = diagnostic.place;
  const std::string_view colour = colour_of(diagnostic.severity);
  const std::string line = std::to_string(place.line);
  const std::string origin =
      place.line == 0 ? std::string(program) : printable(place.file) + ":" + line + ":" + std::to_string(place.column);

  std::string text = paint(bold, origin + ":") + " " +
                     paint(colour, severity_name(diagnostic.severity).in(language) + ":") + " " +
                     diagnostic.message.in(language) + "\n";
  if (place.line != 0) {
    const std::string caret = "^" + std::string(std::max<std::size_t>(display_width(place.marked), 1) - 1, '~');
    text += "  " + line + " | " + place.before + place.marked + place.after + "\n";
    text += "  " + std::string(line.size(), ' ') + " | " + std::string(display_width(place.before), ' ') +
            paint(colour, caret) + "\n";
  }
  if (!diagnostic.hint.empty()) {
    text += "  " + paint(bold, msg::label_hint().in(language) + ":") + " " + diagnostic.hint.in(language) + "\n";
  }
  return text;
}

bool FaultList::would_show(Span span) const {
  return shown_.size() < limits::errors_shown || span.begin < shown_.back().span.begin;
}

void FaultList::add(Span span, Message message, Hint hint) {
  ++total_;
  if (!would_show(span)) return;
  const auto later =
      std::ranges::upper_bound(shown_, span.begin, {}, [](const Fault& fault) { return fault.span.begin; });
  shown_.insert(later, {.span = span, .message = std::move(message), .hint = std::move(hint)});
  if (shown_.size() > limits::errors_shown) shown_.pop_back();
}

bool FaultList::may_have_one_in(Span span) const {
  return !would_show(span) || std::ranges::any_of(shown_, [span](const Fault& fault) {
    return fault.span.begin >= span.begin && fault.span.begin < span.end;
  });
}

std::vector<Diagnostic> FaultList::diagnostics(const Source& source) const {
  std::vector<Diagnostic> result;
  result.reserve(shown_.size() + 1);
  for (const Fault& fault : shown_) {
    const auto& [words, replacement] = fault.hint;
    result.push_back({.severity = severity_,
                      .place = source.place(fault.span),
                      .message = fault.message,
                      .hint = words,
                      .fix = replacement ? to_fix(*replacement, source) : std::nullopt});
  }
  if (const std::size_t hidden = total_ - shown_.size(); hidden > 0) {
    const auto& phrase = severity_ == Severity::Error ? msg::more_errors : msg::more_warnings;
    result.push_back({.severity = Severity::Note,
                      .place = {.file = source.name()},
                      .message = phrase(in_quotes(source.name()), total_, hidden)});
  }
  return result;
}

}  // namespace sindarin
