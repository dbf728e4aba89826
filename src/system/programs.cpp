#include "system/programs.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "system/messages.hpp"

namespace sindarin::os {

namespace {

void keep_end(std::string& text, std::ptrdiff_t size) {
  if (std::ssize(text) > size)
    text.erase(text.begin(), std::find_if_not(text.end() - size, text.end(), is_continuation_byte));
}

}  // namespace

void keep_last_words(std::string& errors) {
  keep_end(errors, 65'536);
}

void fail_as_program(const std::string& name, std::int64_t status, std::string errors) {
  keep_end(errors, 400);
  errors.erase(errors.find_last_not_of('\n') + 1);
  std::ranges::replace(errors, '\n', ' ');
  throw Failure(msg::run_failed(in_quotes(name), status),
                errors.empty() ? Message{} : msg::its_last_words(printable(errors)));
}

std::string prompt_text(std::string_view prompt) {
  return std::string(prompt) + (prompt.empty() || prompt.ends_with(' ') ? "" : " ");
}

std::optional<std::string> take_answer(std::string& unread, bool has_ended) {
  const std::size_t end = unread.find('\n');
  if (end == std::string::npos && !has_ended) return std::nullopt;
  if (unread.empty()) throw Failure(msg::no_answer());
  std::string line = copy_long(std::string_view(unread).substr(0, end));
  unread.erase(0, line.size() + 1);
  if (line.ends_with('\r')) line.pop_back();
  return from_unknown_encoding(line);
}

}  // namespace sindarin::os
