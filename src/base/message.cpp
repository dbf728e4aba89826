#include "base/message.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include "base/environment.hpp"

namespace sindarin {
namespace {

std::string fill(std::string_view sentence, std::span<const Message> values, Language language) {
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const Message& value : values) arguments.push_back(std::string_view(value.in(language)));
  return fmt::vformat(sentence, arguments);
}

bool names_language(std::string_view locale, std::string_view code) {
  return locale.substr(0, locale.find_first_of("_-.@:")) == code;
}

}  // namespace

Message fill_blanks(std::string_view english, std::string_view spanish, std::span<const Message> values) {
  return {.english = fill(english, values, Language::English), .spanish = fill(spanish, values, Language::Spanish)};
}

Language language_of_environment() {
  std::string locale = environment_variable("LC_ALL");
  if (locale.empty()) locale = environment_variable("LC_MESSAGES");
  if (locale.empty()) locale = environment_variable("LANG");
  if (locale.empty() || names_language(locale, "C") || locale == "POSIX") return Language::English;

  // As in gettext, LANGUAGE is a list of wishes that comes before any locale but "C".
  const std::string wishes = environment_variable("LANGUAGE") + ":" + locale + ":";
  for (std::string_view rest = wishes; !rest.empty(); rest.remove_prefix(rest.find(':') + 1)) {
    if (names_language(rest, "es")) return Language::Spanish;
    if (names_language(rest, "en")) break;
  }
  return Language::English;
}

}  // namespace sindarin
