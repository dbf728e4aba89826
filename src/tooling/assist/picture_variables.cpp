#include "tooling/assist/picture_variables.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/values/literal.hpp"
#include "bundle/bundle_source.hpp"
#include "language/script_path.hpp"
#include "language/syntax/walk.hpp"
#include "tooling/assist/writing.hpp"

namespace sindarin::assist {
namespace {

using SearchKind = PictureSearch::Kind;

// Null unless it calls the built-in function of that name.
const tree::Call* as_call_of(const Script& script, const tree::Expression& expression, std::string_view name) {
  const auto* call = tree::as<tree::Call>(expression);
  const bool is_it = call != nullptr && fold_case(script.source.text(call->name)) == name &&
                     script.analysis.of(expression).referent != Referent::Function;
  return is_it ? call : nullptr;
}

// It is its own only item, unless it is a list that is written out.
std::span<const tree::Expression> written_items(const tree::Expression& expression) {
  const auto* list = tree::as<tree::ListLiteral>(expression);
  return list != nullptr ? std::span(list->items) : std::span(&expression, 1);
}

std::vector<std::string> written_paths(const Script& script, const tree::Expression& pictures) {
  std::vector<std::string> paths;
  for (const tree::Expression& item : written_items(pictures)) {
    const tree::Call* const call = as_call_of(script, item, "image");
    if (call == nullptr || call->arguments.size() != 1) return {};
    const auto* path = tree::as<tree::TextLiteral>(call->arguments.front());
    if (path == nullptr) return {};
    paths.push_back(path->value);
  }
  return paths;
}

const tree::Expression* first_value_of(const CheckedText& text, const std::string& name) {
  const std::optional<Declared> declared = find_declared(text, name);
  return declared ? declared->declarator->value.get() : nullptr;
}

bool stands_for(const Script& script, const tree::Expression& expression, const std::optional<Declared>& variable) {
  const NodeFacts& facts = script.analysis.of(expression);
  return variable && tree::as<tree::Name>(expression) != nullptr && facts.is_variable() &&
         facts.target == variable->declarator->name.id;
}

void visit_inside(const tree::Expression& expression, const tree::ExpressionVisitor& visit) {
  visit(expression);
  tree::for_each_part(expression, [&](const tree::Expression& part) { visit_inside(part, visit); });
}

void visit_expressions(const Script& script, const tree::ExpressionVisitor& visit) {
  tree::for_each_statement(script.tree.top, [&](const tree::Statement& statement) {
    tree::for_each_part(
        statement, [&](const tree::Expression& part) { visit_inside(part, visit); }, [](const tree::Block&) {});
  });
}

struct SearchForPicture {
  const tree::Call* call;
  SearchKind kind;
  bool finds_all;
};

std::string_view name_of_search(SearchKind kind, bool finds_all) {
  if (kind == SearchKind::Exact) return finds_all ? "find_all" : "find";
  return finds_all ? "find_all_like" : "find_like";
}

// In the script's own file.
std::vector<SearchForPicture> searches_for(const CheckedText& text, const std::string& name) {
  std::vector<SearchForPicture> searches;
  const std::optional<Declared> picture = find_declared(text, name);
  if (!picture) return searches;
  const Script& script = *text.script();
  visit_expressions(script, [&](const tree::Expression& expression) {
    const auto* call = tree::as<tree::Call>(expression);
    if (call == nullptr || call->arguments.empty() || !stands_for(script, call->arguments.front(), picture) ||
        &script.source.file_of(expression.span) != &script.source.main_file())
      return;
    for (const SearchKind kind : {SearchKind::Exact, SearchKind::Alike}) {
      for (const bool finds_all : {false, true}) {
        if (as_call_of(script, expression, name_of_search(kind, finds_all)) != nullptr)
          searches.push_back({.call = call, .kind = kind, .finds_all = finds_all});
      }
    }
  });
  return searches;
}

std::size_t count_uses(const Script& script, const std::optional<Declared>& variable) {
  std::size_t uses = 0;
  visit_expressions(script, [&](const tree::Expression& each) { uses += stands_for(script, each, variable) ? 1 : 0; });
  return uses;
}

// Gives how many of them no longer use `old_tuning`. `tuning` is empty if the search has no Number.
std::size_t retune_searches(ScriptChange& change, const CheckedText& text, const std::string& name, SearchKind from,
                            SearchKind to, const std::optional<Declared>& old_tuning, const std::string& tuning) {
  std::size_t freed = 0;
  for (const auto& [call, kind, finds_all] : searches_for(text, name)) {
    const std::vector<tree::Expression>& arguments = call->arguments;
    const bool has_number = arguments.size() > 2;
    if ((kind != from && kind != to) || (has_number && !stands_for(*text.script(), arguments[2], old_tuning))) continue;
    if (kind != to) change.replacements.push_back({call->name, std::string(name_of_search(to, finds_all))});
    const std::uint32_t end = arguments.back().span.end;
    if (has_number && from != to) {
      change.replacements.push_back({arguments[2].span, tuning});
      ++freed;
    } else if (!has_number && !tuning.empty()) {
      change.replacements.push_back({{end, end}, (arguments.size() == 1 ? ", screen(), " : ", ") + tuning});
    }
  }
  return freed;
}

bool is_same_search(const PictureSearch& one, const PictureSearch& other) {
  return one.kind == other.kind && one.number() == other.number();
}

// A script that has a Number for its search keeps it, even at the usual value.
bool needs_tuning(const CheckedText& text, const std::string& name, const PictureSearch& search) {
  return search.is_tuned() || find_declared(text, tuning_name(name, SearchKind::Exact)) ||
         find_declared(text, tuning_name(name, SearchKind::Alike));
}

}  // namespace

std::string file_meant_by(const std::string& folder, const std::string& written) {
  const std::filesystem::path plain = std::filesystem::path(folder) / written;
  try {
    return find_script(*bundle::disk_with_bundles(), folder, written).value_or(plain).generic_string();
  } catch (const Failure&) {
    return plain.generic_string();
  }
}

std::vector<std::string> frames_of(const CheckedText& text, const std::string& name) {
  const tree::Expression* const value = first_value_of(text, name);
  return value != nullptr ? written_paths(*text.script(), *value) : std::vector<std::string>();
}

PictureSearch search_of(const CheckedText& text, const std::string& name) {
  const std::vector<SearchForPicture> searches = searches_for(text, name);
  const SearchKind used = searches.empty() ? SearchKind::Alike : searches.front().kind;
  for (const SearchKind kind : {used, used == SearchKind::Alike ? SearchKind::Exact : SearchKind::Alike}) {
    const tree::Expression* const value = first_value_of(text, tuning_name(name, kind));
    if (value == nullptr) continue;
    PictureSearch search{.kind = kind};
    if (const auto* number = tree::as<tree::NumberLiteral>(*value)) {
      const bool is_exact = kind == SearchKind::Exact;
      (is_exact ? search.tolerance : search.likeness) =
          static_cast<int>(std::clamp<std::int64_t>(number->value, 0, is_exact ? 255 : 100));
    }
    return search;
  }
  return {.kind = searches.empty() ? SearchKind::Exact : used};
}

void set_picture(ScriptChange& change, const CheckedText& text, const std::string& name,
                 std::span<const std::string> paths, const PictureSearch& search) {
  set_variable(change, text, paths.size() == 1 ? Type::Image : list_of(Type::Image), name, frames_from(paths));
  const PictureSearch before = search_of(text, name);
  if (is_same_search(before, search)) return;

  const std::string tuning = needs_tuning(text, name, search) ? tuning_name(name, search.kind) : "";
  const std::string old_name = tuning_name(name, before.kind);
  const std::optional<Declared> old_tuning = find_declared(text, old_name);
  const std::size_t freed = retune_searches(change, text, name, before.kind, search.kind, old_tuning, tuning);
  const std::string number = std::to_string(search.number());
  if (tuning.empty()) return;
  if (find_declared(text, tuning)) {
    set_variable(change, text, Type::Number, tuning, number);
  } else if (old_tuning && count_uses(*text.script(), old_tuning) == freed) {
    set_variable(change, text, Type::Number, old_name, number);
    change.replacements.push_back({old_tuning->declarator->name.span, tuning});
  } else {
    add_after(change, text, name, declaration_line("Number", tuning, number));
  }
}

void add_finding_line(ScriptChange& change, const CheckedText& text, const std::string& name,
                      const PictureSearch& search) {
  const std::string place = name + "_place";
  if (text.script() == nullptr || find_declared(text, place)) return;
  const std::string& whole = text.script()->source.main_file().text;
  const auto end = static_cast<std::uint32_t>(whole.size());
  // The Number is there already, or else `set_picture` adds it for a search that is not the script's own.
  const bool has_tuning = find_declared(text, tuning_name(name, search.kind)) ||
                          (needs_tuning(text, name, search) && !is_same_search(search, search_of(text, name)));
  const std::string line = declaration_line("Location", place, search_call(name, search.kind, has_tuning));
  change.replacements.push_back({{end, end}, whole.empty() || whole.ends_with('\n') ? line + "\n" : "\n" + line});
}

std::string font_from(std::span<const FontSample> samples) {
  std::string pictures;
  std::string texts;
  for (const auto& [path, text] : samples) {
    add_to_list(pictures, image_from(path));
    add_to_list(texts, literal_of(text));
  }
  return "learn_font({" + pictures + "}, {" + texts + "})";
}

std::vector<FontSample> samples_of(const CheckedText& text, const std::string& name) {
  const tree::Expression* const value = first_value_of(text, name);
  const tree::Call* const call = value != nullptr ? as_call_of(*text.script(), *value, "learn_font") : nullptr;
  if (call == nullptr || call->arguments.size() != 2) return {};
  const std::vector<std::string> paths = written_paths(*text.script(), call->arguments[0]);
  const std::span<const tree::Expression> texts = written_items(call->arguments[1]);
  std::vector<FontSample> samples;
  for (std::size_t i = 0; paths.size() == texts.size() && i < paths.size(); ++i) {
    const auto* says = tree::as<tree::TextLiteral>(texts[i]);
    if (says == nullptr) return {};
    samples.push_back({.path = paths[i], .text = says->value});
  }
  return samples;
}

std::vector<std::pair<Span, std::string>> pictures_in(const Line& line) {
  using enum TokenKind;
  constexpr std::array shape = {Word, OpenParen, Text, CloseParen};
  std::vector<std::pair<Span, std::string>> pictures;
  if (line.dialect != Dialect::Script) return pictures;
  const std::string opening = line.starts_in_comment ? "/* " : "";
  const auto start = static_cast<std::uint32_t>(opening.size());
  const Source source("", opening + line.text);
  const std::vector<Token> tokens = scan(source).tokens;
  for (std::size_t i = 0; i + shape.size() <= tokens.size(); ++i) {
    const std::span call = std::span(tokens).subspan(i, shape.size());
    if (!std::ranges::equal(call, shape, {}, &Token::kind) || fold_case(source.text(call[0].span)) != "image") continue;
    pictures.emplace_back(Span{call[0].span.begin - start, call[3].span.end - start},
                          text_of_literal(source.text(call[2].span)));
  }
  return pictures;
}

}  // namespace sindarin::assist
