#pragma once

#include <memory>
#include <string_view>

#include "system/programs/finding.hpp"
#include "system/programs/job.hpp"

namespace sindarin {

// Reads the text in a picture.
class TextReader {
 public:
  virtual ~TextReader() = default;
  // Throws a Failure if it cannot work.
  virtual void require_installed() const = 0;
  // `pgm` is the bytes of a picture file, dark on white.
  virtual std::unique_ptr<Job> read_text(std::string_view pgm, bool is_one_line) = 0;
};

namespace system {

// Reads English and Spanish through the `tesseract` program.
std::unique_ptr<TextReader> make_text_reader();
// Whether that program is there, and works.
Finding examine_text_reader();

}  // namespace system

}  // namespace sindarin
