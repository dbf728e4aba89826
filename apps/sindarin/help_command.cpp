#include <algorithm>

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "language/syntax/foreign_code.hpp"
#include "run_options.hpp"
#include "sindarin/messages.hpp"
#include "subcommands.hpp"
#include "terminal/messages.hpp"
#include "tooling/messages.hpp"
#include "tooling/reference.hpp"

namespace sindarin::app {
namespace {

// Indented, and broken into lines that fit a terminal.
std::string paragraph(std::string_view text) {
  constexpr std::size_t width = 78;
  std::string result;
  std::string line = " ";
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    if (display_width(line) + 1 + display_width(word) > width) result += std::exchange(line, " ") + "\n";
    line.append(" ").append(word);
  }
  return result + line + "\n";
}

std::string run_option_lines(Language language) {
  constexpr std::size_t column = 28;
  RunOptions unused;
  std::string lines;
  for (const Flag& flag : run_flags(unused)) {
    const std::string value = flag.value_name.in(language);
    const std::string form = "  " + flag.name + (flag.value_is_optional ? "[=" + value + "]" : " " + value);
    lines += padded(form, column) + flag.help.in(language) + "\n";
  }
  return lines;
}

std::string overview(Language language) {
  std::string text = msg::usage().in(language);
  text += "\n" + msg::heading_run_options().in(language) + "\n" + run_option_lines(language) + "\n";
  const std::vector<Topic>& topics = reference_topics();
  const auto list = [&](Topic::Kind kind, const Message& heading) {
    std::string names;
    for (const Topic& topic : topics) {
      const bool is_listed = (" " + names).find(" " + std::string(topic.names.front()) + " ") != std::string::npos;
      if (topic.kind == kind && !is_listed) names.append(topic.names.front()).append(" ");
    }
    text += heading.in(language) + "\n" + paragraph(names);
  };
  list(Topic::Kind::Command, msg::heading_commands());
  list(Topic::Kind::Statement, msg::heading_statements());
  list(Topic::Kind::Function, msg::heading_functions());
  list(Topic::Kind::Type, msg::heading_types());
  list(Topic::Kind::Other, msg::heading_other_topics());
  return text;
}

std::string page(const Topic& topic, Language language) {
  std::string text = topic.form + "\n\n" + paragraph(topic.text.in(language));
  if (topic.kind == Topic::Kind::Command && topic.names.size() > 1) {
    std::string aliases;
    for (const std::string_view alias : std::span(topic.names).subspan(1)) add_to_list(aliases, alias);
    text += paragraph(msg::see_also_names(aliases).in(language));
  }
  return text + "\n" + msg::heading_example().in(language) + "\n  " + std::string(topic.example) + "\n";
}

std::string pages_of(const std::vector<Topic>& topics, Language language) {
  std::string pages;
  for (const Topic& topic : topics) add_to_list(pages, page(topic, language), "\n");
  return pages;
}

std::string page_named(const std::string& wanted, Language language) {
  std::string pages = pages_of(topics_named(wanted), language);
  if (is_subcommand(wanted)) return overview(language) + (pages.empty() ? "" : "\n") + pages;
  if (!pages.empty()) return pages;
  if (const ForeignWord* foreign = find_foreign_word(wanted)) {
    const std::string_view code = foreign->rewrite == ForeignWord::Rewrite::Word ? foreign->form : foreign->example;
    pages = pages_of(topics_named(code.substr(0, code.find_first_of(" ("))), language);
    return in_quotes(wanted) + ": " + advice_for(*foreign).in(language) + (pages.empty() ? "\n" : "\n\n") + pages;
  }
  pages = pages_of(topics_about(wanted), language);
  if (!pages.empty()) return pages;
  NearestWord nearest(wanted);
  for (const Topic& topic : reference_topics()) {
    for (const std::string_view name : topic.names) nearest.consider(name);
  }
  throw Failure(msg::no_such_topic(in_quotes(wanted)), nearest.hint(msg::see_usage("sindarin")));
}

}  // namespace

Status help_command(Arguments arguments, const Console& console) {
  const std::vector<std::string> names = parse_flags(arguments, {}, FlagPlace::Anywhere);
  if (names.size() > 1) throw Failure(msg::unexpected_argument(in_quotes(names[1])), msg::see_usage("sindarin"));
  Console::write(names.empty() ? overview(console.language()) : page_named(names.front(), console.language()));
  return Status::Success;
}

}  // namespace sindarin::app
