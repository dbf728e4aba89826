#include "desktop/wayland/kwin/claims.hpp"

#include <thread>

#include "base/environment.hpp"
#include "base/text/text.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/wayland/kwin/messages.hpp"

namespace sindarin::wayland::kwin {
namespace {

constexpr QtKey byte_of_turn = 0;

// A length of 0 reaches to the end.
bool set_lock(int file, short type, QtKey byte, int length = 1) {
  struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = length};
  return fcntl(file, F_OFD_SETLK, &lock) == 0;
}

}  // namespace

std::string runtime_file(const std::string& name) {
  const std::string folder = environment_variable("XDG_RUNTIME_DIR");
  if (!folder.starts_with('/') || !is_utf8(folder)) throw DesktopUnavailable(msg::kwin_no_runtime_folder());
  return folder + "/" + name;
}

Claims::Turn::Turn(const Claims& claims, wire::Patience& patience) : file_(claims.descriptor()) {
  patience.insist_on([this](std::chrono::milliseconds /*time*/) {
    if (set_lock(file_, F_WRLCK, byte_of_turn)) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return false;
  });
}

Claims::Turn::~Turn() {
  set_lock(file_, F_UNLCK, byte_of_turn);
}

Claims::Claims() {
  const std::string path = runtime_file("sindarin-kwin-keys");
  const int file = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
  if (file < 0) throw DesktopUnavailable(msg::kwin_file_refused(in_quotes(path), describe_system_error(errno)));
  file_ = posix::Descriptor(file);
}

void Claims::add(QtKey key) const {
  if (!set_lock(file_.get(), F_RDLCK, key)) throw DesktopUnavailable(describe_system_error(errno));
}

void Claims::drop(QtKey key) const {
  set_lock(file_.get(), F_UNLCK, key);
}

void Claims::drop_all() const {
  set_lock(file_.get(), F_UNLCK, 0, 0);
}

bool Claims::has_another(QtKey key) const {
  struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = key, .l_len = 1};
  return fcntl(file_.get(), F_OFD_GETLK, &lock) != 0 || lock.l_type != F_UNLCK;
}

}  // namespace sindarin::wayland::kwin
