#pragma once

#include "base/files/file_source.hpp"

namespace sindarin::system {

// The computer's own files. One that a kill left half written is completed before it is read.
const SharedFiles& disk_source();

}  // namespace sindarin::system
