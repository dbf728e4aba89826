#include "base/text/text.hpp"
#include "runtime/builtins/host.hpp"
#include "runtime/builtins/messages.hpp"
#include "runtime/sight/messages.hpp"

namespace sindarin {
namespace {

Stage& stage_for(const Host& host, std::string_view name) {
  if (host.services.desktop.stage == nullptr) throw Failure(msg::only_in_tests(in_quotes(name)));
  return *host.services.desktop.stage;
}

void paint(Host& host, const Region& region, Color color) {
  stage_for(host, "paint").paint(region.at(region.corner() + host.services.attachment.origin()), color);
}

void show(Host& host, const SharedImage& image, Point corner) {
  Stage& stage = stage_for(host, "show");
  if (image->pixels.empty()) throw Failure(msg::image_is_empty(), msg::load_an_image());
  if (corner == nowhere) throw Failure(msg::show_nowhere());
  stage.show(*image, corner + host.services.attachment.origin());
}

void fake_window(Host& host, native::Name title, const Region& region, std::optional<native::Name> program) {
  Stage& stage = stage_for(host, "fake_window");
  require_window_region(region);
  stage.open_window(std::string(title), std::string(program.value_or(native::Name{})), region,
                    !host.services.attachment.is_attached());
}

void user_key(Host& host, const Chord& keys, std::optional<std::int64_t> milliseconds) {
  stage_for(host, "user_key").play_user(keys, scale(milliseconds.value_or(50), std::chrono::milliseconds(1)));
}

void user_type(Host& host, native::Name text) {
  stage_for(host, "user_type").play_typing(text);
}

void user_answer(Host& host, native::Name text) {
  stage_for(host, "user_answer");
  host.services.presenter.queue_answer(text);
}

native::TextList sent(Host& host) {
  stage_for(host, "sent");
  if (!host.services.trace.remembers()) throw Failure(msg::sent_not_kept());
  return to_list(host.services.trace.events());
}

}  // namespace

void declare_test_builtins(const Declarations& declare) {
  declare.add<paint>({"paint", "region, colour", msg::help_paint, "paint([100, 30, 50, 20], [200, 30, 30])"});
  declare.add<show>({"show", "image, corner", msg::help_show, "show(capture([0, 0, 8, 8]), [600, 500])"});
  declare.add<fake_window>(
      {"fake_window", "title, region, program", msg::help_fake_window, R"(fake_window("Game", [100, 50, 800, 600]))"});
  declare.add<user_key>({"user_key", "keys, milliseconds", msg::help_user_key, "user_key('F5')"});
  declare.add<user_type>({"user_type", "text", msg::help_user_type, R"(user_type("btw "))"});
  declare.add<user_answer>({"user_answer", "text", msg::help_user_answer, R"(user_answer("yes"))"});
  declare.add<sent>({"sent", "", msg::help_sent, R"(count(sent(), "press left") = 0)"});
}

}  // namespace sindarin
