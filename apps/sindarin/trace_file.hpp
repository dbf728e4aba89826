#pragma once

#include "desktop/computer.hpp"
#include "language/library.hpp"
#include "run_options.hpp"

namespace sindarin::app {

// Throws a Failure unless --trace would replace nothing but an empty file or an earlier trace that the run has no use
// for.
void refuse_trace_over_data(const RunOptions& options, const Library& library);
// Empty, and no more readable than the script.
std::unique_ptr<os::Output> open_trace_file(os::Computer& computer, const std::string& path, const Script& script,
                                            os::Output::Mode mode);

}  // namespace sindarin::app
