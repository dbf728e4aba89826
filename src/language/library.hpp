#pragma once

#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "language/machine.hpp"

namespace sindarin {

struct Script;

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
  Library();
  ~Library() override;

  // These throw a Failure if the script cannot be read as text. One without a file calls from the current folder.
  Script& open(const std::filesystem::path& path);
  Script& read(std::FILE* stream, const std::string& name);
  Script& add(std::string_view bytes, const std::string& name);

  // The errors and warnings of a script and of all that it calls by a literal path, leaving out scripts that an
  // earlier call covered.
  std::vector<Diagnostic> check(Script& script);
  // The highest $n that it mentions.
  static std::size_t parameters_used(const Script& script);
  [[nodiscard]] bool has_read(const std::filesystem::path& path) const;

  // The script must have no errors.
  static const Chunk& compile(Script& script, std::span<const Type> parameters);
  const Chunk& link(const Source& caller, const std::string& path, std::span<const Type> parameters) override;

 private:
  Script* find_callee(const Script& caller, const std::string& path);
  void follow_literal_calls(Script& caller, std::vector<Script*>& to_check);

  std::map<const Source*, std::unique_ptr<Script>> scripts_;
  std::map<std::filesystem::path, Script*> by_real_path_;
};

}  // namespace sindarin
