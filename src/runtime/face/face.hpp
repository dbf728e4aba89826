#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/attachment/attachment.hpp"
#include "system/programs/job.hpp"

namespace sindarin {

struct Question {
  enum class Kind : std::uint8_t { Text, YesOrNo, Choice };
  Kind kind = Kind::Text;
  std::string text;
  std::vector<std::string> options;
};

// Whether an answer to Kind::YesOrNo is a yes, in either language.
bool is_yes(std::string_view answer);

// What a real run shows its user, and asks. Places are on the screen. No call waits for the user or the desktop.
class Face {
 public:
  virtual ~Face() = default;

  // It is cheap enough for any loop.
  virtual void show_status(std::string_view text, std::optional<Point> corner) = 0;
  virtual void highlight(const Region& region) = 0;
  virtual void notify(std::string_view text) = 0;
  virtual void show_activity(Activity activity) = 0;
  // The job gives the text, "yes" or "no", or the option; an empty text if a choice is cancelled.
  virtual std::unique_ptr<Job> ask(Question question) = 0;
  // From a question until its dialog has gone and the keys are back where they were, also if it was given up.
  [[nodiscard]] virtual bool has_dialog() const = 0;

  // It is news for Clock::wait_for_news.
  [[nodiscard]] virtual bool has_failed() const = 0;
  // Throws a FatalFailure if it has failed. Gives the time by which it must be called again.
  virtual Duration keep_up() = 0;
};

}  // namespace sindarin
