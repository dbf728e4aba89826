#include "desktop/wayland/parts/overlay_board.hpp"

#include <sys/file.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <thread>

#include "base/environment.hpp"
#include "base/text/text.hpp"
#include "desktop/wayland/ports/messages.hpp"
#include "system/posix/shared_file.hpp"

namespace sindarin::wayland {
namespace {

using namespace std::chrono_literals;
using Time = std::chrono::steady_clock::time_point;

// From asking for the pixels until they have come.
constexpr auto longest_read = 200ms;
// From being hidden until no picture of the screen has it.
constexpr auto time_to_vanish = 400ms;

bool touches(const Box& one, const Box& other) {
  return one.x < other.x + other.width && other.x < one.x + one.width && one.y < other.y + other.height &&
         other.y < one.y + one.height;
}

}  // namespace

struct OverlayBoard::PostedOverlay {
  pid_t process;
  WindowId window;
  Box place;
  Time until;  // The end of time while it is claimed.

  [[nodiscard]] bool shows(Time now) const { return until > now && kill(process, 0) == 0; }
};

struct OverlayBoard::PostedRead {
  Box place;
  Time until;
};

struct OverlayBoard::Page {
  std::array<PostedOverlay, 512> overlays;
  std::array<PostedRead, 64> reads;
};

Box OverlayBoard::fraction_of(const Box& part, const Box& whole) {
  return {(part.x - whole.x) / whole.width, (part.y - whole.y) / whole.height, part.width / whole.width,
          part.height / whole.height};
}

void OverlayBoard::use(const std::function<void(Page&)>& visit) {
  if (!page_) {
    const std::string folder = environment_variable("XDG_RUNTIME_DIR");
    const std::string path = folder + "/sindarin-overlays";
    file_ = posix::open_shared_file(path, folder);
    void* const memory = file_.is_open() && ftruncate(file_.get(), sizeof(Page)) == 0
                             ? mmap(nullptr, sizeof(Page), PROT_READ | PROT_WRITE, MAP_SHARED, file_.get(), 0)
                             : MAP_FAILED;
    if (memory == MAP_FAILED) throw Failure(msg::file_unusable(in_quotes(path), describe_system_error(errno)));
    page_.reset(static_cast<Page*>(memory), [](Page* page) { munmap(page, sizeof(Page)); });
  }
  // A process that is frozen in its turn must not hold up a stop.
  for (int tries = 0; flock(file_.get(), LOCK_EX | LOCK_NB) != 0 && tries < 500; ++tries)
    std::this_thread::sleep_for(200us);
  visit(*page_);
  flock(file_.get(), LOCK_UN);
}

bool OverlayBoard::post_read(const Box& place) {
  bool is_clear = true;
  use([&](Page& page) {
    const Time now = std::chrono::steady_clock::now();
    auto* read = std::ranges::find(page.reads, place, &PostedRead::place);
    if (read == page.reads.end()) read = std::ranges::min_element(page.reads, {}, &PostedRead::until);
    *read = {.place = place, .until = now + longest_read};
    is_clear = std::ranges::none_of(
        page.overlays, [&](const PostedOverlay& each) { return touches(each.place, place) && each.shows(now); });
  });
  return is_clear;
}

bool OverlayBoard::is_overlay(WindowId window) {
  bool is_posted = false;
  use([&, now = std::chrono::steady_clock::now()](const Page& page) {
    is_posted = std::ranges::any_of(
        page.overlays, [&](const PostedOverlay& each) { return each.window == window && each.shows(now); });
  });
  return is_posted;
}

bool OverlayBoard::claim(WindowId window, const Box& place, Duration calm) {
  bool is_granted = false;
  use([&, now = std::chrono::steady_clock::now()](Page& page) {
    const auto is_in_the_way = [&](const PostedRead& read) {
      return read.until > now - calm && touches(read.place, place);
    };
    if (std::ranges::any_of(page.reads, is_in_the_way)) return;
    const auto is_its = [&](const PostedOverlay& each) { return each.process == getpid() && each.window == window; };
    auto* entry =
        std::ranges::find_if(page.overlays, [&](const auto& each) { return is_its(each) && each.place == place; });
    if (entry == page.overlays.end())
      entry = std::ranges::find_if(page.overlays, [&](const PostedOverlay& each) { return !each.shows(now); });
    if (entry == page.overlays.end()) return;
    for (PostedOverlay& each : page.overlays) {
      if (is_its(each)) each.until = std::min(each.until, now + time_to_vanish);
    }
    *entry = {.process = getpid(), .window = window, .place = place, .until = Time::max()};
    is_granted = true;
  });
  return is_granted;
}

void OverlayBoard::release(WindowId window) {
  use([window, gone = std::chrono::steady_clock::now() + time_to_vanish](Page& page) {
    for (PostedOverlay& each : page.overlays) {
      if (each.process == getpid() && each.window == window) each.until = std::min(each.until, gone);
    }
  });
}

}  // namespace sindarin::wayland
