#pragma once

#include "system/programs/text_reader.hpp"

namespace sindarin::win32 {

// On the PATH, or where its installer puts it.
std::optional<std::filesystem::path> find_tesseract();

class Tesseract final : public TextReader {
 public:
  void require_installed() const override;
  std::unique_ptr<Job> read_text(std::string_view pgm, bool is_one_line) override;
};

}  // namespace sindarin::win32
