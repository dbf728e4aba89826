#include "tooling/face/live_face.hpp"

#include "base/text/text.hpp"
#include "tooling/face/messages.hpp"
#include "tooling/face/terminal_question.hpp"

namespace sindarin::face {
namespace {

// More than a label, a notification or a dialog has room for.
constexpr std::size_t longest_status = 500;
constexpr std::size_t longest_notification = 1000;
constexpr std::size_t longest_question = 4000;
constexpr std::size_t longest_option = 300;

class DialogQuestion final : public Job {
 public:
  DialogQuestion(HelperLink& link, std::uint64_t number, Question question)
      : link_(link), number_(number), question_(std::move(question)) {
    Question shown{.kind = question_.kind, .text = clipped(question_.text, longest_question)};
    for (const std::string& option : question_.options) shown.options.push_back(clipped(option, longest_option));
    link_.send(Ask{.number = number_, .question = std::move(shown)});
  }
  ~DialogQuestion() override { link_.send(Withdraw{number_}); }
  DialogQuestion(const DialogQuestion&) = delete;
  DialogQuestion& operator=(const DialogQuestion&) = delete;

  [[nodiscard]] bool has_the_keyboard() const override { return true; }

  std::optional<std::string> poll() override {
    const std::optional<Answer> answer = link_.take_answer(number_);
    if (!answer && link_.has_failed()) link_.throw_its_failure();
    if (!answer) return std::nullopt;
    switch (question_.kind) {
      case Question::Kind::YesOrNo: return answer->is_given ? "yes" : "no";
      case Question::Kind::Choice: return answer->is_given ? question_.options.at(answer->option) : "";
      case Question::Kind::Text: break;
    }
    if (!answer->is_given) throw Failure(msg::question_cancelled());
    return answer->text;
  }

 private:
  HelperLink& link_;
  std::uint64_t number_;
  Question question_;
};

}  // namespace

std::string name_of_macro(const std::string& file) {
  return clipped(std::filesystem::path(file).stem().string(), 80);
}

LiveFace::LiveFace(RunDesktop& desktop, TextSink& errors, Wishes wishes)
    : real_(desktop),
      desktop_(desktop.get()),
      errors_(errors),
      wishes_(std::move(wishes)),
      statuses_([this](const std::string& text) {
        if (wishes_.on_status) {
          wishes_.on_status(text);
        } else if (!text.empty()) {
          write_line(text);
        }
      }),
      notifications_([this](const std::string& text) { write_line(text); }) {}

void LiveFace::write_line(const std::string& text) const {
  errors_.write(printable(text) + "\n");
}

HelperLink* LiveFace::link(Where where) {
  if (!helper_) {
    helper_ = wishes_.find_helper();
    if (std::error_code ignored; !is_regular_file(*helper_, ignored)) helper_->clear();
    private_environment_ = real_.private_environment();
  }
  if (helper_->empty() || !real_.has_users_display()) return nullptr;
  if (where == Where::Users || private_environment_.empty()) {
    if (!users_)
      users_ = std::make_unique<HelperLink>(*helper_, system::Variables{}, wishes_.introduction, desktop_.stop);
    return users_.get();
  }
  if (!private_) {
    Introduction unlabelled = wishes_.introduction;
    unlabelled.shows_label = false;
    private_ = std::make_unique<HelperLink>(*helper_, private_environment_, unlabelled, desktop_.stop);
  }
  return private_.get();
}

void LiveFace::show_status(std::string_view text, std::optional<Point> corner) {
  text = first_bytes(text, longest_status);
  const Point place = corner.value_or(nowhere);
  if (text == status_ && (place == status_corner_ || text.empty())) return;
  status_ = text;
  status_corner_ = place;
  // A point is one of the desktop that the macro works on.
  HelperLink* const shown_by = link(corner ? Where::Private : Where::Users);
  if (status_link_ != nullptr && status_link_ != shown_by) status_link_->show_status("", nowhere);
  status_link_ = shown_by;
  if (shown_by != nullptr) shown_by->show_status(text, place);
  if (shown_by == nullptr || wishes_.on_status) statuses_.add(text, desktop_.clock.now());
}

void LiveFace::highlight(const Region& region) {
  if (HelperLink* const shown_by = link(Where::Private)) shown_by->send(Highlight{region});
}

void LiveFace::notify(std::string_view text) {
  std::string shown = clipped(text, longest_notification);
  if (HelperLink* const shown_by = link(Where::Users)) {
    shown_by->send(Notify{std::move(shown)});
  } else {
    notifications_.add(shown, desktop_.clock.now());
  }
}

void LiveFace::show_activity(Activity activity) {
  if (std::exchange(activity_, activity) == activity) return;
  if (wishes_.on_activity) wishes_.on_activity(activity);
  HelperLink* const shown_by = activity == Activity::Paused ? link(Where::Users) : users_.get();
  if (shown_by != nullptr) shown_by->send(ShowActivity{.activity = activity});
}

void LiveFace::count_down(int seconds_left) {
  HelperLink* const shown_by = wishes_.introduction.shows_label ? link(Where::Users) : nullptr;
  if (shown_by != nullptr) shown_by->send(ShowActivity{.seconds_to_start = seconds_left});
}

std::unique_ptr<Job> LiveFace::ask(Question question) {
  const bool is_typed =
      question.kind == Question::Kind::Text && wishes_.types_on_terminal && wishes_.types_on_terminal();
  HelperLink* const shown_by = is_typed ? nullptr : link(Where::Users);
  if (shown_by != nullptr) return std::make_unique<DialogQuestion>(*shown_by, ++questions_asked_, std::move(question));
  if (!wishes_.types_on_terminal) throw Failure(msg::nowhere_to_ask(), msg::check_the_studio_opens());
  statuses_.flush();
  return ask_on_terminal(desktop_.outside, std::move(question), wishes_.introduction.language);
}

bool LiveFace::has_failed() const {
  return (users_ && users_->has_failed()) || (private_ && private_->has_failed());
}

Duration LiveFace::keep_up() {
  if (!helper_) return Duration::max();
  if (has_failed()) {
    // It also ends when the desktop does, and that is the better thing to tell.
    desktop_.clock.sleep_until(desktop_.clock.now() + std::chrono::milliseconds(20));
    if (desktop_.stop.requested()) throw Interrupted{};
    (users_ && users_->has_failed() ? users_ : private_)->throw_its_failure();
  }
  const Duration now = desktop_.clock.now();
  return std::min(statuses_.keep_up(now), notifications_.keep_up(now));
}

void LiveFace::finish(const Message& error) {
  const Farewell farewell{.was_stopped = desktop_.stop.requested(),
                          .error = clipped(error.in(wishes_.introduction.language), longest_status)};
  for (HelperLink* const each : {users_.get(), private_.get()}) {
    if (each != nullptr) each->finish(farewell);
  }
  statuses_.flush();
  notifications_.flush();
}

}  // namespace sindarin::face
