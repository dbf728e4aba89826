#include "language/library.hpp"

#include <algorithm>
#include <iterator>

#include "base/catalogue/files.hpp"
#include "base/catalogue/language.hpp"
#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/checker.hpp"
#include "language/compiler.hpp"
#include "language/script_path.hpp"
#include "syntax/parser.hpp"

namespace sindarin {

namespace fs = std::filesystem;

struct Script {
  Source source;
  fs::path folder;
  tree::Tree tree;
  FaultList errors{Severity::Error};
  FaultList warnings{Severity::Warning};
  std::size_t parameters_used = 0;
  std::vector<LiteralCall> literal_calls;
  bool reported = false;
  std::map<std::string, Script*> literal_callees;
  std::map<std::vector<Type>, Chunk> chunks;
};

namespace {

// Web pages turn spaces into no-break spaces, inside strings too.
std::string with_plain_spaces(std::string_view text) {
  constexpr std::string_view no_break_space = "\u00A0";
  std::string result;
  result.reserve(text.size());
  for (std::size_t at = text.find(no_break_space); at != std::string_view::npos; at = text.find(no_break_space)) {
    result.append(text.substr(0, at)).push_back(' ');
    text.remove_prefix(at + no_break_space.size());
  }
  return result.append(text);
}

fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  return error ? path : real;
}

// Without "a/.." detours, unless a link makes them matter.
fs::path tidied(const fs::path& path) {
  std::error_code error;
  return fs::equivalent(path, path.lexically_normal(), error) ? path.lexically_normal() : path;
}

Failure missing_script(const std::string& path) {
  return Failure(msg::script_not_found(in_quotes(path)), msg::where_scripts_are_found());
}

}  // namespace

Library::Library() = default;
Library::~Library() = default;

Script& Library::open(const fs::path& path) {
  const fs::path real = real_path(path);
  if (const auto known = by_real_path_.find(real); known != by_real_path_.end()) return *known->second;
  Script& script = read(open_to_read(path).get(), path.string());
  std::error_code ignored;
  script.folder = (fs::is_symlink(path, ignored) ? real : path).parent_path();
  by_real_path_.emplace(real, &script);
  return script;
}

Script& Library::read(std::FILE* stream, const std::string& name) {
  return add(read_bytes(stream, name, limits::source_bytes + 1), name);
}

Script& Library::add(std::string_view bytes, const std::string& name) {
  if (bytes.size() > limits::source_bytes) throw Failure(msg::source_too_large(in_quotes(name)));
  auto script =
      std::make_unique<Script>(Script{.source = Source(name, with_plain_spaces(decode_text_file(bytes, name)))});
  script->tree = parse(script->source, script->errors);
  Analysis analysis = sindarin::check(script->source, script->tree, script->errors, script->warnings);
  script->parameters_used = analysis.highest_parameter;
  script->literal_calls = std::move(analysis.literal_calls);
  const Source* source = &script->source;
  return *scripts_.emplace(source, std::move(script)).first->second;
}

Script* Library::find_callee(const Script& caller, const std::string& path) {
  if (const auto known = caller.literal_callees.find(path); known != caller.literal_callees.end()) return known->second;
  const std::optional<fs::path> found = find_script(caller.folder, path);
  return found ? &open(tidied(*found)) : nullptr;
}

void Library::follow_literal_calls(Script& caller, std::vector<Script*>& to_check) {
  for (const auto& [path, span] : caller.literal_calls) {
    try {
      if (Script* callee = find_callee(caller, path)) {
        if (caller.literal_callees.emplace(path, callee).second) to_check.push_back(callee);
      } else {
        // Only a warning: the call may never be reached.
        const Failure missing = missing_script(path);
        caller.warnings.add(span, missing.message(), missing.hint());
      }
    } catch (const Failure& failure) {
      caller.errors.add(span, failure.message(), failure.hint());
    }
  }
}

std::vector<Diagnostic> Library::check(Script& script) {
  std::vector<Diagnostic> diagnostics;
  std::vector<Script*> to_check = {&script};
  for (std::size_t next = 0; next < to_check.size(); ++next) {
    Script& current = *to_check[next];
    if (std::exchange(current.reported, true)) continue;
    follow_literal_calls(current, to_check);
    std::ranges::move(current.errors.diagnostics(current.source), std::back_inserter(diagnostics));
    std::ranges::move(current.warnings.diagnostics(current.source), std::back_inserter(diagnostics));
  }
  return diagnostics;
}

std::size_t Library::parameters_used(const Script& script) {
  return script.parameters_used;
}

bool Library::has_read(const fs::path& path) const {
  return by_real_path_.contains(real_path(path));
}

const Chunk& Library::compile(Script& script, std::span<const Type> parameters) {
  // Parameters that it never mentions make no difference to its code.
  parameters = parameters.first(std::min(parameters.size(), script.parameters_used));
  std::vector<Type> signature(parameters.begin(), parameters.end());
  if (const auto known = script.chunks.find(signature); known != script.chunks.end()) return known->second;
  return script.chunks.emplace(std::move(signature), sindarin::compile(script.source, script.tree, parameters))
      .first->second;
}

const Chunk& Library::link(const Source& caller, const std::string& path, std::span<const Type> parameters) {
  Script* callee = find_callee(*scripts_.at(&caller), path);
  if (callee == nullptr) throw missing_script(path);
  if (const std::vector<Diagnostic> faults = check(*callee); has_errors(faults) || !callee->errors.empty()) {
    throw ScriptRejected(msg::callee_has_errors(in_quotes(callee->source.name())), without_warnings(faults));
  }
  return compile(*callee, parameters);
}

}  // namespace sindarin
