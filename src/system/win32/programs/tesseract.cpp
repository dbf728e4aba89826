#include "system/win32/programs/tesseract.hpp"

#include <array>

#include "base/environment.hpp"
#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "system/messages.hpp"
#include "system/programs/tesseract.hpp"
#include "system/win32/files/open_file.hpp"
#include "system/win32/programs/messages.hpp"
#include "system/win32/programs/program_job.hpp"

namespace sindarin::win32 {
namespace {

// It stays in the system's cache, and goes with its last handle even if this process is killed.
Handle temporary_file(std::string_view bytes) {
  std::array<wchar_t, MAX_PATH + 1> folder{};
  std::array<wchar_t, MAX_PATH + 1> path{};
  if (GetTempPathW(folder.size(), folder.data()) == 0 || GetTempFileNameW(folder.data(), L"sdr", 0, path.data()) == 0)
    throw Failure(describe_error(GetLastError()));
  Handle file = own(CreateFileW(path.data(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS,
                                FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
  if (const DWORD error = file ? write_all(file.get(), bytes) : GetLastError()) fail_to_write(path.data(), error);
  SetFilePointer(file.get(), 0, nullptr, FILE_BEGIN);
  return file;
}

Message install_languages(const std::vector<std::string>& languages) {
  std::string files;
  for (const std::string& language : languages) add_to_list(files, language + ".traineddata");
  return msg::install_tesseract_data(files);
}

}  // namespace

std::optional<std::filesystem::path> find_tesseract() {
  if (auto found = find_program("tesseract.exe")) return found;
  if (auto found = find_program(environment_variable("ProgramFiles") + R"(\Tesseract-OCR\tesseract.exe)")) return found;
  return find_program(environment_variable("LOCALAPPDATA") + R"(\Programs\Tesseract-OCR\tesseract.exe)");
}

void Tesseract::require_installed() const {
  if (!find_tesseract()) throw Failure(msg::tesseract_missing(), msg::install_tesseract());
}

std::unique_ptr<Job> Tesseract::read_text(std::string_view pgm, bool is_one_line) {
  Invocation program{.words = system::tesseract_arguments(is_one_line)};
  program.words.insert(program.words.begin(), find_tesseract().value_or("tesseract").string());
  auto job = std::make_unique<ProgramJob>(program, temporary_file(pgm));
  const std::string& errors = job->errors();
  return system::with_every_language(std::move(job), errors, install_languages);
}

}  // namespace sindarin::win32

std::unique_ptr<sindarin::TextReader> sindarin::system::make_text_reader() {
  return std::make_unique<win32::Tesseract>();
}

sindarin::system::Finding sindarin::system::examine_text_reader() {
  win32::Tesseract reader;
  if (const auto path = win32::find_tesseract()) return try_tesseract(reader, path->string());
  return {Finding::Verdict::Limited, to_message("tesseract"), msg::not_installed("read_text"),
          msg::install_tesseract()};
}
