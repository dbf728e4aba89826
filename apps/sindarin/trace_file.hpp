#pragma once

#include "language/library.hpp"
#include "run_options.hpp"
#include "system/this_process.hpp"

namespace sindarin::app {

// Throws a Failure unless --trace would replace nothing but an empty file or an earlier trace that the run has no use
// for.
void refuse_trace_over_data(const RunOptions& options, const Library& library);
// Empty, and no more readable than the script.
std::unique_ptr<system::Output> open_trace_file(system::ThisProcess& process, const std::string& path,
                                                const Script& script, system::Output::Mode mode);

}  // namespace sindarin::app
