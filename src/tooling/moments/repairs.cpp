#include "tooling/moments/repairs.hpp"

#include <algorithm>

#include "base/values/literal.hpp"

namespace sindarin::moments {
namespace {

// The spans must not overlap. Line numbers stay as they are.
ScriptText with_replaced(ScriptText text, const Source& source, std::vector<Span> spans,
                         const std::string& expression) {
  std::ranges::sort(spans, std::greater(), &Span::begin);
  for (const Span span : spans) {
    const Source::File& file = source.file_of(span);
    std::string& edited =
        &file == &source.main_file() ? text.text : text.unsaved.try_emplace(file.name, file.text).first->second;
    const auto line_ends = static_cast<std::size_t>(std::ranges::count(source.text(span), '\n'));
    const std::size_t missing =
        line_ends - std::min<std::size_t>(line_ends, static_cast<std::size_t>(std::ranges::count(expression, '\n')));
    edited.replace(span.begin - file.start, span.end - span.begin, expression + std::string(missing, '\n'));
  }
  return text;
}

std::vector<std::string> other_answers(const Circumstances& moment) {
  using enum Glance::Kind;
  const Glance::Kind kind = moment.glance.kind;
  if (kind == Pixel || kind == Text) return {};
  if (kind == Likeness || kind == Bar) return {"100", "1", "50"};
  if (kind == Count || kind == Number) return {"1", "1000000", "100", "0"};
  const Region& area = moment.candidate.empty() ? moment.region : moment.candidate;
  const std::string place = literal_of(Point{area.x + (area.width / 2), area.y + (area.height / 2)});
  if (moment.glance.gives_list) return {moment.is_found ? "{}" : "{" + place + "}"};
  return {moment.is_found ? "nowhere" : place};
}

}  // namespace

std::vector<ScriptText> pretended_repairs(const ScriptText& text, const Script& script, const CallSite& site,
                                          const Circumstances& moment) {
  const Source& source = script.source;
  // A step often searches once to see whether the thing is there, and again to click it.
  std::vector<Span> twins;
  for_each_expression(script.tree.top, [&](const tree::Expression& expression) {
    if (source.text(expression.span) == source.text(site.call->span)) twins.push_back(expression.span);
  });
  std::vector<ScriptText> repairs;
  for (const std::string& answer : other_answers(moment)) repairs.push_back(with_replaced(text, source, twins, answer));
  if (site.judgement != nullptr) {
    const std::string opposite = "(not (" + std::string(source.text(site.judgement->span)) + "))";
    repairs.push_back(with_replaced(text, source, {site.judgement->span}, opposite));
  }
  return repairs;
}

}  // namespace sindarin::moments
