#include "wired/room_edit.hpp"

#include <ranges>

#include "base/text/text.hpp"
#include "language/syntax/lexer.hpp"

namespace sindarin::wired {
namespace {

std::string spliced(const Room& room, Span span, const std::string& text) {
  return std::string(room.source.main_file().text).replace(span.begin, span.end - span.begin, text);
}

std::size_t line_start(const Room& room, std::size_t offset) {
  return offset == 0 ? 0 : room.source.main_file().text.rfind('\n', offset - 1) + 1;
}

std::string indent_at(const Room& room, std::size_t offset) {
  const std::string& text = room.source.main_file().text;
  const std::size_t start = line_start(room, offset);
  return text.substr(start, std::min(text.find_first_not_of(" \t", start), offset) - start);
}

// Each on a line of its own, ready to stand before what takes the span's place.
std::string comments_in(const Room& room, Span span) {
  const Source part("", std::string(room.source.text(span)));
  std::string text;
  for (const Span comment : scan(part).comments)
    text.append(part.text(comment)).append("\n").append(indent_at(room, span.begin));
  return text;
}

// The end of its line if only a comment follows there, and otherwise its own.
std::uint32_t end_with_comment(const Room& room, Span span) {
  const std::string& text = room.source.main_file().text;
  const std::size_t next = std::min(text.find_first_not_of(" \t;", span.end), text.size());
  const bool ends_line = next == text.size() || text[next] == '\n' || text.compare(next, 2, "//") == 0;
  return ends_line ? static_cast<std::uint32_t>(std::min(text.find('\n', next), text.size())) : span.end;
}

bool ends_line(const Room& room, std::uint32_t offset) {
  const std::string& text = room.source.main_file().text;
  return offset == text.size() || text[offset] == '\n';
}

// The start of the comment lines right above it, if it starts its line; otherwise its own.
std::uint32_t start_with_comments(const Room& room, Span span) {
  const std::string& text = room.source.main_file().text;
  std::size_t start = span.begin;
  for (std::size_t line = line_start(room, start); line > 0 && line + indent_at(room, start).size() == start;) {
    const std::size_t line_end = line - 1;
    line = line_start(room, line_end);
    const std::size_t first = line + indent_at(room, line_end).size();
    if (text.compare(first, 2, "//") != 0 || text.substr(first, line_end - first).find("*/") != std::string::npos)
      break;
    start = first;
  }
  return static_cast<std::uint32_t>(start);
}

std::string with_line_after(const Room& room, Span span, const std::string& line) {
  const std::uint32_t end = end_with_comment(room, span);
  return spliced(room, {end, end}, "\n" + line + (ends_line(room, end) ? "" : "\n"));
}

}  // namespace

std::string joined(const Arguments& arguments) {
  std::string text;
  for (const auto& [name, value] : arguments) add_to_list(text, std::string(name).append(": ").append(value));
  return text;
}

Arguments written_arguments(const Room& room, const std::vector<Argument>& arguments) {
  Arguments written;
  for (const Argument& argument : arguments) written.emplace_back(argument.name, room.source.text(argument.value.span));
  return written;
}

std::string with_replaced(const Room& room, Span span, const std::string& text) {
  return spliced(room, span, comments_in(room, span) + text);
}

std::string without(const Room& room, Span span) {
  const std::string& text = room.source.main_file().text;
  const std::string comments = comments_in(room, span);
  const auto start = static_cast<std::uint32_t>(line_start(room, span.begin));
  const bool fills_lines = start + indent_at(room, span.begin).size() == span.begin && ends_line(room, span.end);
  if (!fills_lines) return spliced(room, span, comments);
  const std::string kept =
      comments.empty() ? "" : indent_at(room, span.begin) + comments.substr(0, comments.rfind('\n') + 1);
  return spliced(room, {start, static_cast<std::uint32_t>(std::min<std::size_t>(span.end + 1, text.size()))}, kept);
}

std::string without_furni(const Room& room, const Item& furni) {
  const Scopes::Entry* const removed = room.furni_names.find(furni.name);
  std::vector<std::pair<Span, std::string>> edits;
  const auto drop_from = [&](const Argument& argument) {
    const Value& list = argument.value;
    const auto is_removed = [&](const Value& each) { return room.furni_names.find(each.text) == removed; };
    if (list.kind != Value::Kind::Braces || std::ranges::none_of(list.items, is_removed)) return;
    std::string others;
    for (const Value& each : list.items) {
      if (!is_removed(each)) add_to_list(others, room.source.text(each.span));
    }
    edits.emplace_back(list.span, comments_in(room, list.span).insert(0, "{").append(others).append("}"));
  };
  for (const Item& item : room.items) {
    for (const Call& box : item.boxes) std::ranges::for_each(box.arguments, drop_from);
  }
  std::string text = room.source.main_file().text;
  for (const auto& [span, list] : edits | std::views::reverse) text.replace(span.begin, span.end - span.begin, list);
  const Room unlisted(room.source.name(), std::move(text));
  return without(unlisted, unlisted.items.at(static_cast<std::size_t>(&furni - room.items.data())).span);
}

std::string with_item(const Room& room, Item::Kind kind, const std::string& text) {
  const Item* last = nullptr;
  for (const Item& item : room.items) {
    if (item.kind <= kind) last = &item;
  }
  const std::string& all = room.source.main_file().text;
  if (last != nullptr) return with_line_after(room, last->span, (kind == Item::Kind::Stack ? "\n" : "") + text);
  if (room.items.empty()) return all + (all.empty() || all.ends_with('\n') ? "" : "\n") + text + "\n";
  const std::uint32_t first = room.items.front().span.begin;
  return spliced(room, {first, first}, text + "\n");
}

std::string with_box(const Room& room, const Item& stack, BoxKind kind, const std::string& text) {
  const Call* last = nullptr;
  for (const Call& box : stack.boxes) {
    if (const BoxType* type = find_box(box.name); type == nullptr || type->kind <= kind) last = &box;
  }
  if (last != nullptr) return with_line_after(room, last->span, "  " + text);
  // Before the first box, or else before the closing brace.
  const std::uint32_t next = stack.boxes.empty() ? stack.span.end - 1 : stack.boxes.front().span.begin;
  const auto start = static_cast<std::uint32_t>(line_start(room, next));
  const bool starts_line = start + indent_at(room, next).size() == next;
  return starts_line ? spliced(room, {start, start}, "  " + text + "\n")
                     : spliced(room, {next, next}, "\n  " + text + "\n");
}

std::string with_swapped(const Room& room, Span first, Span second) {
  const Span one{start_with_comments(room, first), end_with_comment(room, first)};
  const Span other{start_with_comments(room, second), end_with_comment(room, second)};
  if (ends_line(room, one.end) && ends_line(room, other.end)) std::tie(first, second) = std::pair(one, other);
  const Source& source = room.source;
  return spliced(
      room, {first.begin, second.end},
      std::string(source.text(second)).append(source.text({first.end, second.begin})).append(source.text(first)));
}

std::string with_furni_at(const Room& room, const Item& furni, Point tile) {
  std::string text = room.source.main_file().text;
  for (auto argument = furni.arguments.rbegin(); argument != furni.arguments.rend(); ++argument) {
    const Span span = argument->value.span;
    if (&argument->value == furni.find("x") || &argument->value == furni.find("y"))
      text.replace(span.begin, span.end - span.begin,
                   std::to_string(&argument->value == furni.find("x") ? tile.x : tile.y));
  }
  return text;
}

}  // namespace sindarin::wired
