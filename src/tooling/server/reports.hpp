// The faults that the editor is to show, in the open documents and in the files that they use.
#pragma once

#include "tooling/server/documents.hpp"

namespace sindarin::server {

struct Report {
  Range range;
  Severity severity;
  std::string message;  // With its hint, on a second line.

  friend auto operator<=>(const Report&, const Report&) = default;
};

// By URI. Each open document has an entry.
using Reports = std::map<std::string, std::vector<Report>>;
Reports reports_of(const Documents& documents, Language language);

// Whether it is in the document itself.
bool is_own(const Document& document, const Diagnostic& diagnostic);
// For one that is.
Report own_report(const Document& document, const Diagnostic& diagnostic, Language language);

}  // namespace sindarin::server
