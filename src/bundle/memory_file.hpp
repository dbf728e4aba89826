#pragma once

#include <minizip/unzip.h>

#include <string>
#include <string_view>

namespace sindarin::bundle {

// What minizip takes for a file. It must stay where it is while minizip has it open.
struct MemoryFile {
  std::string_view to_read;
  std::string written;
  std::size_t position = 0;

  zlib_filefunc64_def functions();
};

}  // namespace sindarin::bundle
