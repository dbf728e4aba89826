#pragma once

#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "base/diagnostics/diagnostic.hpp"
#include "base/errand.hpp"
#include "base/files/file_source.hpp"
#include "language/compile/compiler.hpp"
#include "language/vm/machine.hpp"

namespace sindarin {

struct Script {
  Source source;
  std::filesystem::path path;  // Empty if it came from no file.
  tree::Tree tree;
  Analysis analysis;  // Of any call, and as far as its errors allow.
  bool has_syntax_errors = false;
  FaultList errors{Severity::Error};
  FaultList warnings{Severity::Warning};
  FaultList notes{Severity::Note};
  std::optional<Span> first_handler;
  std::set<std::string_view> builtins_used;
  std::vector<LiteralCall> includes;

  // The library's own.
  bool is_reported = false;
  std::map<std::uint32_t, Script*> literal_callees;  // By where the path is written.
  std::map<std::vector<Type>, Chunk> chunks;
};

// Thrown for a script that is first met during a run, and has errors.
class ScriptRejected : public Failure {
 public:
  ScriptRejected(Message message, std::vector<Diagnostic> errors)
      : Failure(std::move(message)), errors_(std::move(errors)) {}
  [[nodiscard]] const std::vector<Diagnostic>& errors() const { return errors_; }

 private:
  std::vector<Diagnostic> errors_;
};

// The scripts of one run. Each is read once, so what runs is what was checked.
class Library final : public Linker {
 public:
  Library(std::span<const Builtin> builtins, SharedFiles files, CompileOptions options)
      : builtins_(builtins), files_(std::move(files)), options_(options) {}

  // All that its scripts read comes from here.
  [[nodiscard]] const SharedFiles& files() const { return files_; }

  // An editor's unsaved text, to be used in place of what the file holds.
  void overlay(const std::filesystem::path& path, std::string text);
  // For an editor, which reads whatever a half-written path names. A pipe or a terminal could keep it waiting for ever.
  void refuse_streams() { refuses_streams_ = true; }
  // For the trial of a change, in which only errors count.
  void look_for_errors_only() { looks_for_slips_ = false; }

  // These throw a Failure if the script cannot be read as text. One without a file calls from the current folder.
  Script& open(const std::filesystem::path& path);
  Script& read(std::FILE* stream, const std::string& name);
  Script& add(std::string_view bytes, const std::string& name, const std::filesystem::path& path = {});

  // The faults and notes of a script and of all that it calls by a literal path, leaving out scripts that an earlier
  // call covered.
  std::vector<Diagnostic> check(Script& script);
  // The text of a file that is no script, read once. Throws a Failure.
  const std::string& text_of(const std::filesystem::path& path);
  // As they are saved, or else as they were overlaid. Throws a Failure.
  [[nodiscard]] std::string bytes_of(const std::filesystem::path& path, const std::string& name);
  // Those that a checked script opens by a literal path.
  [[nodiscard]] const std::set<std::filesystem::path>& files_opened() const { return files_opened_; }
  [[nodiscard]] std::set<std::filesystem::path> files_read() const;
  [[nodiscard]] const std::map<const Source*, std::unique_ptr<Script>>& scripts() const { return scripts_; }

  // The script must have no errors.
  const Chunk& compile(Script& script, std::span<const Type> parameters) const;
  [[nodiscard]] Chunk compile_test(const Script& script, std::size_t test) const;
  const Chunk& link(CodePlace caller, const std::string& path, std::span<const Type> parameters) override;

 private:
  void analyse(Script& script);
  Script* find_callee(const Script& caller, Span where, const std::string& path);
  void follow_literal_calls(Script& caller, std::vector<Script*>& to_check, std::vector<Diagnostic>& of_other_files);
  void check_opened_file(Script& caller, const LiteralCall& call, std::vector<Diagnostic>& diagnostics);

  std::span<const Builtin> builtins_;
  SharedFiles files_;
  CompileOptions options_;
  bool refuses_streams_ = false;
  bool looks_for_slips_ = true;
  FileErrands<std::string> readings_;
  std::map<std::filesystem::path, std::string> overlays_;
  std::map<const Source*, std::unique_ptr<Script>> scripts_;
  std::map<std::filesystem::path, Script*> by_real_path_;
  std::set<std::filesystem::path> included_;
  std::map<std::filesystem::path, std::string> texts_;
  std::set<std::filesystem::path> files_opened_;
};

}  // namespace sindarin
