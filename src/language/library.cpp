#include "language/library.hpp"

#include <algorithm>
#include <iterator>

#include "base/files/messages.hpp"
#include "base/files/source_file.hpp"
#include "base/limits.hpp"
#include "base/messages.hpp"
#include "base/text/text.hpp"
#include "language/check/checker.hpp"
#include "language/check/warnings.hpp"
#include "language/compile/compiler.hpp"
#include "language/messages.hpp"
#include "language/script_path.hpp"
#include "language/syntax/parser/parser.hpp"
#include "language/syntax/walk.hpp"

namespace sindarin {

namespace fs = std::filesystem;

namespace {

// Without "a/.." detours, unless a link makes them matter.
fs::path tidied(const FileSource& files, const fs::path& path) {
  const fs::path plain = path.lexically_normal();
  // By their text: as paths, MinGW takes a network share's \\server for \server.
  const bool is_same =
      plain.native() == path.native() || files.real_path(plain).native() == files.real_path(path).native();
  return is_same ? plain : path;
}

Failure missing_script(const std::string& path) {
  return Failure(msg::script_not_found(in_quotes(path)), msg::where_scripts_are_found());
}

Failure handler_in_callee(const Script& callee) {
  return Failure(msg::callee_has_handlers(in_quotes(callee.source.name())), msg::include_it_instead());
}

}  // namespace

void Library::overlay(const fs::path& path, std::string text) {
  overlays_[files_->real_path(path)] = std::move(text);
}

std::string Library::bytes_of(const fs::path& path, const std::string& name) {
  const auto overlay = overlays_.empty() ? overlays_.end() : overlays_.find(files_->real_path(path));
  if (overlay != overlays_.end()) return overlay->second;
  if (refuses_streams_ && files_->kind_of(path) == FileSource::Kind::Stream)
    throw Failure(msg::stream_is_no_script(in_quotes(name)));
  return readings_.resume(path, [files = files_, path, name] { return read_source(*files->open(path), name); });
}

Script& Library::open(const fs::path& path) {
  const fs::path real = files_->real_path(path);
  if (const auto known = by_real_path_.find(real); known != by_real_path_.end()) return *known->second;
  const std::string bytes = bytes_of(path, path.string());
  const Oversight loading(Heed::OnlyTheEnd);
  return *on_joined_errand(
      [&] { return by_real_path_[real] = &add(bytes, files_->script_at(path).string(), files_->link_followed(path)); });
}

Script& Library::read(std::FILE* stream, const std::string& name) {
  return add(read_source(stream, name), name);
}

Script& Library::add(std::string_view bytes, const std::string& name, const fs::path& path) {
  auto script = std::make_unique<Script>(
      Script{.source = Source(name, decode_source(bytes, name), path.parent_path().string()), .path = path});
  analyse(*script);
  const Source* source = &script->source;
  return *scripts_.emplace(source, std::move(script)).first->second;
}

void Library::analyse(Script& script) {
  std::set<fs::path> present = {files_->real_path(script.path)};
  script.tree = parse(script.source, script.errors, [&](const std::string& written, Span where) -> const Source::File* {
    const std::optional<fs::path> found = find_script(*files_, script.source.file_of(where).folder, written);
    if (!found) throw missing_script(written);
    script.includes.push_back({.path = written, .span = where});
    if (!present.insert(files_->real_path(*found)).second) return nullptr;
    if (script.source.size() > 16 * limits::source_bytes) throw Failure(msg::includes_too_large());
    included_.insert(files_->real_path(*found));
    const std::string name = tidied(*files_, *found).string();
    return &script.source.add_file(name, decode_source(bytes_of(*found, name), name),
                                   files_->link_followed(name).parent_path().string());
  });
  script.has_syntax_errors = !script.errors.empty();

  const ParsedScript parsed{.source = script.source, .tree = script.tree, .builtins = builtins_};
  script.analysis = sindarin::check(parsed, script.errors, script.warnings);
  if (looks_for_slips_ && script.errors.empty()) look_for_slips(parsed, script.analysis, script.warnings, script.notes);
  for (const NodeFacts& node : script.analysis.nodes) {
    if (node.referent == Referent::Builtin) script.builtins_used.insert(builtins_[node.target].name);
  }
  tree::for_each_top_statement(script.tree.top, [&script](const tree::Statement& statement) {
    const bool runs_beside =
        tree::as<tree::Handler>(statement) != nullptr || tree::as<tree::Task>(statement) != nullptr;
    if (!script.first_handler && runs_beside) script.first_handler = statement.span;
  });
}

Script* Library::find_callee(const Script& caller, Span where, const std::string& path) {
  const auto known = caller.literal_callees.lower_bound(where.begin);
  if (known != caller.literal_callees.end() && known->first < where.end) return known->second;
  const std::optional<fs::path> found = find_script(*files_, caller.source.file_of(where).folder, path);
  return found ? &open(tidied(*files_, *found)) : nullptr;
}

const std::string& Library::text_of(const fs::path& path) {
  const auto known = texts_.find(files_->real_path(path));
  if (known != texts_.end()) return known->second;
  const std::string bytes = bytes_of(path, path.string());
  const Oversight loading(Heed::OnlyTheEnd);
  return texts_[files_->real_path(path)] = decode_source(bytes, path.string());
}

void Library::check_opened_file(Script& caller, const LiteralCall& call, std::vector<Diagnostic>& diagnostics) {
  const std::optional<fs::path> found = find_script(*files_, caller.source.file_of(call.span).folder, call.path);
  if (!found) {
    caller.warnings.add(call.span, msg::cannot_read(in_quotes(call.path), msg::reason_missing()));
  } else if (const fs::path path = tidied(*files_, *found); files_opened_.insert(path).second) {
    std::ranges::move(call.opener->check_file(path, text_of(path)), std::back_inserter(diagnostics));
  }
}

void Library::follow_literal_calls(Script& caller, std::vector<Script*>& to_check,
                                   std::vector<Diagnostic>& of_other_files) {
  for (const LiteralCall& call : caller.analysis.literal_calls) {
    const auto& [path, span, opener] = call;
    try {
      if (opener != nullptr) {
        check_opened_file(caller, call, of_other_files);
      } else if (Script* callee = find_callee(caller, span, path)) {
        if (callee->first_handler) throw handler_in_callee(*callee);
        caller.literal_callees.emplace(span.begin, callee);
        to_check.push_back(callee);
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
    if (std::exchange(current.is_reported, true)) continue;
    follow_literal_calls(current, to_check, diagnostics);
    for (const FaultList* list : {&current.errors, &current.warnings, &current.notes}) {
      std::ranges::move(list->diagnostics(current.source), std::back_inserter(diagnostics));
    }
  }
  return diagnostics;
}

std::set<fs::path> Library::files_read() const {
  std::set<fs::path> read = included_;
  for (const auto& [path, script] : by_real_path_) read.insert(path);
  for (const auto& [path, text] : texts_) read.insert(path);
  return read;
}

const Chunk& Library::compile(Script& script, std::span<const Type> parameters) const {
  // Parameters that it never mentions make no difference to its code.
  parameters = parameters.first(std::min<std::size_t>(parameters.size(), script.analysis.highest_parameter));
  const std::vector<Type> signature(parameters.begin(), parameters.end());
  if (const auto known = script.chunks.find(signature); known != script.chunks.end()) return known->second;
  return *on_joined_errand([&] {
    Chunk chunk = sindarin::compile({script.source, script.tree, builtins_}, parameters, options_);
    return &script.chunks.emplace(signature, std::move(chunk)).first->second;
  });
}

Chunk Library::compile_test(const Script& script, std::size_t test) const {
  return sindarin::compile({script.source, script.tree, builtins_}, {}, {.runs_asserts = true, .test = test});
}

const Chunk& Library::link(CodePlace caller, const std::string& path, std::span<const Type> parameters) {
  Script* callee = find_callee(*scripts_.at(caller.source), caller.span, path);
  if (callee == nullptr) throw missing_script(path);
  if (callee->first_handler) throw handler_in_callee(*callee);
  // A `within` that cut this short each time would keep the script from ever running.
  const Oversight loading(Heed::OnlyTheEnd);
  if (const std::vector<Diagnostic> faults = check(*callee); has_errors(faults) || !callee->errors.empty()) {
    throw ScriptRejected(msg::callee_has_errors(in_quotes(callee->source.name())), without_warnings(faults));
  }
  return compile(*callee, parameters);
}

}  // namespace sindarin
