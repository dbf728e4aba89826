#pragma once

#include "runtime/storage/storage.hpp"
#include "runtime/timeline/timeline.hpp"
#include "runtime/timeline/trace.hpp"
#include "wired/engine/engine.hpp"

namespace sindarin {

// The room that a run has open, on the run's clock.
class RoomHost {
 public:
  struct Outlets {
    TextSink* printed;  // May be null.
    std::function<void(const Diagnostic&)> report;
  };

  RoomHost(Library& library, Storage& storage, Timeline& timeline, Trace& trace, Random& random, Outlets outlets)
      : library_(library),
        storage_(storage),
        timeline_(timeline),
        trace_(trace),
        random_(random),
        outlets_(std::move(outlets)) {}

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

  Library& library_;
  Storage& storage_;
  Timeline& timeline_;
  Trace& trace_;
  Random& random_;
  Outlets outlets_;
  std::unique_ptr<const wired::Room> room_;
  std::unique_ptr<wired::Engine> engine_;
  RoomStore* store_ = nullptr;
  Duration opened_{};
  std::optional<CodePlace> place_;
};

std::vector<Diagnostic> check_room_file(const std::filesystem::path& path, const std::string& text);

}  // namespace sindarin
