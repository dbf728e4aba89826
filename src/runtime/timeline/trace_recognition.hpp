#pragma once

#include <filesystem>

namespace sindarin {

// Whether each of its lines is one that a run writes. A kill may have cut the last one short. Throws a Failure.
bool is_trace_or_empty(const std::filesystem::path& path);

}  // namespace sindarin
