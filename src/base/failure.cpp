#include "base/failure.hpp"

#include <cerrno>
#include <system_error>

#include "base/messages.hpp"

namespace sindarin {

Message describe_system_error(int error) {
  switch (error) {
    case ENOENT:
    case ENOTDIR: return msg::reason_missing();
    case EACCES:
    case EPERM: return msg::reason_forbidden();
    case EISDIR: return msg::reason_folder();
    case ENOSPC: return msg::reason_disk_full();
    case EFBIG: return msg::reason_size_limit();
    case EROFS: return msg::reason_read_only();
    case EPIPE: return msg::reason_reader_left();
    default: return to_message(std::generic_category().message(error));
  }
}

}  // namespace sindarin
