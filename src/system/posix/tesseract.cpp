#include "system/posix/tesseract.hpp"

#include <sys/mman.h>

#include "base/text/text.hpp"
#include "system/messages.hpp"
#include "system/posix/messages.hpp"
#include "system/programs.hpp"
#include "system/tesseract.hpp"

namespace sindarin::posix {
namespace {

Message install_languages(const std::vector<std::string>& languages) {
  std::string packages;
  for (const std::string& language : languages) add_to_list(packages, "tesseract-ocr-" + language, " ");
  return msg::install_package(packages);
}

}  // namespace

void Tesseract::require_installed() const {
  if (!find_program("tesseract")) throw Failure(msg::tesseract_missing(), msg::install_package(tesseract_packages));
}

std::unique_ptr<Job> Tesseract::read_text(std::string_view pgm, bool is_one_line) {
  const Descriptor picture(memfd_create("picture", MFD_CLOEXEC));
  if (!write_all(picture, pgm) || lseek(picture.get(), 0, SEEK_SET) != 0) throw Failure(describe_system_error(errno));

  Program program{.words = os::tesseract_arguments(is_one_line),
                  .environment = current_environment(),
                  .input_descriptor = picture.get()};
  program.words.insert(program.words.begin(), "tesseract");
  // Its threads cost more than they save on a small picture, and would take the game's cores.
  program.environment["OMP_THREAD_LIMIT"] = "1";
  auto job = std::make_unique<ProgramJob>(std::move(program), children_);
  const std::string& errors = job->errors();
  return os::with_every_language(std::move(job), errors, install_languages);
}

}  // namespace sindarin::posix

std::unique_ptr<sindarin::TextReader> sindarin::os::make_text_reader() {
  return std::make_unique<posix::Tesseract>();
}
