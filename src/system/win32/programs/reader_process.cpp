#include "system/win32/programs/reader_process.hpp"

#include <bit>
#include <cstdlib>

#include "base/text/text.hpp"
#include "system/files/program_file.hpp"
#include "system/reading/reader_process.hpp"
#include "system/reading/tesseract.hpp"
#include "system/win32/programs/messages.hpp"
#include "system/win32/programs/program.hpp"

namespace sindarin::win32 {
namespace {

constexpr std::string_view reader_flag = "--reader-on";

// On the pipe, a message follows its size.
bool send_message(HANDLE pipe, std::string_view message) {
  const auto size = static_cast<DWORD>(message.size());
  DWORD sent = 0;
  return WriteFile(pipe, &size, sizeof size, &sent, nullptr) != 0 &&
         WriteFile(pipe, message.data(), size, &sent, nullptr) != 0;
}

bool receive_bytes(HANDLE pipe, void* bytes, DWORD size) {
  for (DWORD done = 0, got = 0; done < size; done += got) {
    if (ReadFile(pipe, static_cast<char*>(bytes) + done, size - done, &got, nullptr) == 0) return false;
  }
  return true;
}

std::optional<std::string> receive_message(HANDLE pipe) {
  DWORD size = 0;
  if (!receive_bytes(pipe, &size, sizeof size)) return std::nullopt;
  std::string message(size, '\0');
  return receive_bytes(pipe, message.data(), size) ? std::optional(std::move(message)) : std::nullopt;
}

class StartedReader final : public system::ReaderProcess {
 public:
  StartedReader() {
    const auto word = [](const Handle& end) { return std::to_string(std::bit_cast<std::uintptr_t>(end.get())); };
    start({.invocation = {.words = {system::this_program_file().string(), std::string(reader_flag),
                                    word(questions_.reader), word(answers_.writer)}},
           .creation_flags = DETACHED_PROCESS,
           .inherited = {questions_.reader.get(), answers_.writer.get()},
           .job = family_.get(),
           .shown_name = "sdr-reader"});
    questions_.reader.reset();
    answers_.writer.reset();
  }

  std::optional<std::string> ask(std::string_view question) override {
    return send_message(questions_.writer.get(), question) ? receive_message(answers_.reader.get()) : std::nullopt;
  }
  void kill() override { TerminateJobObject(family_.get(), 1); }

 private:
  Pipe questions_;
  Pipe answers_;
  Handle family_ = make_family();
};

std::filesystem::path tesseract_folder() {
  return system::this_program_file().replace_filename("tesseract");
}

}  // namespace

void be_reader_process_if_asked(std::span<const std::string> arguments) {
  if (arguments.size() != 3 || arguments[0] != reader_flag) return;
  const auto pipe = [](const std::string& number) {
    return std::bit_cast<HANDLE>(std::strtoull(number.c_str(), nullptr, 10));
  };
  // A dialog or a debugger after a crash would keep the reading waiting.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG { return TerminateProcess(GetCurrentProcess(), 1); });

  HMODULE library = LoadLibraryW((tesseract_folder() / "tesseract.dll").c_str());
  const std::string data = (tesseract_folder() / "tessdata").string();
  system::Tesseract tesseract(
      [library](const char* function) {
        return library != nullptr ? reinterpret_cast<void*>(GetProcAddress(library, function)) : nullptr;
      },
      data.c_str());
  while (const std::optional<std::string> question = receive_message(pipe(arguments[1]))) {
    if (!send_message(pipe(arguments[2]), tesseract.answer(*question))) break;
  }
  TerminateProcess(GetCurrentProcess(), 0);
}

}  // namespace sindarin::win32

namespace sindarin::system {

std::unique_ptr<ReaderProcess> start_reader_process() {
  return std::make_unique<win32::StartedReader>();
}

Message how_to_install_tesseract() {
  return msg::install_again_for((win32::tesseract_folder() / "tesseract.dll").string());
}

Message how_to_install_languages(const std::vector<std::string>& languages) {
  std::string files;
  for (const std::string& language : languages)
    add_to_list(files, (win32::tesseract_folder() / "tessdata" / (language + ".traineddata")).string());
  return msg::install_again_for(files);
}

}  // namespace sindarin::system
