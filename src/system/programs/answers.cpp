#include "system/programs/answers.hpp"

#include "base/failure.hpp"
#include "base/long_work.hpp"
#include "base/text/encoding.hpp"
#include "system/programs/messages.hpp"

namespace sindarin::system {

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

}  // namespace sindarin::system
