#include "desktop/wayland/data_control/copier.hpp"

#include <algorithm>

#include "desktop/messages.hpp"
#include "desktop/watched_clipboard.hpp"
#include "desktop/wayland/data_control/protocol.hpp"
#include "system/posix/programs/program_job.hpp"

namespace sindarin::wayland::data_control {
namespace {

// X11 programs list these among their formats, though they are orders or questions.
bool holds_no_data(std::string_view format) {
  constexpr auto names = std::to_array<std::string_view>(
      {"TARGETS", "MULTIPLE", "TIMESTAMP", "SAVE_TARGETS", "DELETE", "INSERT_SELECTION", "INSERT_PROPERTY"});
  return std::ranges::count(names, format) > 0;
}

std::vector<std::string> best_for_text(const std::vector<std::string>& offered) {
  std::vector<std::string> known(text_formats.begin(), text_formats.end());
  known.insert(known.end(), {"STRING", "TEXT"});
  const auto best = std::ranges::find_first_of(known, offered);
  return best == known.end() ? std::vector<std::string>() : std::vector{*best};
}

}  // namespace

Copier::Copier(Device& device, Wanted wanted) : device_(device), wanted_(wanted) {
  start();
}

void Copier::start() {
  offer_ = device_.offer();
  formats_.clear();
  pipe_.close();
  contents_.clear();
  total_ = 0;
  if (!offer_) return;
  for (const std::string& format : wanted_ == Wanted::Text ? best_for_text(offer_->formats) : offer_->formats) {
    if (!holds_no_data(format) && std::ranges::count(formats_, format) == 0) formats_.insert(formats_.begin(), format);
  }
}

bool Copier::is_format_complete() {
  constexpr std::chrono::seconds patience(5);
  const auto now = std::chrono::steady_clock::now();
  if (!pipe_.is_open()) {
    pipe_ = device_.ask(*offer_, formats_.back());
    contents_.insert(contents_.end(), {formats_.back(), ""});
    last_news_ = now;
  }
  const std::size_t before = contents_.back().size();
  const bool goes_on = posix::read_available(pipe_.get(), contents_.back());
  total_ += contents_.back().size() - before;
  if (total_ > WatchedClipboard::most_bytes_saved) throw Failure(msg::clipboard_too_large());
  if (contents_.back().size() > before) last_news_ = now;
  if (goes_on && now - last_news_ > patience) throw Failure(msg::clipboard_silent());
  return !goes_on;
}

std::optional<Copier::Contents> Copier::poll() {
  if (device_.offer() != offer_) start();
  while (!formats_.empty()) {
    if (!is_format_complete()) return std::nullopt;
    pipe_.close();
    formats_.pop_back();
  }
  return std::move(contents_);
}

}  // namespace sindarin::wayland::data_control
