#include "tooling/face/terminal_question.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/whole_number.hpp"
#include "tooling/face/messages.hpp"

namespace sindarin::face {
namespace {

class TerminalQuestion final : public Job {
 public:
  TerminalQuestion(Outside& terminal, Question question, Language language)
      : terminal_(terminal), question_(std::move(question)) {
    std::string start = printable(question_.text) + " ";
    if (question_.kind == Question::Kind::YesOrNo) {
      prompt_ = msg::yes_or_no().in(language);
    } else {
      start.back() = '\n';
      for (std::size_t i = 0; i < question_.options.size(); ++i)
        start += "  " + std::to_string(i + 1) + ". " + printable(clipped(question_.options[i], 300)) + "\n";
      prompt_ = msg::number_or_nothing().in(language);
    }
    line_ = terminal_.ask(start + prompt_);
  }

  std::optional<std::string> poll() override {
    const std::optional<std::string> line = line_->poll();
    if (!line) return std::nullopt;
    std::optional<std::string> answer = meaning_of(trim(*line));
    if (!answer) line_ = terminal_.ask(prompt_);
    return answer;
  }

 private:
  [[nodiscard]] std::optional<std::string> meaning_of(std::string_view line) const {
    if (line.empty()) return "";
    if (question_.kind == Question::Kind::YesOrNo) {
      const std::string word = fold_case(first_bytes(line, 16));
      return is_yes(word) || word == "n" || word == "no" ? std::optional(word) : std::nullopt;
    }
    // The list shows numbers and the prompt asks for one, so a number means its row even if an option is spelt so.
    const std::vector<std::string>& options = question_.options;
    if (const auto row = parse_whole<std::size_t>(line); row && *row >= 1 && *row <= options.size())
      return options[*row - 1];
    auto found = std::ranges::find(options, line);
    if (found == options.end()) found = std::ranges::find(options, fold_case(line), fold_case);
    return found != options.end() ? std::optional(*found) : std::nullopt;
  }

  Outside& terminal_;
  Question question_;
  std::string prompt_;
  std::unique_ptr<Job> line_;
};

}  // namespace

std::unique_ptr<Job> ask_on_terminal(Outside& terminal, Question question, Language language) {
  if (question.kind == Question::Kind::Text) return terminal.ask(question.text);
  return std::make_unique<TerminalQuestion>(terminal, std::move(question), language);
}

}  // namespace sindarin::face
