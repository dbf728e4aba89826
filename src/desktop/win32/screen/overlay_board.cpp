#include "desktop/win32/screen/overlay_board.hpp"

#include <sddl.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "base/failure.hpp"
#include "desktop/win32/screen/messages.hpp"

namespace sindarin::win32 {

void OverlayBoard::use(const std::function<void(Page&)>& visit) {
  if (!page_) {
    // A macro that runs as an administrator shares it with those that do not.
    SECURITY_ATTRIBUTES access{.nLength = sizeof access};
    ConvertStringSecurityDescriptorToSecurityDescriptorW(L"D:(A;;GA;;;AU)", SDDL_REVISION_1,
                                                         &access.lpSecurityDescriptor, nullptr);
    turn_.reset(CreateMutexW(&access, FALSE, L"Sindarin overlays turn"));
    memory_.reset(
        CreateFileMappingW(INVALID_HANDLE_VALUE, &access, PAGE_READWRITE, 0, sizeof(Page), L"Sindarin overlays"));
    page_.reset(static_cast<Page*>(MapViewOfFile(memory_.get(), FILE_MAP_WRITE, 0, 0, sizeof(Page))));
    const DWORD error = GetLastError();
    LocalFree(access.lpSecurityDescriptor);
    if (!page_) throw Failure(msg::screen_refused(describe_error(error)));
  }
  // A process that is frozen in its turn must not hold up a stop.
  const DWORD turn = WaitForSingleObject(turn_.get(), 100);
  visit(*page_);
  if (turn == WAIT_OBJECT_0 || turn == WAIT_ABANDONED) ReleaseMutex(turn_.get());
}

bool OverlayBoard::begin_read(const Region& region) {
  bool is_clear = true;
  use([&](Page& page) {
    auto* read = std::ranges::find(page.reads, region, &Read::region);
    if (read == page.reads.end()) read = std::ranges::min_element(page.reads, {}, &Read::until);
    *read = {.region = region, .until = steady_now() + std::chrono::seconds(1)};
    reading_ = read;
    is_clear = std::ranges::none_of(page.overlays, [&region](const Overlay& overlay) {
      return overlay.shows_in_reads && !overlap(overlay.place, region).empty() && IsWindow(overlay.window) != 0;
    });
  });
  return is_clear;
}

void OverlayBoard::end_read() {
  if (reading_ != nullptr) std::atomic_ref(std::exchange(reading_, nullptr)->until).store(steady_now());
}

}  // namespace sindarin::win32
