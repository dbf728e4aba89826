#include "base/limits.hpp"
#include "desktop/filter/key_filter.hpp"
#include "runtime/builtins/host.hpp"
#include "runtime/builtins/messages.hpp"

namespace sindarin {
namespace {

std::unique_ptr<Job> put_to_user(const Host& host, Question question) {
  host.services.desktop.user.if_listening([](KeyFilter& filter) { filter.let_keys_through(); });
  return host.services.presenter.ask(std::move(question));
}

class Confirmation final : public JobOf<bool> {
 public:
  explicit Confirmation(std::unique_ptr<Job> question) : question_(std::move(question)) {}

  std::optional<bool> poll() override {
    const std::optional<std::string> answer = question_->poll();
    return answer ? std::optional(is_yes(*answer)) : std::nullopt;
  }
  [[nodiscard]] bool has_the_keyboard() const override { return question_->has_the_keyboard(); }

 private:
  std::unique_ptr<Job> question_;
};

native::Later<std::string> ask(Host& host, native::Name prompt) {
  return host.await(put_to_user(host, {.text = std::string(prompt)}));
}

native::Later<bool> confirm(Host& host, native::Name question) {
  return host.await<bool>(std::make_unique<Confirmation>(
      put_to_user(host, {.kind = Question::Kind::YesOrNo, .text = std::string(question)})));
}

native::Later<std::string> choose(Host& host, native::Name question, const native::TextList& options) {
  const ListObject& list = options.shared.list();
  if (list.size == 0) throw Failure(msg::no_options());
  if (list.size > limits::options_in_question) throw Failure(msg::too_many_options(list.size));
  Question choice{.kind = Question::Kind::Choice, .text = std::string(question)};
  for (const Shared& option : std::span(list.objects(), list.size)) {
    choice.options.emplace_back(checked_name(option.text()));
    check_for_stop();
  }
  return host.await(put_to_user(host, std::move(choice)));
}

}  // namespace

void declare_question_builtins(const Declarations& declare) {
  declare.add<ask>({"ask", "prompt", msg::help_ask, R"(say ask("Which pet?") + " come")"});
  declare.add<confirm>({"confirm", "question", msg::help_confirm, R"(if confirm("Sell it all?") say "vendor sell")"});
  declare.add<choose>(
      {"choose", "question, options", msg::help_choose, R"(print choose("Which ore?", {"iron", "gold"}))"});
}

}  // namespace sindarin
