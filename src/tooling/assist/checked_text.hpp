#pragma once

#include <memory>
#include <span>

#include "tooling/assist/line.hpp"
#include "tooling/script_text.hpp"
#include "wired/check/room.hpp"

namespace sindarin::assist {

// A name that a text declares, or a word that can be written in it.
struct Word {
  enum class Kind : std::uint8_t { Keyword, Command, Type, Variable, Function, Task, Record, Field, Furni, Stack };

  std::string spelling;
  std::string folded;       // Words are found, and put in order, by this.
  std::string declaration;  // "Number[] scores". Empty for a word of the format.
  // The offsets at which it can be used, both included. What the top level declares is offered everywhere, since a
  // function is often written before the variables that it needs are moved above it.
  Span scope{.end = UINT32_MAX};
  Type type = Type::Unknown;  // Of a variable, or of what a call gives.
  Kind kind = Kind::Keyword;

  [[nodiscard]] bool is_in_scope_at(std::uint32_t offset) const { return scope.begin <= offset && offset <= scope.end; }
};

// It waits for no pipe.
Library make_editors_library();

// Trying a fix is a whole check, so an editor that offers fixes only when asked leaves that until then.
enum class Fixes : std::uint8_t { Tried, Untried };

// An editor's script or room, with all that a check has found out about it, as far as its errors allow. It never
// changes, so one thread may make it and another ask it.
class CheckedText {
 public:
  // Nothing is known.
  CheckedText() = default;
  explicit CheckedText(const ScriptText& text, Fixes fixes = Fixes::Tried);

  // As it was given.
  [[nodiscard]] const ScriptText& written() const { return written_; }
  // Also of the files that it includes or calls. Once fixes are tried, only those of the text itself have any.
  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
  // Null for a room, and for what is not text.
  [[nodiscard]] const Script* script() const { return script_; }
  // Null for a script.
  [[nodiscard]] const wired::Room* room() const { return room_.get(); }
  // Of either. Null for what is not text.
  [[nodiscard]] const Source* source() const;
  // There is one whenever there is a script.
  [[nodiscard]] std::shared_ptr<const Library> library() const { return library_; }
  [[nodiscard]] bool is_sound_script() const { return script_ != nullptr && !has_errors(diagnostics_); }
  // In order.
  [[nodiscard]] std::span<const Word> words() const { return words_; }
  // The title in its first `attach` at the top level that has one, written out or as a variable's first value.
  [[nodiscard]] const std::optional<std::string>& attaches_to() const { return attaches_to_; }
  // The same, but if the title is a setting, with the value that the user has given it. Throws a Failure if that
  // cannot be read.
  [[nodiscard]] std::optional<std::string> window_title() const;
  // From a place in UTF-16 units, as editors count, to one in bytes.
  [[nodiscard]] std::uint32_t offset_of(std::uint32_t units) const;
  [[nodiscard]] std::uint32_t units_of(std::uint32_t offset) const;

 private:
  struct Landmark {
    std::uint32_t units;
    std::uint32_t offset;
  };

  void note_first_title(const Script& script);
  void note_landmarks(std::string_view text);

  ScriptText written_;
  std::shared_ptr<const wired::Room> room_;
  std::shared_ptr<Library> library_;
  const Script* script_ = nullptr;
  std::vector<Diagnostic> diagnostics_;
  std::vector<Word> words_;
  std::vector<Landmark> landmarks_{Landmark{}};  // The start, and the end of each character that is not ASCII.
  std::optional<std::string> attaches_to_;
  std::string title_variable_;  // Empty if the title is written out.
};

// Where the user is. The text may have been edited since its check, so the line is as it stands now, and the offset is
// the nearest place to it in the text that was checked.
struct Cursor {
  Line line;
  std::size_t column = 0;
  std::uint32_t checked_offset = 0;
};
// For a text that has not been edited since. It must have a source.
Cursor cursor_at(const CheckedText& text, std::uint32_t offset);

// The one in scope that a script would mean by that spelling. Null if there is none.
const Word* find_word(const CheckedText& text, std::string_view spelling, Word::Kind kind, std::uint32_t offset);

}  // namespace sindarin::assist
