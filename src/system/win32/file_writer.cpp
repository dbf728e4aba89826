#include "system/win32/file_writer.hpp"

#include <array>
#include <utility>

#include "base/files/messages.hpp"
#include "base/text/text.hpp"
#include "system/messages.hpp"
#include "system/win32/open_file.hpp"

namespace sindarin::win32 {

FileWriter::FileWriter(os::Stream stream, Mode mode, const ConsoleStop& stop)
    : Output(mode),
      file_(GetStdHandle(stream == os::Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE), [](HANDLE) {}),
      name_(msg::standard_output()),
      stop_(stop) {}

FileWriter::FileWriter(const std::string& path, Mode mode, const ConsoleStop& stop)
    : Output(mode),
      file_(open_file(path, GENERIC_WRITE, CREATE_ALWAYS)),
      name_(to_message(in_quotes(path))),
      stop_(stop) {}

void FileWriter::check(DWORD error) const {
  if (error != 0) throw FatalFailure(msg::cannot_write(name_, describe_error(error)));
}

// After a stop, or in haste, only for that long.
bool FileWriter::await_last_write(int patience_ms) {
  if (!last_write_) return true;
  const std::array<HANDLE, 2> events = {last_write_->done(), stop_.alarm()};
  bool may_wait = !is_in_haste();
  while (may_wait && WaitForMultipleObjects(events.size(), events.data(), FALSE, 4) == WAIT_TIMEOUT)
    may_wait = may_wait_on();
  if (!is_set(last_write_->done(), static_cast<DWORD>(patience_ms))) return false;
  check(std::exchange(last_write_, std::nullopt)->result());
  return true;
}

std::size_t FileWriter::put(std::string_view bytes, int patience_ms) {
  if (!await_last_write(patience_ms) || bytes.empty()) return 0;
  if (GetFileType(file_.get()) == FILE_TYPE_DISK) {
    check(write_all(file_.get(), bytes));
  } else {
    // A console takes whole characters.
    if (const std::size_t last = first_bytes(bytes, bytes.size() - 1).size(); !is_utf8(bytes.substr(last)) && last > 0)
      bytes = bytes.substr(0, last);
    last_write_.emplace([file = file_, copy = std::string(bytes)] { return write_all(file.get(), copy); });
    await_last_write(patience_ms);
  }
  return bytes.size();
}

}  // namespace sindarin::win32
