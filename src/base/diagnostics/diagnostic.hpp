#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/diagnostics/fix.hpp"
#include "base/diagnostics/source.hpp"
#include "base/failure.hpp"
#include "base/message.hpp"

namespace sindarin {

enum class Severity : std::uint8_t { Error, Warning, Note };

struct Diagnostic {
  Severity severity = Severity::Error;
  Place place;
  Message message;
  Message hint;
  std::optional<Fix> fix;  // In the file of `place`.
};

Message severity_name(Severity severity);
// "message; hint"
std::string in_one_line(const Diagnostic& diagnostic, Language language);
Diagnostic to_diagnostic(const Failure& failure, Place place = {});
bool has_errors(const std::vector<Diagnostic>& diagnostics);
// Keeps the errors, and the count of those not shown.
std::vector<Diagnostic> without_warnings(const std::vector<Diagnostic>& diagnostics);
// "file:line:column: error: ...", the source line, a caret and the hint.
std::string render(const Diagnostic& diagnostic, Language language, bool coloured,
                   std::string_view program = "sindarin");

// Collects one file's faults of one severity from several passes. Keeps the earliest few and counts the rest.
class FaultList {
 public:
  explicit FaultList(Severity severity) : severity_(severity) {}

  void add(Span span, Message message, Hint hint = {});
  // False if a fault there would only be counted, and so is not worth a costly hint.
  [[nodiscard]] bool would_show(Span span) const;
  // True too where faults are only counted.
  [[nodiscard]] bool may_have_one_in(Span span) const;
  [[nodiscard]] bool empty() const { return shown_.empty(); }
  [[nodiscard]] std::vector<Diagnostic> diagnostics(const Source& source) const;

 private:
  struct Fault {
    Span span;
    Message message;
    Hint hint;
  };

  Severity severity_;
  std::vector<Fault> shown_;
  std::size_t total_ = 0;
};

}  // namespace sindarin
