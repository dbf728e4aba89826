#include "system/win32/programs/win32_outside.hpp"

#include <array>
#include <utility>

#include "base/limits.hpp"
#include "system/messages.hpp"
#include "system/programs/answers.hpp"
#include "system/win32/api.hpp"
#include "system/win32/programs/program_job.hpp"

namespace sindarin::win32 {
namespace {

// Waits for some. Empty at its end.
std::string read_standard_input() {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD size = 0;
  if (GetConsoleMode(input, &size) == 0) {
    std::string bytes(65'536, '\0');
    return ReadFile(input, bytes.data(), static_cast<DWORD>(bytes.size()), &size, nullptr) != 0 ? bytes.substr(0, size)
                                                                                                : "";
  }
  std::array<wchar_t, 8192> line{};
  // Ctrl-C cuts a read short, and is no end of the input.
  do {
    SetLastError(0);
    if (ReadConsoleW(input, line.data(), line.size(), &size, nullptr) == 0) size = 0;
  } while (size == 0 && GetLastError() == ERROR_OPERATION_ABORTED);
  constexpr wchar_t control_z = 26;
  return line[0] == control_z ? "" : narrow({line.data(), size});
}

}  // namespace

class Win32Outside::AnswerJob final : public Job {
 public:
  explicit AnswerJob(Win32Outside& outside) : outside_(outside) {}
  std::optional<std::string> poll() override { return outside_.poll_answer(); }

 private:
  Win32Outside& outside_;
};

std::optional<std::string> Win32Outside::poll_answer() {
  if (reading_.valid() && has_ended(reading_)) {
    const std::string bytes = reading_.get();
    has_input_ended_ = bytes.empty();
    unread_input_ += bytes;
    if (unread_input_.size() > limits::string_bytes) throw Failure(msg::answer_too_long());
  }
  std::optional<std::string> answer = system::take_answer(unread_input_, has_input_ended_);
  if (!answer && !reading_.valid()) reading_ = start_errand(read_standard_input);
  return answer;
}

std::unique_ptr<Job> Win32Outside::run(const Invocation& program) {
  return std::make_unique<ProgramJob>(program);
}

// If it wants a console it gets its own, which our Ctrl-C does not reach.
void Win32Outside::launch(const Invocation& program) {
  start({.invocation = program, .creation_flags = CREATE_NEW_CONSOLE});
}

std::unique_ptr<Job> Win32Outside::ask(std::string_view prompt) {
  prompts_.write(system::prompt_text(prompt));
  return std::make_unique<AnswerJob>(*this);
}

}  // namespace sindarin::win32
