#include "tooling/steps/rewrite.hpp"

#include <algorithm>

namespace sindarin::steps {

std::string spliced(std::string_view text, std::span<const Splice> splices) {
  std::string result;
  std::uint32_t done = 0;
  for (const auto& [span, replacement] : splices) {
    result.append(text.substr(done, span.begin - done)).append(replacement);
    done = span.end;
  }
  return result.append(text.substr(done));
}

std::string Rewrite::indent_of(RowIndex row) const {
  const Row& found = outline_[row];
  if (found.kind == Row::Kind::Branch) return indent_of(found.owner);
  if (found.kind == Row::Kind::End) return found.parent == no_row ? "" : indent_of(found.parent);
  if (!page_.begins_line(found.whole.begin)) return indent_inside(found.parent);
  return std::string(page_.text({page_.line_start(found.whole.begin), found.whole.begin}));
}

std::string Rewrite::indent_inside(RowIndex parent) const {
  if (parent == no_row) return "";
  const Row& first = outline_[parent + 1];
  const bool sets_the_indent = first.kind != Row::Kind::End && page_.begins_line(first.whole.begin);
  return sets_the_indent ? indent_of(parent + 1) : indent_of(parent) + std::string(assist::one_indent);
}

std::optional<std::uint32_t> Rewrite::end_before(RowIndex row) const {
  const Row& found = outline_[row];
  if (found.previous != no_row) return page_.trail_end(outline_[found.previous].whole.end);
  if (found.parent != no_row) return outline_[found.parent].remarks.end;
  return page_.text().starts_with("#!") ? std::optional(page_.comments().front().end) : std::nullopt;
}

void Rewrite::spread_out(RowIndex head) {
  if (head == no_row) return;
  const Row& found = outline_[head];
  if (found.has_braces() && !page_.is_one_line(found.block->span)) return;
  if (!found.has_braces()) braced_.insert(head);
  RowIndex row = head + 1;
  for (; outline_[row].kind != Row::Kind::End; row = outline_[row].next) gaps_[row];
  gaps_[row];
  if (page_.begins_line(outline_[found.owner].whole.begin)) return;
  spread_out(found.parent);
  gaps_[found.owner];
}

void Rewrite::give_braces(RowIndex head) {
  if (head != no_row && outline_[head].block != nullptr && !outline_[head].has_braces()) spread_out(head);
}

void Rewrite::give_own_lines(RowIndex row) {
  spread_out(outline_[row].parent);
  gaps_[row];
  gaps_[outline_[row].next];
}

void Rewrite::put_before(RowIndex row, std::string_view lines, std::string_view indent) {
  const RowIndex parent = outline_[row].parent;
  spread_out(parent);
  std::string& gap = gaps_[row];
  const std::string wanted = indent_inside(parent);
  const bool stands_apart = parent == no_row && !gap.empty() && lines.ends_with('}');
  gap += (stands_apart ? "\n\n" : "\n") + wanted + reindented(lines, indent, wanted);
}

void Rewrite::remove(RowIndex first, RowIndex next) {
  give_braces(outline_[first].parent);
  removed_ = {first, next};
  const std::uint32_t begin = outline_[first].whole.begin;
  const std::uint32_t next_begin = outline_[next].whole.begin;
  const std::optional<std::uint32_t> from = end_before(first);
  const std::uint32_t to = end_before(next).value_or(0);
  const auto line_ends_in = [this](Span span) { return std::ranges::count(page_.text(span), '\n'); };
  // Of the room above it and the room below it, the larger stays.
  const bool is_last = outline_[next].kind == Row::Kind::End;
  const bool keeps_room_above =
      from && !is_last && page_.begins_line(begin) && page_.begins_line(next_begin) &&
      (outline_[first].previous == no_row || line_ends_in({*from, begin}) > line_ends_in({to, next_begin}));
  if (!from || keeps_room_above) {
    replace({from ? begin : 0,
             from || is_last || !page_.begins_line(next_begin) ? next_begin : page_.line_start(next_begin)},
            "");
    removed_.second = next + 1;
  } else {
    replace({*from, to}, "");
    gaps_[next];
  }
}

std::optional<Splice> Rewrite::fill_gap(RowIndex row, std::string lines) const {
  const Row& found = outline_[row];
  const bool is_end = found.kind == Row::Kind::End;
  const std::optional<std::uint32_t> end = end_before(row);
  // At the top level, a block has an empty line before it and after it.
  const bool is_top = found.parent == no_row && !lines.empty();
  const bool has_room_below = end && page_.text({*end, found.whole.begin}).find("\n\n") != std::string_view::npos;
  if (is_top && lines.ends_with('}') && !is_end && !has_room_below) lines += '\n';
  if (!end) return lines.empty() ? std::nullopt : std::optional(Splice{{0, 0}, lines.substr(1) + '\n'});
  const Row* const before = found.previous == no_row ? nullptr : &outline_[found.previous];
  const bool is_block = lines.find("{\n") < lines.find('\n', 1);
  if (is_top && before != nullptr && before->kind != Row::Kind::Note && (is_block || before->block != nullptr))
    lines.insert(0, "\n");

  if (is_end && braced_.contains(found.parent)) return Splice{{*end, *end}, lines + '\n' + indent_of(row) + '}'};
  const bool lacks_a_closer = is_end && found.head.end == found.head.begin;
  if (page_.ends_line(*end) || lacks_a_closer)
    return lines.empty() ? std::nullopt : std::optional(Splice{{*end, *end}, lines});
  return Splice{{*end, page_.after_spaces(*end)}, lines + '\n' + indent_of(row)};
}

std::vector<Splice> Rewrite::finish() const {
  std::vector<Splice> all;
  all.reserve(braced_.size() + gaps_.size() + splices_.size());
  for (const RowIndex head : braced_) all.push_back({{outline_[head].head.end, outline_[head].head.end}, " {"});
  std::multimap<RowIndex, Splice> by_row;
  for (const auto& [row, lines] : gaps_) {
    if (row >= removed_.first && row < removed_.second) continue;
    if (std::optional<Splice> splice = fill_gap(row, lines)) by_row.emplace(row, std::move(*splice));
  }
  by_row.insert(appended_.begin(), appended_.end());
  for (auto& [row, splice] : by_row) all.push_back(std::move(splice));
  all.insert(all.end(), splices_.begin(), splices_.end());
  std::ranges::stable_sort(all, {}, [](const Splice& splice) { return std::pair(splice.span.begin, splice.span.end); });
  return all;
}

}  // namespace sindarin::steps
