#include "system/posix/programs/program_job.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <csignal>

#include "base/limits.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "system/messages.hpp"
#include "system/programs/program_failure.hpp"

namespace sindarin::posix {

bool read_available(int descriptor, std::string& bytes) {
  std::array<char, 65536> buffer;  // NOLINT(*-member-init): read fills it.
  pollfd waiting{.fd = descriptor, .events = POLLIN};
  for (int reads = 0; reads < 64 && poll(&waiting, 1, 0) > 0; ++reads) {
    const ssize_t size = read(descriptor, buffer.data(), buffer.size());
    if (size <= 0) return false;
    const Oversight whole(Heed::ByLettingGo);  // What has been read cannot be read again.
    append_long(bytes, {buffer.data(), static_cast<std::size_t>(size)});
  }
  if (bytes.size() > limits::string_bytes) throw Failure(msg::answer_too_long());
  return true;
}

pid_t Children::start(const Program& program) {
  std::erase_if(uncollected_, [](pid_t process) { return waitpid(process, nullptr, WNOHANG) != 0; });
  const pid_t process = spawn(program);
  if (process < 0) throw Failure(msg::cannot_start(in_quotes(program.words.front()), describe_system_error(-process)));
  return process;
}

pid_t Children::start_guarded(const Program& program) {
  if (guard_ != nullptr) guard_->get_ready();
  const pid_t process = start(program);
  if (guard_ != nullptr) guard_->set_program(process, true);
  return process;
}

ProgramJob::ProgramJob(Program program, Children& children) : name_(program.words.front()), children_(children) {
  fcntl(output_pipe_.reader.get(), F_SETPIPE_SZ, 1 << 20);
  program.output_descriptor = output_pipe_.writer.get();
  program.error_descriptor = error_pipe_.writer.get();
  process_ = children_.start_guarded(program);
  output_pipe_.writer.close();
  error_pipe_.writer.close();
}

ProgramJob::~ProgramJob() {
  if (process_ == 0) return;
  kill(-process_, SIGKILL);
  children_.stop_guarding(process_);
  children_.collect_later(process_);
}

std::optional<std::string> ProgramJob::poll() {
  int status = 0;
  const bool has_ended = waitpid(process_, &status, WNOHANG) == process_;
  if (has_ended) children_.stop_guarding(std::exchange(process_, 0));
  read_available(output_pipe_.reader.get(), output_);
  read_available(error_pipe_.reader.get(), errors_);
  system::keep_last_words(errors_);
  if (!has_ended) return std::nullopt;
  if (status == 0) return from_unknown_encoding(output_);
  system::fail_as_program(name_, exit_status_of(status), errors_);
}

}  // namespace sindarin::posix
