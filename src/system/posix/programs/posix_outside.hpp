#pragma once

#include <functional>

#include "base/text/text_sink.hpp"
#include "system/posix/programs/program_job.hpp"
#include "system/programs/outside_with_files.hpp"

namespace sindarin::posix {

class PosixOutside final : public system::OutsideWithFiles {
 public:
  // A private desktop gives programs another environment, and starts those that are left running.
  struct Launcher {
    std::function<Environment()> environment = current_environment;
    std::function<void(const Program&)> start;
    Children::Guard* guard = nullptr;
  };

  PosixOutside(TextSink& prompts, Launcher launcher) : prompts_(prompts), launcher_(std::move(launcher)) {}

  std::unique_ptr<Job> run(const Invocation& program) override;
  void launch(const Invocation& program) override;
  std::unique_ptr<Job> ask(std::string_view prompt) override;

 private:
  [[nodiscard]] Program prepare(const Invocation& program) const;

  TextSink& prompts_;
  Launcher launcher_;
  std::string unread_input_;
  Children children_{launcher_.guard};
};

}  // namespace sindarin::posix
