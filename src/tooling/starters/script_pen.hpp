#pragma once

#include "tooling/starters/answers.hpp"

namespace sindarin::starters {

// Writes a starter's script line by line, in the user's language, with the parts that all of them have. The pieces of a
// line are texts, numbers and messages, and go in as they are.
class ScriptPen {
 public:
  // Begins with a comment, and the settings for the start key and the window. Throws a Failure if that key cannot be.
  ScriptPen(const Basics& basics, const Message& purpose);

  void line(const auto&... pieces) { add_line((to_message(pieces).in(basics_.language) + ...)); }
  void open(const auto&... pieces) {
    line(pieces..., " {");
    ++depth_;
  }
  void otherwise();
  void close();
  void gap() { text_ += '\n'; }
  void comment(const Message& text) { line("// ", text); }

  // As a literal.
  [[nodiscard]] std::string quoted(const Message& text) const;
  void setting(std::string_view type, const Message& name, const std::string& literal, const Message& label);
  void number_setting(const Message& name, std::int64_t value, Range range, const Message& label);
  // Throws a Failure if the macro cannot press it.
  void key_setting(const Message& name, const Chord& key, const Message& label);
  // Throws a Failure if it is the start key.
  void require_not_start_key(const Chord& key) const;

  // Attaches to the window first, if there is one.
  void open_start_key();
  // Then says that the macro waits for its key, which by now works.
  void close_start_key();
  // Shows whether it is on, by that condition.
  void show_status(const Message& is_on);
  // The whole handler of the start key, for a macro that is those tasks.
  void toggle_tasks(std::span<const Message> tasks);

  void open_test(const Message& name);
  void press_start_key_in_test();
  // How a test's `sent()` has a press of that key, as a literal.
  [[nodiscard]] static std::string press_event(const Chord& key);

  // Closes what is open.
  std::string finish();

 private:
  void add_line(const std::string& line);
  void status(const Message& words);

  Basics basics_;
  std::string text_;
  std::size_t depth_ = 0;
};

// Whether a test could paint it or click in it.
bool is_on_test_screen(const Region& region);

}  // namespace sindarin::starters
