#pragma once

#include "base/errand.hpp"
#include "base/text/text_sink.hpp"
#include "system/programs/outside_with_files.hpp"

namespace sindarin::win32 {

class Win32Outside final : public system::OutsideWithFiles {
 public:
  explicit Win32Outside(TextSink& prompts) : prompts_(prompts) {}

  std::unique_ptr<Job> run(const Invocation& program) override;
  void launch(const Invocation& program) override;
  std::unique_ptr<Job> ask(std::string_view prompt) override;

 private:
  class AnswerJob;
  std::optional<std::string> poll_answer();

  TextSink& prompts_;
  std::string unread_input_;
  bool has_input_ended_ = false;
  std::future<std::string> reading_;
};

}  // namespace sindarin::win32
