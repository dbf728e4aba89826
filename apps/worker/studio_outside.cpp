#include "worker/studio_outside.hpp"

#include "base/text/text.hpp"
#include "worker/messages.hpp"

namespace sindarin::worker {

// One is on show at a time. The answer to one that was given up is thrown away.
class StudioOutside::Question final : public Job {
 public:
  Question(StudioOutside& outside, std::string prompt) : outside_(outside), prompt_(std::move(prompt)) {}
  ~Question() override {
    if (outside_.on_show_ == this) outside_.on_show_ = nullptr;
  }
  Question(const Question&) = delete;
  Question& operator=(const Question&) = delete;

  [[nodiscard]] bool has_the_keyboard() const override { return true; }
  std::optional<std::string> poll() override {
    if (!std::exchange(outside_.is_dialog_open_, true)) {
      outside_.on_show_ = this;
      outside_.link_.send(Asked{prompt_});
    }
    if (outside_.on_show_ != this && outside_.on_show_ != nullptr) return std::nullopt;
    const std::optional<Answer> answer = outside_.link_.take<Answer>();
    if (answer) outside_.is_dialog_open_ = false;
    if (!answer || std::exchange(outside_.on_show_, nullptr) != this) return std::nullopt;
    if (!answer->is_given) throw Failure(msg::ui_question_cancelled());
    return answer->text;
  }

 private:
  StudioOutside& outside_;
  std::string prompt_;
};

std::unique_ptr<Job> StudioOutside::ask(std::string_view prompt) {
  return std::make_unique<Question>(*this, clipped(prompt, 2000));
}

}  // namespace sindarin::worker
