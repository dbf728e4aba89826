#include "runtime/face/presenter.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "language/types/messages.hpp"
#include "runtime/face/messages.hpp"

namespace sindarin {
namespace {

void require_place_to_show(Point point) {
  if (point == nowhere) throw NowhereFailure(msg::shown_at_nowhere(), msg::compare_with_nowhere());
}

// Gives way to the dialog's closing before the script types on.
class DialogJob final : public Job {
 public:
  DialogJob(std::unique_ptr<Job> job, const Face& face, Attachment& attachment)
      : job_(std::move(job)), face_(face), attachment_(attachment) {}
  ~DialogJob() override {
    attachment_.hold_input_until(Attachment::Hindrance::Dialog, [&face = face_] { return !face.has_dialog(); });
  }
  DialogJob(const DialogJob&) = delete;
  DialogJob& operator=(const DialogJob&) = delete;

  std::optional<std::string> poll() override { return job_->poll(); }
  [[nodiscard]] bool has_the_keyboard() const override { return true; }

 private:
  std::unique_ptr<Job> job_;
  const Face& face_;
  Attachment& attachment_;
};

}  // namespace

bool is_yes(std::string_view answer) {
  constexpr auto words = std::to_array<std::string_view>({"yes", "y", "si", "s"});
  return std::ranges::count(words, fold_case_and_accents(first_bytes(trim(answer), 16))) > 0;
}

Presenter::Presenter(Face* face, Timeline& timeline, Trace& trace, Attachment& attachment, Hands& hands)
    : face_(face), timeline_(timeline), trace_(trace), attachment_(attachment), hands_(hands) {
  if (face == nullptr) return;
  attachment.observe([face](Activity activity) { face->show_activity(activity); });
  attachment.mind_dialogs([face] { return face->has_dialog(); });
}

// Asking where the window is would cost a loop more than all the rest of a `status`.
Point Presenter::origin() {
  if (!attachment_.is_attached()) return {};
  const Duration now = timeline_.now();
  if (face_ != nullptr && now < origin_fresh_until_ && attachment_.known_origin() != Point{})
    return attachment_.known_origin();
  origin_fresh_until_ = now + std::chrono::milliseconds(20);
  return attachment_.origin();
}

void Presenter::show_status(std::string_view text, std::optional<Point> corner) {
  if (corner) {
    require_place_to_show(*corner);
    corner = *corner + origin();
  }
  if (face_ != nullptr) face_->show_status(text, corner);
  if (trace_.is_wanted()) trace_.text_event(timeline_.elapsed(), "status", text);
}

void Presenter::highlight(const Region& region) {
  require_place_to_show(region.corner());
  if (region.empty()) throw Failure(msg::frame_is_empty(to_text(region)));
  const Region place = region.at(region.corner() + origin());
  if (face_ != nullptr) face_->highlight(place);
  if (!trace_.is_wanted()) return;
  std::string numbers;
  for (const std::int64_t number : {place.x, place.y, place.width, place.height})
    add_to_list(numbers, std::to_string(number), " ");
  trace_.event(timeline_.elapsed(), "highlight", numbers);
}

void Presenter::highlight(Point point) {
  highlight(Region{.width = 1, .height = 1}.at(point));
}

void Presenter::notify(std::string_view text) {
  if (face_ != nullptr) face_->notify(text);
  trace_.text_event(timeline_.elapsed(), "notify", text);
}

void Presenter::queue_answer(std::string_view text) {
  answers_share_.add(sizeof(std::string) + text.size());
  answers_.emplace_back(text);
}

std::string Presenter::take_queued_answer(const Question& question) {
  if (answers_.empty()) return {};
  std::string answer = std::move(answers_.front());
  answers_.pop_front();
  if (question.kind == Question::Kind::Choice && !answer.empty() && std::ranges::count(question.options, answer) == 0)
    throw Failure(msg::answer_is_no_option(in_quotes(answer)));
  return answer;
}

std::unique_ptr<Job> Presenter::ask(Question question) {
  const std::array events = {"ask", "confirm", "choose"};
  trace_.text_event(timeline_.elapsed(), events.at(static_cast<std::size_t>(question.kind)), question.text);
  if (face_ == nullptr) return std::make_unique<FinishedJob>(take_queued_answer(question));
  std::unique_ptr<Job> job = face_->ask(std::move(question));
  if (!job->has_the_keyboard()) return job;
  hands_.let_go();
  return std::make_unique<DialogJob>(std::move(job), *face_, attachment_);
}

}  // namespace sindarin
