#pragma once

#include <array>
#include <functional>

#include "base/values/geometry.hpp"
#include "system/win32/api.hpp"

namespace sindarin::win32 {

// Memory that all macros share, for where a read cannot leave out their labels and frames. A reader posts its region
// and waits until no overlay is there; an overlay keeps off what is posted.
class OverlayBoard {
 public:
  struct Overlay {
    HWND window = nullptr;  // A free place on the board, if it is no window.
    Region place;
    bool shows_in_reads = false;
  };
  struct Read {
    Region region;
    Duration until{};  // When it ended, or else when it will be taken to have.
  };
  struct Page {
    std::array<Overlay, 512> overlays;
    std::array<Read, 64> reads;
  };

  // No other process uses the page meanwhile. Throws a Failure.
  void use(const std::function<void(Page&)>& visit);

  // For a reader. True if no overlay is in the way.
  bool begin_read(const Region& region);
  void end_read();

 private:
  struct Unmap {
    void operator()(Page* page) const { UnmapViewOfFile(page); }
  };

  Handle memory_;
  Handle turn_;
  std::unique_ptr<Page, Unmap> page_;
  Read* reading_ = nullptr;
};

}  // namespace sindarin::win32
