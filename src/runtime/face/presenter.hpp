#pragma once

#include <deque>

#include "runtime/face/face.hpp"
#include "runtime/input/hands.hpp"

namespace sindarin {

// The only way from a script to its face. It takes the script's coordinates, and writes the trace. With no face, as in
// a dry run or a test, that is all, and questions get the answers that were queued.
class Presenter {
 public:
  Presenter(Face* face, Timeline& timeline, Trace& trace, Attachment& attachment, Hands& hands);

  // These throw a Failure at a bad place.
  void show_status(std::string_view text, std::optional<Point> corner);
  void highlight(const Region& region);
  void highlight(Point point);
  void notify(std::string_view text);

  std::unique_ptr<Job> ask(Question question);
  void queue_answer(std::string_view text);
  // Then nothing that the script holds may be down, or it would repeat into the dialog.
  [[nodiscard]] bool has_dialog() const { return face_ != nullptr && face_->has_dialog(); }

  [[nodiscard]] bool has_failed() const { return face_ != nullptr && face_->has_failed(); }
  // As Face::keep_up.
  Duration keep_up() { return face_ != nullptr ? face_->keep_up() : Duration::max(); }

 private:
  Point origin();
  std::string take_queued_answer(const Question& question);

  Face* face_;
  Timeline& timeline_;
  Trace& trace_;
  Attachment& attachment_;
  Hands& hands_;
  Duration origin_fresh_until_ = Duration::min();
  std::deque<std::string> answers_;
  MemoryShare answers_share_;
};

}  // namespace sindarin
