#include "system/posix/programs/posix_outside.hpp"

#include "system/programs/answers.hpp"

namespace sindarin::posix {
namespace {

class AnswerJob final : public Job {
 public:
  explicit AnswerJob(std::string& unread) : unread_(unread) {}

  std::optional<std::string> poll() override {
    const bool is_open = unread_.find('\n') != std::string::npos || read_available(STDIN_FILENO, unread_);
    return system::take_answer(unread_, !is_open);
  }

 private:
  std::string& unread_;
};

}  // namespace

Program PosixOutside::prepare(const Invocation& program) const {
  // A path is relative to the program's folder, so only starting it can tell.
  if (program.words.front().find('/') == std::string::npos) require_program(program.words.front());
  return {.words = program.words, .environment = launcher_.environment(), .folder = program.folder};
}

std::unique_ptr<Job> PosixOutside::run(const Invocation& program) {
  return std::make_unique<ProgramJob>(prepare(program), children_);
}

void PosixOutside::launch(const Invocation& program) {
  const Program prepared = prepare(program);
  if (launcher_.start) {
    launcher_.start(prepared);
  } else {
    children_.collect_later(children_.start(prepared));
  }
}

std::unique_ptr<Job> PosixOutside::ask(std::string_view prompt) {
  prompts_.write(system::prompt_text(prompt));
  return std::make_unique<AnswerJob>(unread_input_);
}

}  // namespace sindarin::posix
