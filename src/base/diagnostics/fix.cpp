#include "base/diagnostics/fix.hpp"

namespace sindarin {

std::optional<Fix> to_fix(const Replacement& replacement, const Source& source) {
  const Span span = replacement.span;
  const Span line = source.line_around(span);
  if (span.end > line.end || line.end - line.begin > Fix::longest_line) return std::nullopt;
  return Fix{.line = source.line_of(span),
             .before = std::string(source.text({line.begin, span.begin})),
             .old_text = std::string(source.text(span)),
             .after = std::string(source.text({span.end, line.end})),
             .new_text = replacement.text};
}

}  // namespace sindarin
