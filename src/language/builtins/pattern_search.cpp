#include "language/builtins/pattern_search.hpp"

#include <re2/re2.h>

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "base/text/text.hpp"
#include "language/builtins/messages.hpp"
#include "language/types/character_index.hpp"
#include "language/types/object.hpp"

namespace sindarin {
namespace {

Message reason_against(const RE2& pattern) {
  const std::string part = in_quotes(pattern.error_arg());
  switch (pattern.error_code()) {
    case RE2::ErrorMissingBracket: return msg::pattern_leaves_open("'['");
    case RE2::ErrorMissingParen: return msg::pattern_leaves_open("'('");
    case RE2::ErrorUnexpectedParen: return msg::pattern_closes_nothing();
    case RE2::ErrorTrailingBackslash: return msg::pattern_ends_in_backslash();
    case RE2::ErrorRepeatArgument:
    case RE2::ErrorRepeatOp: return msg::pattern_repeats_nothing(part);
    case RE2::ErrorRepeatSize: return msg::pattern_repeats_too_often(part);
    case RE2::ErrorPatternTooLarge: return msg::pattern_too_large();
    case RE2::ErrorBadPerlOp: return msg::pattern_looks_around(part);
    default: return msg::pattern_has_unknown_part(part);
  }
}

// Each search takes time in proportion to this at worst.
std::size_t cost_of_search(std::string_view text, const RE2& pattern) {
  return (text.size() + 1) * static_cast<std::size_t>(pattern.ProgramSize());
}

std::vector<Patterns::Part> find_matches(std::string_view text, const RE2& pattern, Patterns::Wanted wanted,
                                         Stint& stint) {
  const re2::StringPiece whole(text.data(), text.size());
  const auto splits_character = [text](std::size_t at) { return at < text.size() && is_continuation_byte(text[at]); };
  std::vector<re2::StringPiece> found(wanted.parts);
  std::vector<Patterns::Part> parts;
  std::size_t last_end = SIZE_MAX;
  for (std::size_t from = 0; from <= text.size() && parts.size() / wanted.parts < wanted.matches;) {
    stint.add(cost_of_search(text.substr(from), pattern));
    if (!pattern.Match(whole, from, text.size(), RE2::UNANCHORED, found.data(), static_cast<int>(found.size()))) break;
    const auto end = static_cast<std::size_t>(found[0].data() - text.data()) + found[0].size();
    // After an empty match the search goes on from the next character, and one that touches the last is none.
    from = found[0].empty() ? std::max(skip_characters(text, end, 1), end + 1) : end;
    if (std::exchange(last_end, end) == end || (found[0].empty() && splits_character(end))) continue;
    if (parts.size() >= 4 * limits::list_items) throw Failure(msg::too_many_matches());
    for (const re2::StringPiece& part : found) {
      const auto start = static_cast<std::uint32_t>(part.data() == nullptr ? 0 : part.data() - text.data());
      if (!part.empty() && (splits_character(start) || splits_character(start + part.size())))
        throw Failure(msg::pattern_splits_character());
      parts.push_back({.start = start, .size = static_cast<std::uint32_t>(part.size())});
    }
  }
  return parts;
}

}  // namespace

std::shared_ptr<const RE2> compile_pattern(std::string_view pattern) {
  checked_name(pattern);
  // A short pattern can stand for a large one.
  std::shared_ptr<const RE2> compiled = on_joined_errand(
      [pattern] { return std::make_shared<const RE2>(re2::StringPiece(pattern.data(), pattern.size()), RE2::Quiet); });
  if (!compiled->ok())
    throw Failure(msg::bad_pattern(in_quotes(pattern), reason_against(*compiled)), msg::escape_with_backslash());
  return compiled;
}

const std::shared_ptr<const RE2>& Patterns::compiled(std::string_view pattern) {
  constexpr std::size_t most_kept = 32;  // Each may come to hold 8 MiB.
  if (const auto known = recent_.find(pattern); known != recent_.end()) return known->second;
  if (recent_.size() == most_kept) recent_.clear();
  return recent_.emplace(pattern, compile_pattern(pattern)).first->second;
}

std::size_t Patterns::count_groups(std::string_view pattern) {
  return static_cast<std::size_t>(compiled(pattern)->NumberOfCapturingGroups());
}

std::vector<Patterns::Part> Patterns::search(std::string_view text, std::string_view pattern, Wanted wanted,
                                             std::size_t& effort) {
  const std::shared_ptr<const RE2>& engine = compiled(pattern);
  const std::size_t cost = cost_of_search(text, *engine);
  effort += text.size() + pattern.size() + (cost / 8);
  if (cost * (1 + (wanted.parts / 8)) <= stretch_bytes) {
    Stint stint;
    return find_matches(text, *engine, wanted, stint);
  }
  // RE2 cannot be interrupted, so a stop leaves it behind with a copy of the text.
  return long_searches_.restart({}, [text = std::make_shared<const std::string>(copy_long(text)), engine, wanted] {
    Stint stint;
    return find_matches(*text, *engine, wanted, stint);
  });
}

}  // namespace sindarin
