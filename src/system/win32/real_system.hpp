#pragma once

#include "base/text/text_sink.hpp"
#include "system/system_with_files.hpp"
#include "system/win32/errand.hpp"

namespace sindarin::win32 {

class RealSystem final : public os::SystemWithFiles {
 public:
  explicit RealSystem(TextSink& prompts) : prompts_(prompts) {}

  std::unique_ptr<Job> run(const Invocation& program) override;
  void launch(const Invocation& program) override;
  std::unique_ptr<Job> ask(std::string_view prompt) override;

 private:
  class AnswerJob;
  std::optional<std::string> poll_answer();

  TextSink& prompts_;
  std::string unread_input_;
  bool has_input_ended_ = false;
  std::optional<Errand<std::string>> reading_;
};

}  // namespace sindarin::win32
