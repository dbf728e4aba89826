#include "desktop/wayland/data_control/keeper.hpp"

#include <algorithm>
#include <csignal>
#include <ranges>

#include "desktop/wayland/data_control/device.hpp"
#include "desktop/wayland/data_control/protocol.hpp"

namespace sindarin::wayland::data_control {
namespace {

using Words = posix::Channel::Words;
using Bytes = std::shared_ptr<const std::string>;
using Formats = std::vector<std::pair<std::string, Bytes>>;

// Clipboard managers keep no history of what has this.
constexpr std::string_view secrecy_format = "x-kde-passwordManagerHint";

Bytes to_bytes(std::string bytes) {
  return std::make_shared<const std::string>(std::move(bytes));
}

Formats formats_of_text(std::string text) {
  const Bytes bytes = to_bytes(std::move(text));
  Formats formats;
  for (const char* const name : text_formats) formats.emplace_back(name, bytes);
  return formats;
}

class Keeper {
 public:
  Words obey(Words words) {
    display_.sync();  // So that a copy which came first is known.
    if (words.at(0) == order::put) {
      saved_.reset();
      own(formats_of_text(std::move(words.at(1))));
    } else if (words[0] == order::lend) {
      lend(std::move(words));
    } else if (words[0] == order::end_loan) {
      end_loan();
    }
    const wire::Display::Lock lock = display_.lock();
    return {source_ ? "0" : "1", std::to_string(reads_), std::to_string(last_read_.time_since_epoch().count())};
  }

  void outlast_run() {
    obey({order::end_loan});
    std::signal(SIGTERM, SIG_DFL);
    while (!display_.is_met_within(std::chrono::hours(24), [this] { return !source_; })) {
    }
    // A paste that is under way gets some seconds to finish.
    for (int waits = 0; waits < 500 && transfers_.use_count() > 1; ++waits)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }

 private:
  bool is_owner() {
    const wire::Display::Lock lock = display_.lock();
    return static_cast<bool>(source_);
  }

  void lend(Words words) {
    // During a loan, what the run has saved is only the text that was lent.
    if (!saved_ || !is_owner()) {
      saved_.emplace();
      for (std::size_t at = 2; at + 1 < words.size(); at += 2)
        saved_->emplace_back(words[at], to_bytes(std::move(words[at + 1])));
    }
    Formats lent = formats_of_text(std::move(words.at(1)));
    lent.emplace_back(secrecy_format, to_bytes("secret"));
    own(lent);
  }

  void end_loan() {
    const std::optional<Formats> saved = std::exchange(saved_, std::nullopt);
    if (saved && is_owner()) own(*saved);
  }

  void own(const Formats& formats) {
    {
      const wire::Display::Lock lock = display_.lock();
      const auto names = std::views::keys(formats);
      formats_ = formats;
      reads_ = 0;
      if (formats.empty()) {
        device_.clear();
        source_ = {};
      } else {
        source_ = device_.own({names.begin(), names.end()}, [this](const wire::Event& event) { serve(event); });
      }
    }
    display_.sync();
  }

  void serve(const wire::Event& event) {
    if (event.name == "cancelled") {
      source_ = {};
      formats_.clear();
      return;
    }
    posix::Descriptor pipe(event.values[1].h);
    const auto format = std::ranges::find(formats_, std::string_view(event.values[0].s), &Formats::value_type::first);
    if (format == formats_.end()) return;
    if (format->first != secrecy_format) {
      ++reads_;
      last_read_ = std::chrono::steady_clock::now();
    }
    // A reader that is slow, or never reads, holds up no other.
    std::thread([pipe = std::move(pipe), bytes = format->second, under_way = transfers_] {
      fcntl(pipe.get(), F_SETFL, 0);
      posix::write_all(pipe, *bytes);
    }).detach();
  }

  Stop stop_;
  // The user's clipboard is worth waiting for a frozen compositor.
  wire::Patience patience_{stop_, "Wayland", std::chrono::hours(24)};
  wire::Display display_{patience_};
  wire::Seat seat_{display_};
  Device device_{display_, seat_};
  Formats formats_;
  std::optional<Formats> saved_;
  int reads_ = 0;
  std::chrono::steady_clock::time_point last_read_;
  Bytes transfers_ = to_bytes({});  // Each one that is under way holds a share.
  wire::Proxy source_;
};

}  // namespace

void be_keeper(const posix::Channel& run, posix::Descriptor /*handed*/) {
  Keeper keeper;
  [[maybe_unused]] const int frees_the_folder = chdir("/");
  while (std::optional<Words> words = run.receive()) {
    if (!run.send(keeper.obey(*std::move(words)))) break;
  }
  keeper.outlast_run();
}

}  // namespace sindarin::wayland::data_control
