#pragma once

#include <functional>
#include <vector>

#include "system/posix/descriptor.hpp"
#include "system/posix/program.hpp"
#include "system/system.hpp"

namespace sindarin::posix {

// The programs that were started and not waited for.
class Children {
 public:
  // Is told of each process group that must not outlive this process, and of when that no longer holds.
  using Guard = std::function<void(pid_t group, bool must_end)>;

  Children() = default;
  explicit Children(Guard guard) : guard_(std::move(guard)) {}

  void guard(pid_t group, bool must_end) const {
    if (guard_) guard_(group, must_end);
  }
  // Throws a Failure. Also collects those that have ended.
  pid_t start(const Program& program);
  void collect_later(pid_t process) { uncollected_.push_back(process); }

 private:
  Guard guard_;
  std::vector<pid_t> uncollected_;
};

// Gives a program's output. Dropping it kills the program.
class ProgramJob final : public Job {
 public:
  ProgramJob(Program program, Children& children);
  ~ProgramJob() override;
  ProgramJob(const ProgramJob&) = delete;
  ProgramJob& operator=(const ProgramJob&) = delete;

  std::optional<std::string> poll() override;
  [[nodiscard]] const std::string& errors() const { return errors_; }

 private:
  std::string name_;
  Children& children_;
  Pipe output_pipe_;
  Pipe error_pipe_;
  pid_t process_ = 0;
  std::string output_;
  std::string errors_;
};

// Adds what has arrived, a few megabytes at most. False at the end of the stream.
bool read_available(int descriptor, std::string& bytes);

}  // namespace sindarin::posix
