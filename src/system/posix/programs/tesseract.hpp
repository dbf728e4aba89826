#pragma once

#include "system/posix/programs/program_job.hpp"
#include "system/programs/text_reader.hpp"

namespace sindarin::posix {

// Reads English and Spanish through the `tesseract` program. The picture never touches the disk.
class Tesseract final : public TextReader {
 public:
  void require_installed() const override;
  std::unique_ptr<Job> read_text(std::string_view pgm, bool is_one_line) override;

 private:
  Children children_;
};

}  // namespace sindarin::posix
