#include "tooling/face/helper_link.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <set>

#include "base/errand.hpp"
#include "base/failure.hpp"
#include "tooling/face/messages.hpp"

namespace sindarin::face {
namespace {

using namespace std::chrono_literals;

constexpr auto pause_between_deliveries = 100ms;

}  // namespace

// The threads share it, since a helper that is frozen keeps them waiting for longer than the run lasts.
class HelperLink::Mailbox : public std::enable_shared_from_this<Mailbox> {
 public:
  std::mutex mutex;
  std::condition_variable has_changed;
  Stop* news = nullptr;
  std::deque<Order> orders;
  ShowStatus status;
  bool is_status_due = false;
  bool is_urgent = false;  // The macro or its user is waiting for it.
  bool is_closing = false;
  bool is_all_sent = false;
  std::set<std::uint64_t> open_questions;
  std::set<std::uint64_t> withdrawn;
  std::map<std::uint64_t, Answer> answers;
  std::atomic<bool> has_failed = false;
  Message cause;

  void serve(const std::filesystem::path& program, const system::Variables& environment) {
    try {
      const std::shared_ptr<system::Companion> helper = system::start_companion(program, flag, environment);
      start_on_spare_thread([self = shared_from_this(), helper] { self->receive_all(*helper); });
      send_all(*helper);
    } catch (const Failure& failure) {
      fail(failure.message());
    }
    const std::scoped_lock lock(mutex);
    is_all_sent = true;
    has_changed.notify_all();
  }

 private:
  void fail(Message why) {
    const std::scoped_lock lock(mutex);
    if (has_failed) return;
    cause = std::move(why);
    has_failed = true;
    if (news != nullptr) news->ring();
  }

  void send_all(system::Companion& helper) {
    std::unique_lock lock(mutex);
    for (bool is_last = false; !is_last;) {
      has_changed.wait(lock, [this] { return !orders.empty() || is_status_due || is_closing; });
      std::deque<Order> due = std::exchange(orders, {});
      is_last = is_closing;
      is_urgent = false;
      const bool ends_run = !due.empty() && std::holds_alternative<Farewell>(due.back());
      if (std::exchange(is_status_due, false)) due.insert(due.end() - (ends_run ? 1 : 0), status);
      lock.unlock();
      std::string lines;
      for (const Order& order : due) lines += encode(order);
      if (!helper.send(lines)) return;
      lock.lock();
      has_changed.wait_for(lock, pause_between_deliveries, [this] { return is_closing || is_urgent; });
    }
  }

  void receive_all(system::Companion& helper) {
    std::string unread;
    for (std::string bytes; !(bytes = helper.receive()).empty();) {
      unread += bytes;
      for (std::size_t end = 0; (end = unread.find('\n')) != std::string::npos; unread.erase(0, end + 1)) {
        if (std::optional<Answer> answer = decode_answer(std::string_view(unread).substr(0, end)))
          file(*std::move(answer));
      }
    }
    fail(msg::face_helper_ended());
  }

  void file(Answer answer) {
    const std::scoped_lock lock(mutex);
    const std::uint64_t number = answer.number;
    open_questions.erase(number);
    if (withdrawn.erase(number) == 0) answers.emplace(number, std::move(answer));
    if (news != nullptr) news->ring();
  }
};

HelperLink::HelperLink(std::filesystem::path program, system::Variables environment, const Introduction& introduction,
                       Stop& news)
    : mailbox_(std::make_shared<Mailbox>()) {
  mailbox_->news = &news;
  mailbox_->orders.emplace_back(introduction);
  start_on_spare_thread([mailbox = mailbox_, program = std::move(program), environment = std::move(environment)] {
    mailbox->serve(program, environment);
  });
}

HelperLink::~HelperLink() {
  const std::scoped_lock lock(mailbox_->mutex);
  mailbox_->news = nullptr;
  mailbox_->is_closing = true;
  mailbox_->has_changed.notify_all();
}

void HelperLink::show_status(std::string_view text, Point corner) {
  const std::scoped_lock lock(mailbox_->mutex);
  mailbox_->status.text = text;
  mailbox_->status.corner = corner;
  if (!std::exchange(mailbox_->is_status_due, true)) mailbox_->has_changed.notify_all();
}

void HelperLink::send(Order order) {
  Mailbox& box = *mailbox_;
  const std::scoped_lock lock(box.mutex);
  if (const auto* ask = std::get_if<Ask>(&order)) {
    box.open_questions.insert(ask->number);
  } else if (const auto* withdrawal = std::get_if<Withdraw>(&order)) {
    const std::uint64_t number = withdrawal->number;
    const auto is_its_question = [number](const Order& other) {
      return std::holds_alternative<Ask>(other) && std::get<Ask>(other).number == number;
    };
    if (std::erase_if(box.orders, is_its_question) > 0) box.open_questions.erase(number);
    box.answers.erase(number);
    if (!box.open_questions.contains(number)) return;
    box.withdrawn.insert(number);
  }
  const bool is_urgent = !std::holds_alternative<Highlight>(order) && !std::holds_alternative<Notify>(order);
  box.is_urgent = box.is_urgent || is_urgent;
  if (box.orders.empty() || is_urgent) box.has_changed.notify_all();
  add_thinned(box.orders, std::move(order));
}

void HelperLink::finish(const Farewell& farewell) {
  std::unique_lock lock(mailbox_->mutex);
  mailbox_->orders.emplace_back(farewell);
  mailbox_->is_closing = true;
  mailbox_->has_changed.notify_all();
  // Only starting the helper can take any time: the pipe holds what it has yet to read.
  const auto give_up = std::chrono::steady_clock::now() + (farewell.was_stopped ? 100ms : 2000ms);
  while (!mailbox_->is_all_sent && std::chrono::steady_clock::now() < give_up &&
         mailbox_->news->requested() == farewell.was_stopped)
    mailbox_->has_changed.wait_for(lock, 5ms);
}

std::optional<Answer> HelperLink::take_answer(std::uint64_t number) {
  const std::scoped_lock lock(mailbox_->mutex);
  auto answer = mailbox_->answers.extract(number);
  return answer ? std::optional(std::move(answer.mapped())) : std::nullopt;
}

bool HelperLink::has_open_question() const {
  const std::scoped_lock lock(mailbox_->mutex);
  return !mailbox_->open_questions.empty() && !mailbox_->has_failed;
}

bool HelperLink::has_failed() const {
  return mailbox_->has_failed;
}

void HelperLink::throw_its_failure() const {
  const std::scoped_lock lock(mailbox_->mutex);
  throw FatalFailure(mailbox_->cause, msg::check_the_studio_opens());
}

}  // namespace sindarin::face
