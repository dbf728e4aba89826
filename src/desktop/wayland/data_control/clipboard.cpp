#include "desktop/wayland/data_control/clipboard.hpp"

#include <sys/wait.h>

#include "base/text/encoding.hpp"
#include "desktop/wayland/data_control/keeper.hpp"
#include "desktop/wayland/data_control/messages.hpp"

namespace sindarin::wayland::data_control {
namespace {

class TextJob final : public Job {
 public:
  explicit TextJob(Device& device) : copier_(device, Copier::Wanted::Text) {}

  std::optional<std::string> poll() override {
    const std::optional<Copier::Contents> contents = copier_.poll();
    if (!contents) return std::nullopt;
    return contents->empty() ? "" : from_unknown_encoding(contents->back());
  }

 private:
  Copier copier_;
};

}  // namespace

std::unique_ptr<Job> DataControlClipboard::read_text() {
  if (own_text_ && !use().is_replaced) return std::make_unique<FinishedJob>(*own_text_);
  display_.sync();
  return std::make_unique<TextJob>(device_);
}

void DataControlClipboard::put(std::string_view text) {
  own_text_.reset();
  tell_keeper({order::put, copy_long(text)});
  own_text_ = copy_long(text);
}

bool DataControlClipboard::try_to_lend(std::string_view text) {
  display_.sync();
  // One that has failed is not used again.
  Copier copier = saving_ ? *std::exchange(saving_, std::nullopt) : Copier(device_, Copier::Wanted::Everything);
  std::optional<Copier::Contents> words = copier.poll();
  if (!words) {
    saving_.emplace(std::move(copier));
    return false;
  }
  words->insert(words->begin(), {order::lend, copy_long(text)});
  own_text_.reset();
  tell_keeper(*words);
  return true;
}

void DataControlClipboard::end_loan() {
  saving_.reset();
  if (keeper_) tell_keeper({order::end_loan});
}

ClipboardPort::Use DataControlClipboard::use() {
  if (keeper_) tell_keeper({order::report});
  return use_;
}

void DataControlClipboard::tell_keeper(const posix::Channel::Words& order) {
  const auto step = [this](std::chrono::milliseconds time) { return take_answers(time); };
  if (!keeper_) keeper_ = posix::spawn_helper(keeper_name);
  // It reads nothing while it waits for the compositor, so a long order would block.
  if (order.size() > 1) {
    if (!keeper_->channel.send(std::array<std::string, 1>{order::report})) lose_keeper();
    ++unanswered_;
    display_.patience().insist_on(step);
  }
  if (!keeper_->channel.send(order)) lose_keeper();
  ++unanswered_;
  display_.patience().hope_for(step);
}

bool DataControlClipboard::take_answers(std::chrono::milliseconds time) {
  if (!wire::is_readable_within(keeper_->channel.descriptor(), time)) return false;
  const std::optional<posix::Channel::Words> answer = keeper_->channel.receive();
  if (!answer) lose_keeper();
  using Time = std::chrono::steady_clock::time_point;
  use_ = {.is_replaced = answer->at(0) == "1",
          .reads = std::stoi(answer->at(1)),
          .last_read = Time(Time::duration(std::stoll(answer->at(2))))};
  return --unanswered_ == 0;
}

void DataControlClipboard::lose_keeper() {
  waitpid(keeper_->process, nullptr, WNOHANG);
  keeper_.reset();
  unanswered_ = 0;
  use_ = {.is_replaced = true};
  display_.sync();  // If the compositor has taken it along, that is what to say.
  throw Failure(msg::clipboard_keeper_gone(keeper_name));
}

}  // namespace sindarin::wayland::data_control
