// What the statement, command and expression parsers share. Internal to syntax/.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "base/diagnostics/diagnostic.hpp"
#include "base/diagnostics/nearest_word.hpp"
#include "base/long_work.hpp"
#include "language/syntax/lexer.hpp"
#include "language/syntax/scopes.hpp"
#include "language/syntax/tree.hpp"

namespace sindarin {

enum class Nest : std::uint8_t { Statement, Bracket, UnaryOperator, Suffix };
enum class Naming : std::uint8_t { Variable, Function, Task, Record };
enum class Awaited : std::uint8_t { Anything, Text, Keys };

// Some words of the grammar, such as `paste`, may also name a function, and one may be called above its declaration. So
// before a bracket they are read as calls, and the script is read again if it turns out to have no such function.
struct FunctionNames {
  std::set<std::string> declared;  // With their case folded.
  std::set<std::string> assumed;
  std::set<std::string> denied;  // Taken for words of another language.
  bool is_complete = false;
};

// A record may be used above its declaration too. The script is read again if a word that was not taken for one is one.
class RecordNames {
 public:
  void declare(std::string_view name);
  // A word of the grammar, such as `Task`, names a record only in just the spelling of its declaration.
  bool has(const Token& word, std::string_view spelling);
  [[nodiscard]] bool was_any_missed() const;
  [[nodiscard]] const std::set<std::string>& all() const { return exact_; }

 private:
  std::set<std::string> exact_;
  std::set<std::string> folded_;
  std::set<std::string> denied_;  // With their case folded.
};

class ParseState {
 public:
  ParseState(const Source& source, FaultList& errors);
  ParseState(const ParseState&) = delete;
  ParseState& operator=(const ParseState&) = delete;
  ~ParseState() = default;

  // Runs `parse` on the tokens of an included file, and then goes on from where it was.
  void inside(const Source::File& file, const std::function<void()>& parse);

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const Token& current() const { return current_; }
  [[nodiscard]] const Token& following() const { return following_; }
  [[nodiscard]] std::string_view text(const Token& token) const { return source_.text(token.span); }
  [[nodiscard]] std::string_view text(Span span) const { return source_.text(span); }
  [[nodiscard]] bool at(TokenKind kind) const { return current_.kind == kind; }
  [[nodiscard]] bool at(Keyword keyword) const { return current_.keyword == keyword; }
  [[nodiscard]] bool at_assignment() const;
  // An unreserved word of the grammar, unless it is the start of an assignment.
  bool accept_word(Keyword word) { return !at_assignment() && accept(word); }
  // The same for a word that may go on with a whole statement, unless it is also the start of a call.
  bool accept_clause(Keyword word) { return !lost_ && at(word) && !at_own_function() && accept_word(word); }
  // Whether the square brackets that open here hold a comma of their own.
  [[nodiscard]] bool at_tuple() const { return opens_tuple(following_); }
  [[nodiscard]] bool is_tuple_next() const { return following_.kind == TokenKind::OpenBracket && opens_tuple({}); }
  // Whether the word here is the start of a call: see FunctionNames.
  bool at_own_function();
  // Whether a declaration starts here with the name of a record.
  bool at_record_type() const;
  // Whether a name, round brackets and a brace are next.
  [[nodiscard]] bool at_function_header() const;
  bool is_record(const Token& word) const { return word.is_name() && records.has(word, text(word)); }
  [[nodiscard]] Token after_following() const;
  // Whether `[]` or such as `[String]` is here, or follows the current word.
  [[nodiscard]] bool are_type_brackets_here() const;
  [[nodiscard]] bool are_type_brackets_next() const;
  // Whether these two are next, with no space between.
  [[nodiscard]] bool at_pair(TokenKind first, TokenKind second) const {
    return at(first) && following_.kind == second && current_.span.end == following_.span.begin;
  }
  [[nodiscard]] Span last_character() const { return {taken_end_ - 1, taken_end_}; }
  [[nodiscard]] bool is_after(TokenKind kind) const { return last_taken_.kind == kind; }
  // The bracket ahead that closes the one which is open here, if it comes before the next command.
  [[nodiscard]] std::optional<Token> closing_ahead() const;
  // From the start of `first` to the end of the last token taken.
  [[nodiscard]] Span span_from(Span first) const { return {first.begin, std::max(first.begin, taken_end_)}; }

  Token take();
  template <typename KindOrKeyword>
  bool accept(KindOrKeyword wanted) {
    if (!at(wanted)) return false;
    take();
    return true;
  }

  // Reports a fault that leaves the parser in step with the text.
  void report(Span span, Message message, Hint hint = {});
  // Reports a fault after which it is lost. Until it has recovered, further faults are echoes, and are dropped.
  void fail(Span span, Message message, Hint hint = {});
  // Fails at the current token.
  void fail_expecting(const Message& wanted, Hint hint = {});
  // The nearest word in place of the current one, unless that starts a line or is a variable.
  [[nodiscard]] std::optional<Replacement> respelling(const NearestWord& nearest) const;
  void lose_track() { lost_ = true; }
  void regain_track() { lost_ = false; }
  [[nodiscard]] bool lost() const { return lost_; }
  // If lost, skips to where a statement can start or a block can end.
  void recover();
  [[nodiscard]] bool would_show(Span span) const { return !lost_ && errors_.would_show(span); }
  // Passes the rest of a line that has had its error, up to a brace that opens or closes a block.
  void skip_line(bool stops_at_any_block = false);
  // Passes the end of a list or a map that was left half read, since that closes no block.
  void leave_open_braces(bool passes_statements = false);
  // What the lexer could not read is reported as it is passed, unless its line is skipped.
  void report_unreadable(std::uint32_t before);

  // A ';' ends a statement, but AutoHotkey starts a comment with it. So a fault after one that has a space before it is
  // reported as that, and the rest of the line is passed.
  [[nodiscard]] bool at_possible_comment() const;
  [[nodiscard]] bool is_in_possible_comment() const;
  void reject_comment();
  [[nodiscard]] Span found_comment() const { return found_comment_; }

  // A word of the language that was declared as a name has had its error. Where it is used as one, it is then read as
  // one.
  void note_misuse(Naming naming, const Token& word);
  [[nodiscard]] bool is_misused(Naming naming, const Token& word) const;
  void heed_misuse();
  [[nodiscard]] Token as_written(Token word) const;

  // Past the limit, reports it and ends the parse: from then on every token is EndOfFile.
  void enter(Nest nest);
  void leave(Nest nest) { --depths_.at(static_cast<std::size_t>(nest)); }

  // A declared variable wins over a contextual word.
  Scopes& variables() { return variables_; }

  FunctionNames functions;
  mutable RecordNames records;
  // Directly in the operands of `drag` and `call`, a bracket after a variable starts the next operand.
  bool operands_are_adjacent = false;
  // It tells whether what stands in single quotes is a misspelt key or a text.
  Awaited awaited = Awaited::Anything;
  std::set<std::pair<Naming, std::string>> misused;
  std::size_t braces_left_open = 0;
  // AutoHotkey's hotkeys and labels end in a `return`, which is then no second mistake.
  bool has_labels = false;
  [[nodiscard]] bool is_variable(const Token& word) const { return !variables_.spellings_like(text(word)).empty(); }

  template <typename Node>
  tree::Expression make(Span first, Node node) {
    return {.node = std::move(node), .span = span_from(first), .id = node_count_++};
  }
  tree::Expression broken() { return make(current_.span, tree::Broken{}); }
  [[nodiscard]] tree::NodeId node_count() const { return node_count_; }

 private:
  [[nodiscard]] bool at_recovery_point() const;
  [[nodiscard]] bool awaits_list() const;
  void add_error(Span span, Message message, Hint hint);
  void note_taken(const Token& token);
  void start_reading();
  // `first` is the first token inside the brackets, if the lexer is past it.
  [[nodiscard]] bool opens_tuple(std::optional<Token> first) const;

  const Source& source_;
  FaultList& errors_;
  Stint stint_;
  std::vector<Lexer::Fault> unreadable_;
  Lexer lexer_;
  Token current_;
  Token following_;
  std::uint32_t taken_end_ = 0;
  Token last_taken_;
  Span possible_comment_;
  Span found_comment_;
  bool is_skipping_ = false;
  bool lost_ = false;
  bool abandoned_ = false;
  std::array<int, 4> depths_{};
  Scopes variables_;
  tree::NodeId node_count_ = 0;
};

class Nesting {
 public:
  Nesting(ParseState& state, Nest nest) : state_(state), nest_(nest) { state_.enter(nest_); }
  ~Nesting() { state_.leave(nest_); }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;

 private:
  ParseState& state_;
  Nest nest_;
};

class Awaiting {
 public:
  Awaiting(ParseState& state, Awaited awaited) : state_(state), outer_(std::exchange(state.awaited, awaited)) {}
  Awaiting(ParseState& state, Type type) : Awaiting(state, type == Type::String ? Awaited::Text : Awaited::Anything) {
    if (type == Type::Macrokey) state.awaited = Awaited::Keys;
  }
  ~Awaiting() { state_.awaited = outer_; }
  Awaiting(const Awaiting&) = delete;
  Awaiting& operator=(const Awaiting&) = delete;

 private:
  ParseState& state_;
  Awaited outer_;
};

inline std::unique_ptr<tree::Expression> boxed(tree::Expression expression) {
  return std::make_unique<tree::Expression>(std::move(expression));
}

}  // namespace sindarin
