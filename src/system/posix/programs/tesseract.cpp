#include "system/posix/programs/tesseract.hpp"

#include <sys/mman.h>

#include "base/text/text.hpp"
#include "system/messages.hpp"
#include "system/posix/programs/messages.hpp"
#include "system/programs/tesseract.hpp"

namespace sindarin::posix {
namespace {

constexpr std::string_view tesseract_packages = "tesseract-ocr tesseract-ocr-spa";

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

  Program program{.words = system::tesseract_arguments(is_one_line),
                  .environment = current_environment(),
                  .input_descriptor = picture.get()};
  program.words.insert(program.words.begin(), "tesseract");
  // Its threads cost more than they save on a small picture, and would take the game's cores.
  program.environment["OMP_THREAD_LIMIT"] = "1";
  auto job = std::make_unique<ProgramJob>(std::move(program), children_);
  const std::string& errors = job->errors();
  return system::with_every_language(std::move(job), errors, install_languages);
}

}  // namespace sindarin::posix

std::unique_ptr<sindarin::TextReader> sindarin::system::make_text_reader() {
  return std::make_unique<posix::Tesseract>();
}

sindarin::system::Finding sindarin::system::examine_text_reader() {
  posix::Tesseract reader;
  if (const auto path = posix::find_program("tesseract")) return try_tesseract(reader, *path);
  return {Finding::Verdict::Limited, to_message("tesseract"), msg::not_installed("read_text"),
          msg::install_package(posix::tesseract_packages)};
}
