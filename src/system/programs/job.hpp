#pragma once

#include <optional>
#include <string>

namespace sindarin {

// Something slow that ends in a text. Dropping it gives it up.
class Job {
 public:
  virtual ~Job() = default;
  // Never waits. Throws a Failure if it has failed.
  virtual std::optional<std::string> poll() = 0;
  // Then other tasks' input waits, since it would go into this job's dialog.
  [[nodiscard]] virtual bool has_the_keyboard() const { return false; }
};

class FinishedJob final : public Job {
 public:
  explicit FinishedJob(std::string text = "") : text_(std::move(text)) {}
  std::optional<std::string> poll() override { return std::move(text_); }

 private:
  std::string text_;
};

}  // namespace sindarin
