#include "system/programs/program_failure.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "system/programs/messages.hpp"

namespace sindarin::system {

namespace {

void keep_end(std::string& text, std::ptrdiff_t size) {
  if (std::ssize(text) > size)
    text.erase(text.begin(), std::find_if_not(text.end() - size, text.end(), is_continuation_byte));
}

}  // namespace

void keep_last_words(std::string& errors) {
  keep_end(errors, 65'536);
}

void fail_to_find_program(const std::string& name) {
  throw Failure(msg::program_not_found(in_quotes(name)),
                name.find(' ') != std::string::npos ? msg::arguments_go_apart() : Message{});
}

void fail_as_program(const std::string& name, std::int64_t status, std::string errors) {
  keep_end(errors, 400);
  errors.erase(errors.find_last_not_of('\n') + 1);
  std::ranges::replace(errors, '\n', ' ');
  throw Failure(msg::run_failed(in_quotes(name), status),
                errors.empty() ? Message{} : msg::its_last_words(printable(errors)));
}

}  // namespace sindarin::system
