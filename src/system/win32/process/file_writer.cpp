#include "system/win32/process/file_writer.hpp"

#include "base/files/messages.hpp"
#include "base/text/text.hpp"
#include "system/messages.hpp"
#include "system/win32/files/open_file.hpp"

namespace sindarin::win32 {

FileWriter::FileWriter(system::Stream stream, Mode mode, const ConsoleStop& stop)
    : Output(mode),
      file_(GetStdHandle(stream == system::Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE), [](HANDLE) {}),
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

bool FileWriter::await_last_write(Patience patience) {
  if (!last_write_.valid()) return true;
  bool may_wait = patience.may_wait();
  while (may_wait && !stop_.requested() && !has_ended(last_write_, std::chrono::milliseconds(2)))
    may_wait = may_wait_on();
  if (!has_ended(last_write_, std::chrono::milliseconds(patience.last_ms))) return false;
  check(last_write_.get());
  return true;
}

std::size_t FileWriter::put(std::string_view bytes, Patience patience) {
  if (!await_last_write(patience) || bytes.empty()) return 0;
  if (GetFileType(file_.get()) == FILE_TYPE_DISK) {
    check(write_all(file_.get(), bytes));
  } else {
    // A console takes whole characters.
    if (const std::size_t last = first_bytes(bytes, bytes.size() - 1).size(); !is_utf8(bytes.substr(last)) && last > 0)
      bytes = bytes.substr(0, last);
    // Nothing can interrupt a write to a console in which the user is selecting text.
    last_write_ = start_errand([file = file_, copy = std::string(bytes)] { return write_all(file.get(), copy); });
    await_last_write(patience);
  }
  return bytes.size();
}

}  // namespace sindarin::win32
