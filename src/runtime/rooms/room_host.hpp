#pragma once

#include "runtime/storage/memory.hpp"
#include "runtime/timeline/timeline.hpp"
#include "runtime/timeline/trace.hpp"
#include "wired/engine/engine.hpp"

namespace sindarin {

// The room that a run has open, on the run's clock.
class RoomHost {
 public:
  struct Context {
    Library& library;
    Memory& memory;
    Timeline& timeline;
    Trace& trace;
    Random& random;
    TextSink* printed;  // May be null.
    std::function<void(const Diagnostic&)> report;
  };

  explicit RoomHost(Context context) : context_(std::move(context)) {}

  // In place of the one that is open. Throws a Failure.
  void open(const std::filesystem::path& path);
  // Brought up to the present. Throws a Failure if no room is open.
  wired::Engine& engine();
  // Runs what is due, and says when more will be.
  Duration catch_up();
  // Starts to commit what has changed.
  void save();

  // While the room explains itself, the box that it speaks of.
  [[nodiscard]] const std::optional<CodePlace>& place() const { return place_; }
  std::function<void(std::string_view antenna)> on_signal;

 private:
  wired::Listener make_listener();

  Context context_;
  std::unique_ptr<const wired::Room> room_;
  std::unique_ptr<wired::Engine> engine_;
  RoomStore* store_ = nullptr;
  Duration opened_{};
  std::optional<CodePlace> place_;
};

std::vector<Diagnostic> check_room_file(const std::filesystem::path& path, const std::string& text);

}  // namespace sindarin
