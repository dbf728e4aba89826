// Starting other programs.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "system/programs/outside.hpp"
#include "system/win32/api.hpp"

namespace sindarin::win32 {

// The file that running `name` would start: a bare name is sought on the PATH and then beside this program, and a path
// from `folder`.
std::optional<std::filesystem::path> find_program(const std::string& name, const std::filesystem::path& folder = {});

struct Pipe {
  Pipe();

  Handle reader;
  Handle writer;
};

// A job whose processes end when it is closed, however this process ends, and however soon.
Handle make_family();
// They may then outlive it.
void release_family(HANDLE family);

struct Program {
  Invocation invocation;
  DWORD creation_flags = 0;
  std::vector<HANDLE> inherited;  // It gets no others.
  bool takes_streams = false;     // The first three are then its input, output and errors.
  HANDLE job = nullptr;           // It is in this from the start.
  std::string shown_name;         // For its command line, in place of its path.
};

// Gives the process. Throws a Failure.
Handle start(Program program);

}  // namespace sindarin::win32
