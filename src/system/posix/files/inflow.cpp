#include "system/files/inflow.hpp"

#include <poll.h>

#include "base/files/messages.hpp"
#include "base/long_work.hpp"
#include "base/text/text.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::system {
namespace {

class PolledInflow final : public Inflow {
 public:
  PolledInflow(posix::Descriptor file, std::string name) : file_(std::move(file)), name_(std::move(name)) {}

  bool read_some(std::string& bytes) override {
    // A named pipe that has had no writer yet would read as ended.
    pollfd waiting{.fd = file_.get(), .events = POLLIN};
    if (poll(&waiting, 1, 4) <= 0) return true;
    std::array<char, 65536> buffer;  // NOLINT(*-member-init): read fills it.
    const ssize_t size = read(file_.get(), buffer.data(), buffer.size());
    if (const int error = errno; size < 0 && error != EAGAIN && error != EINTR)
      throw Failure(msg::cannot_read(in_quotes(name_), describe_system_error(error)));
    if (size > 0) append_long(bytes, {buffer.data(), static_cast<std::size_t>(size)});
    return size != 0;
  }

 private:
  posix::Descriptor file_;
  std::string name_;
};

}  // namespace

std::unique_ptr<Inflow> open_if_stream(const std::filesystem::path& path) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  if (!is_fifo(status) && !is_character_file(status)) return nullptr;
  posix::Descriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
  return file.is_open() ? std::make_unique<PolledInflow>(std::move(file), path.string()) : nullptr;
}

}  // namespace sindarin::system
