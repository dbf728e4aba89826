#include "worker/studio_outside.hpp"

#include "base/text/text.hpp"
#include "worker/messages.hpp"

namespace sindarin::worker {

// One is on show at a time. The answer to one that was given up is thrown away.
class StudioOutside::Question final : public Job {
 public:
  Question(StudioOutside& system, std::string prompt) : system_(system), prompt_(std::move(prompt)) {}
  ~Question() override {
    if (system_.on_show_ == this) system_.on_show_ = nullptr;
  }
  Question(const Question&) = delete;
  Question& operator=(const Question&) = delete;

  [[nodiscard]] bool has_the_keyboard() const override { return true; }
  std::optional<std::string> poll() override {
    if (!std::exchange(system_.is_dialog_open_, true)) {
      system_.on_show_ = this;
      system_.link_.send(Asked{prompt_});
    }
    if (system_.on_show_ != this && system_.on_show_ != nullptr) return std::nullopt;
    const std::optional<Answer> answer = system_.link_.take<Answer>();
    if (answer) system_.is_dialog_open_ = false;
    if (!answer || std::exchange(system_.on_show_, nullptr) != this) return std::nullopt;
    if (!answer->is_given) throw Failure(msg::ui_question_cancelled());
    return answer->text;
  }

 private:
  StudioOutside& system_;
  std::string prompt_;
};

std::unique_ptr<Job> StudioOutside::ask(std::string_view prompt) {
  return std::make_unique<Question>(*this, clipped(prompt, 2000));
}

}  // namespace sindarin::worker
