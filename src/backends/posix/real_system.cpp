#include "backends/posix/real_system.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "backends/posix/descriptor.hpp"
#include "backends/posix/files.hpp"
#include "base/catalogue/system.hpp"
#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace sindarin::posix {
namespace {

// Adds what has arrived, a few megabytes at most. False at the end of the stream.
bool read_available(int descriptor, std::string& bytes) {
  std::array<char, 65536> buffer;  // NOLINT(*-member-init): read fills it.
  pollfd waiting{.fd = descriptor, .events = POLLIN};
  for (int reads = 0; reads < 64 && poll(&waiting, 1, 0) > 0; ++reads) {
    const ssize_t size = read(descriptor, buffer.data(), buffer.size());
    if (size <= 0) return false;
    bytes.append(buffer.data(), static_cast<std::size_t>(size));
  }
  if (bytes.size() > limits::string_bytes) throw Failure(msg::answer_too_long());
  return true;
}

pid_t spawn_or_fail(const Program& program) {
  const pid_t process = spawn(program);
  if (process < 0) throw Failure(msg::cannot_start(in_quotes(program.words.front()), describe_system_error(-process)));
  return process;
}

class ProgramJob final : public Job {
 public:
  ProgramJob(Program program, std::vector<pid_t>& uncollected)
      : name_(in_quotes(program.words.front())), uncollected_(uncollected) {
    fcntl(output_pipe_.reader.get(), F_SETPIPE_SZ, 1 << 20);
    program.output_descriptor = output_pipe_.writer.get();
    program.error_descriptor = error_pipe_.writer.get();
    process_ = spawn_or_fail(program);
    output_pipe_.writer.close();
    error_pipe_.writer.close();
  }
  ~ProgramJob() override {
    if (process_ == 0) return;
    kill(-process_, SIGKILL);
    uncollected_.push_back(process_);
  }
  ProgramJob(const ProgramJob&) = delete;
  ProgramJob& operator=(const ProgramJob&) = delete;

  std::optional<std::string> poll() override {
    int status = 0;
    const bool has_ended = waitpid(process_, &status, WNOHANG) == process_;
    if (has_ended) process_ = 0;
    read_available(output_pipe_.reader.get(), output_);
    read_available(error_pipe_.reader.get(), errors_);
    constexpr std::size_t errors_kept = 400;
    errors_.erase(0, errors_.size() - std::min(errors_.size(), errors_kept));
    if (!has_ended) return std::nullopt;
    if (status == 0) return from_unknown_encoding(output_);
    errors_.erase(errors_.find_last_not_of('\n') + 1);
    std::ranges::replace(errors_, '\n', ' ');
    throw Failure(msg::run_failed(name_, exit_status_of(status)),
                  errors_.empty() ? Message{} : msg::its_last_words(printable(errors_)));
  }

 private:
  std::string name_;
  std::vector<pid_t>& uncollected_;
  Pipe output_pipe_;
  Pipe error_pipe_;
  pid_t process_ = 0;
  std::string output_;
  std::string errors_;
};

class AnswerJob final : public Job {
 public:
  explicit AnswerJob(std::string& unread) : unread_(unread) {}

  std::optional<std::string> poll() override {
    const bool is_open = unread_.find('\n') != std::string::npos || read_available(STDIN_FILENO, unread_);
    const std::size_t end = unread_.find('\n');
    if (end == std::string::npos && is_open) return std::nullopt;
    if (unread_.empty()) throw Failure(msg::no_answer());
    std::string line = unread_.substr(0, end);
    unread_.erase(0, line.size() + 1);
    if (line.ends_with('\r')) line.pop_back();
    return from_unknown_encoding(line);
  }

 private:
  std::string& unread_;
};

}  // namespace

Program RealSystem::prepare(const Invocation& program) const {
  Program prepared{.words = program.words, .environment = launcher_.environment(), .folder = program.folder};
  const std::string& name = program.words.front();
  if (name.find('/') == std::string::npos && !find_program(name))
    throw Failure(msg::program_not_found(in_quotes(name)));
  return prepared;
}

std::unique_ptr<Job> RealSystem::run(const Invocation& program) {
  std::erase_if(uncollected_, [](pid_t process) { return waitpid(process, nullptr, WNOHANG) != 0; });
  return std::make_unique<ProgramJob>(prepare(program), uncollected_);
}

void RealSystem::launch(const Invocation& program) {
  std::erase_if(uncollected_, [](pid_t process) { return waitpid(process, nullptr, WNOHANG) != 0; });
  launcher_.start ? launcher_.start(prepare(program)) : uncollected_.push_back(spawn_or_fail(prepare(program)));
}

std::unique_ptr<Job> RealSystem::ask(std::string_view prompt) {
  prompts_.write(std::string(prompt) + (prompt.empty() || prompt.ends_with(' ') ? "" : " "));
  return std::make_unique<AnswerJob>(unread_input_);
}

void RealSystem::write_file(const std::filesystem::path& path, std::string_view text) {
  replace_file(path, text);
}

void RealSystem::append_line(const std::filesystem::path& path, std::string_view line) {
  append_line_to(path, line);
}

}  // namespace sindarin::posix
