#pragma once

#include "system/posix/program_job.hpp"

namespace sindarin::posix {

inline constexpr std::string_view tesseract_packages = "tesseract-ocr tesseract-ocr-spa";

// Reads English and Spanish through the `tesseract` program. The picture never touches the disk.
class Tesseract final : public TextReader {
 public:
  void require_installed() const override;
  std::unique_ptr<Job> read_text(std::string_view pgm, bool is_one_line) override;

 private:
  Children children_;
};

}  // namespace sindarin::posix
