#include "desktop/wayland/gnome/gnome_clipboard.hpp"

#include "base/limits.hpp"
#include "base/text/encoding.hpp"
#include "desktop/messages.hpp"
#include "desktop/watched_clipboard.hpp"

namespace sindarin::wayland::gnome {
namespace {

// An order that has to wait for the program that has the clipboard.
class ClipboardJob final : public Job {
 public:
  ClipboardJob(ExtensionLink& link, Json order, std::string_view bytes, Message too_large)
      : link_(link), ticket_(link.order(std::move(order), bytes)), too_large_(std::move(too_large)) {}
  ~ClipboardJob() override { link_.abandon(ticket_); }
  ClipboardJob(const ClipboardJob&) = delete;
  ClipboardJob& operator=(const ClipboardJob&) = delete;

  std::optional<std::string> poll() override {
    const std::optional<ExtensionLink::Answer> answer = link_.take(ticket_);
    if (!answer) return std::nullopt;
    if (!answer->error.empty()) throw Failure(answer->error == "large" ? too_large_ : msg::clipboard_silent());
    return from_unknown_encoding(answer->bytes);
  }

 private:
  ExtensionLink& link_;
  ExtensionLink::Ticket ticket_;
  Message too_large_;
};

}  // namespace

std::unique_ptr<Job> GnomeClipboard::read_text() {
  return std::make_unique<ClipboardJob>(link_, Json{{"do", "paste"}, {"mostBytes", limits::string_bytes}}, "",
                                        msg::answer_too_long());
}

bool GnomeClipboard::try_to_lend(std::string_view text) {
  if (!lending_)
    lending_ =
        std::make_unique<ClipboardJob>(link_, Json{{"do", "lend"}, {"mostBytes", WatchedClipboard::most_bytes_saved}},
                                       text, msg::clipboard_too_large());
  return is_lent_ = lending_->poll().has_value();
}

void GnomeClipboard::end_loan() {
  if (!std::exchange(lending_, nullptr)) return;
  const Json order = {{"do", "endLoan"}};
  if (std::exchange(is_lent_, false)) {
    link_.ask(order);
  } else {
    link_.abandon(link_.order(order));  // It may still be waiting for a program that has hung.
  }
}

// Both sides go by the same clock.
ClipboardPort::Use GnomeClipboard::use() {
  const Json offer = link_.ask({{"do", "use"}});
  return {.is_replaced = offer.value("isReplaced", true),
          .reads = offer.value("reads", 0),
          .last_read = std::chrono::steady_clock::time_point(
              std::chrono::microseconds(offer.value("lastRead", std::int64_t{})))};
}

}  // namespace sindarin::wayland::gnome
