#pragma once

#include <map>
#include <optional>

#include "desktop/overlays.hpp"
#include "desktop/win32/screen/gdi_screen.hpp"

namespace sindarin::win32 {

// From version 2004, Windows 10 can leave a window out of every picture of the screen. Under Wine and before that,
// overlays make way for reads, by the OverlayBoard.
class Win32Overlays final : public Overlays {
 public:
  explicit Win32Overlays(GdiScreen& screen) : screen_(screen) {}

  void adopt(WindowId window) override;
  bool claim(WindowId window, const Region& place, Duration calm) override;
  void release(WindowId window) override;
  std::vector<Region> claims_of_others() override;
  Duration keep_up() override;

 private:
  // A place stays on the board until what is under it has been drawn again.
  struct Left {
    std::size_t slot;
    Region place;
    Duration since;
    Image looks;  // At the last look.
    std::optional<Duration> first_change;
  };
  struct Claim {
    std::size_t slot;
    Region place;
  };

  Image look_at(const Region& place);
  bool is_drawn_again(Left& left);
  void free_slot(std::size_t slot);

  GdiScreen& screen_;
  OverlayBoard board_;
  std::map<HWND, bool> shows_in_reads_;
  std::map<HWND, Claim> claims_;
  std::vector<Left> left_;
  Duration next_raise_{};
};

}  // namespace sindarin::win32
