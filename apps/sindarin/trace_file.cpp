#include "trace_file.hpp"

#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "language/syntax/lexer.hpp"
#include "runtime/timeline/trace_recognition.hpp"
#include "sindarin/messages.hpp"
#include "system/files/writing.hpp"

namespace sindarin::app {
namespace {

bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code ignored;
  return std::filesystem::equivalent(one, other, ignored);
}

// A stream that has been sent to a file is added to where it stands.
std::optional<system::Stream> stream_called(const std::string& path) {
  if (path == "/dev/stdout" || path == "/dev/fd/1") return system::Stream::Output;
  if (path == "/dev/stderr" || path == "/dev/fd/2") return system::Stream::Errors;
  return std::nullopt;
}

// As far as can be told before the run: it reads files, and a text in it or an argument names this one.
bool may_read(const Script& script, const std::vector<std::string>& arguments, const std::string& path) {
  const auto reads_a_file = [&script](const Builtin& builtin) {
    return builtin.path_use == PathUse::Reads && builtin.result != Type::Number &&
           script.builtins_used.contains(builtin.name);
  };
  if (std::ranges::none_of(script.analysis.builtins, reads_a_file)) return false;
  std::vector<std::string> texts = arguments;
  for (const Token& token : scan(script.source).tokens) {
    if (token.kind == TokenKind::Text) texts.push_back(text_of_literal(script.source.text(token.span)));
  }
  return std::ranges::any_of(texts, [&](std::string text) {
    std::ranges::replace(text, '\\', '/');
    return fold_case(text).ends_with(fold_case(std::filesystem::path(path).filename().string())) &&
           is_same_file(path_from(script.source.main_file().folder, text), path);
  });
}

}  // namespace

void refuse_trace_over_data(const RunOptions& options, const Library& library) {
  if (!options.trace || stream_called(*options.trace)) return;
  const std::string& path = *options.trace;
  const auto needed = [&path] {
    return Failure(msg::trace_would_overwrite(in_quotes(path)), msg::choose_another_file());
  };
  if (link_followed(path).extension() == ".state") throw needed();
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return;
  const auto is_it = [&path](const std::filesystem::path& read) { return is_same_file(read, path); };
  const auto reads_it = [&](const auto& entry) { return may_read(*entry.second, options.arguments, path); };
  if ((options.screen && is_same_file(*options.screen, path)) || std::ranges::any_of(library.files_read(), is_it) ||
      std::ranges::any_of(library.scripts(), reads_it))
    throw needed();
  if (!is_trace_or_empty(path)) throw Failure(msg::is_no_trace(in_quotes(path)), msg::choose_another_file());
}

std::unique_ptr<system::Output> open_trace_file(system::ThisProcess& process, const std::string& path,
                                                const Script& script, system::Output::Mode mode) {
  if (const std::optional<system::Stream> stream = stream_called(path)) return process.open_output(*stream, mode);
  system::make_as_private_as(script.path, path);
  return process.create_output(path, mode);
}

}  // namespace sindarin::app
