#pragma once

#include "system/win32/programs/program.hpp"

namespace sindarin::win32 {

// Gives a program's output. Dropping it kills the program, and all that it has started.
class ProgramJob final : public Job {
 public:
  // It has nothing to read unless it is given `input`.
  explicit ProgramJob(const Invocation& program, Handle input = nullptr);
  ~ProgramJob() override;
  ProgramJob(const ProgramJob&) = delete;
  ProgramJob& operator=(const ProgramJob&) = delete;

  std::optional<std::string> poll() override;
  [[nodiscard]] const std::string& errors() const { return errors_.bytes; }

 private:
  struct Pipe {
    Pipe();
    void read_available();

    Handle reader;
    Handle writer;
    std::string bytes;
  };

  std::string name_;
  Pipe output_;
  Pipe errors_;
  Handle family_;
  Handle process_;
};

}  // namespace sindarin::win32
