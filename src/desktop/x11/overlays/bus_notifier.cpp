#include "desktop/x11/overlays/bus_notifier.hpp"

#include <algorithm>

namespace sindarin::x11 {
namespace {

posix::Bus::Method notifications(const char* method) {
  return {"org.freedesktop.Notifications", "/org/freedesktop/Notifications", "org.freedesktop.Notifications", method};
}

std::string without_markup(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    switch (byte) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      default: escaped += byte;
    }
  }
  return escaped;
}

}  // namespace

void BusNotifier::show(const std::string& title, const std::string& text) {
  title_ = title;
  text_ = text;
  step_ = Step::AskingWhatItCan;
  give_up_at_ = std::chrono::steady_clock::now() + std::chrono::seconds(3);
  if (!bus_) bus_ = posix::Bus::open_session();
  if (bus_) bus_->call(notifications("GetCapabilities"), {}, posix::Bus::Start::Service);
}

Notifier::State BusNotifier::poll() {
  if (step_ == Step::None) return State::Idle;
  const std::optional<posix::Bus::Answer> answer = bus_ ? bus_->poll() : posix::Bus::Answer{.is_error = true};
  if (!answer && std::chrono::steady_clock::now() < give_up_at_) return State::Busy;
  const Step answered = std::exchange(step_, Step::None);
  if (!answer || answer->is_error) return State::Refused;
  if (answered == Step::Showing) return State::Idle;

  // Some take the text for markup, and the others would show its escapes.
  const bool takes_markup = std::ranges::count(answer->values, "body-markup") > 0;
  constexpr std::uint32_t replaces_none = 0;
  constexpr std::int32_t usual_time = -1;
  bus_->call(notifications("Notify"),
             {"Sindarin", replaces_none, "sindarin-studio", title_, takes_markup ? without_markup(text_) : text_,
              posix::Bus::EmptyArray{"s"}, posix::Bus::EmptyArray{"{sv}"}, usual_time});
  step_ = Step::Showing;
  return State::Busy;
}

}  // namespace sindarin::x11
