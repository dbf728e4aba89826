#include "base/text/text.hpp"
#include "language/builtins/declarations.hpp"
#include "language/builtins/messages.hpp"
#include "language/builtins/pattern_search.hpp"

namespace sindarin {
namespace {

using Parts = std::vector<Patterns::Part>;

Patterns& patterns_of(Workspace& workspace) {
  if (!workspace.patterns) workspace.patterns = std::make_shared<Patterns>();
  return *workspace.patterns;
}

Parts search_for(Workspace& workspace, std::string_view text, std::string_view pattern, Patterns::Wanted wanted) {
  return patterns_of(workspace).search(text, pattern, wanted, workspace.effort);
}

native::TextList texts_of(Workspace& workspace, std::string_view text, const Parts& parts) {
  const Shared list = Shared::make_list(Type::String);
  list.list().reserve(parts.size());
  Stint stint;
  for (const Patterns::Part part : parts) {
    list.list().push(Shared::make_text(part.in(text)));
    stint.add(part.size + 64);
  }
  workspace.effort += stint.total();
  return {list};
}

bool has_match(Workspace& workspace, std::string_view text, native::Name pattern) {
  return !search_for(workspace, text, pattern, {}).empty();
}

native::TextList first_match(Workspace& workspace, std::string_view text, native::Name pattern) {
  const std::size_t groups = patterns_of(workspace).count_groups(pattern);
  return texts_of(workspace, text, search_for(workspace, text, pattern, {.parts = groups + 1}));
}

native::TextList all_matches(Workspace& workspace, std::string_view text, native::Name pattern) {
  return texts_of(workspace, text, search_for(workspace, text, pattern, {.matches = SIZE_MAX}));
}

// Some text, and then perhaps a group of the match.
struct RewritePiece {
  std::string_view text;
  std::optional<std::size_t> group;
};

// "$12" is the twelfth group only if there is one, and "$$" is a dollar sign.
std::vector<RewritePiece> pieces_of_rewrite(std::string_view rewrite, std::size_t groups) {
  const auto digit_at = [&rewrite](std::size_t at) {
    return at < rewrite.size() && is_digit(static_cast<char32_t>(rewrite[at]))
               ? std::optional<std::size_t>(rewrite[at] - '0')
               : std::nullopt;
  };
  std::vector<RewritePiece> pieces;
  for (std::size_t sign = 0; (sign = rewrite.find('$')) != std::string_view::npos;) {
    std::optional<std::size_t> group = digit_at(sign + 1);
    std::size_t end = sign + (group || rewrite.substr(sign + 1).starts_with('$') ? 2 : 1);
    if (group > groups) throw Failure(msg::no_such_group(*group, groups), msg::double_the_dollar());
    if (const std::optional<std::size_t> second = digit_at(end);
        group > 0U && second && (*group * 10) + *second <= groups) {
      group = (*group * 10) + *second;
      ++end;
    }
    pieces.push_back({.text = rewrite.substr(0, group ? sign : sign + 1), .group = group});
    rewrite.remove_prefix(end);
  }
  pieces.push_back({.text = rewrite});
  return pieces;
}

std::string replace_matches(Workspace& workspace, std::string_view text, native::Name pattern, native::Name rewrite) {
  const std::vector<RewritePiece> pieces = pieces_of_rewrite(rewrite, patterns_of(workspace).count_groups(pattern));
  std::size_t each = 1;
  for (const RewritePiece& piece : pieces) each = std::max(each, piece.group.value_or(0) + 1);
  const Parts parts = search_for(workspace, text, pattern, {.matches = SIZE_MAX, .parts = each});
  std::string result;
  std::size_t done = 0;
  Stint stint;
  for (std::size_t match = 0; match < parts.size(); match += each) {
    const std::size_t before = result.size();
    add_to_text(result, text.substr(done, parts[match].start - done));
    for (const auto& [words, group] : pieces) {
      add_to_text(result, words);
      if (group) add_to_text(result, parts[match + *group].in(text));
    }
    done = parts[match].start + parts[match].size;
    stint.add(result.size() - before + (bytes_per_item * pieces.size()));
  }
  add_to_text(result, text.substr(done));
  workspace.effort += stint.total() + rewrite.size();
  return result;
}

void require_pattern(std::span<const KnownArgument> arguments) {
  if (arguments[1].text != nullptr) compile_pattern(*arguments[1].text);
}

}  // namespace

void declare_pattern_builtins(const Declarations& declare) {
  constexpr ArgumentCheck pattern{1, require_pattern};
  declare.add<has_match>({"matches", "text, pattern", msg::help_matches, R"(matches("HP 35", "\d+"))"}, pattern);
  declare.add<first_match>(
      {"match", "text, pattern", msg::help_match, R"x(match("HP 35/100", "(\d+)/(\d+)") = {"35/100", "35", "100"})x"},
      pattern);
  declare.add<all_matches>(
      {"match_all", "text, pattern", msg::help_match_all, R"(match_all("3 ore, 12 logs", "\d+") = {"3", "12"})"},
      pattern);
  declare.add<replace_matches>({"replace_matches", "text, pattern, new", msg::help_replace_matches,
                                R"x(replace_matches("a1b22", "(\d+)", "<$1>") = "a<1>b<22>")x"},
                               pattern);
}

}  // namespace sindarin
