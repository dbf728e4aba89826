#include "runtime/rooms/room_host.hpp"

#include "base/errand.hpp"
#include "base/text/text.hpp"
#include "runtime/rooms/messages.hpp"

namespace sindarin {

std::vector<Diagnostic> check_room_file(const std::filesystem::path& path, const std::string& text) {
  return on_joined_errand([&] { return wired::Room(path.string(), text).diagnostics(); });
}

wired::Listener RoomHost::make_listener() {
  wired::Listener listener{.signal = [this](std::string_view antenna) { on_signal(antenna); },
                           .warn = outlets_.report,
                           .check_for_stop =
                               [this, firings = 0U]() mutable {
                                 // An event is never cut short by a `within`, but the keys need not wait for it.
                                 const Oversight whole(Heed::ByLettingGo);
                                 if (++firings % 64 == 0) check_for_stop();
                                 timeline_.check_for_stop();
                               }};
  if (outlets_.printed != nullptr)
    listener.message = [this](std::optional<wired::Holder> /*user*/, std::string_view text) {
      outlets_.printed->write(std::string(text) + "\n");
    };
  if (!trace_.is_wanted()) return listener;
  listener.explain = [this](const wired::Explanation& line) {
    if (line.span.end != 0) place_ = {.source = &room_->source, .span = line.span};
    // What fell due during a command is written after that command's events, and a trace never goes back.
    trace_.event(timeline_.elapsed(), choice_for(line.event).name, line.subject.english);
    place_.reset();
  };
  return listener;
}

void RoomHost::open(const std::filesystem::path& path) {
  const std::string& text = library_.text_of(path);
  const Oversight loading(Heed::OnlyTheEnd);
  auto room = on_joined_errand([&] { return std::make_unique<const wired::Room>(path.string(), text); });
  if (!room->errors.empty())
    throw ScriptRejected(msg::room_has_errors(in_quotes(path.string())), room->errors.diagnostics(room->source));
  save();
  RoomStore* const store = storage_.store_of(*room);
  engine_ = std::make_unique<wired::Engine>(*room, store != nullptr ? store->load() : std::vector<wired::KeptValue>(),
                                            random_, make_listener());
  room_ = std::move(room);
  store_ = store;
  opened_ = timeline_.now();
  engine_->start();
}

wired::Engine& RoomHost::engine() {
  if (!engine_) throw Failure(msg::no_room_open(), msg::open_a_room());
  catch_up();
  return *engine_;
}

Duration RoomHost::catch_up() {
  if (!engine_) return Duration::max();
  engine_->advance_to(timeline_.now() - opened_);
  const std::optional<Duration> due = engine_->next_due();
  return due ? opened_ + *due : Duration::max();
}

void RoomHost::save() {
  const Oversight whole(Heed::ByLettingGo);
  if (store_ != nullptr) store_->save(engine_->state().take_changes());
}

}  // namespace sindarin
