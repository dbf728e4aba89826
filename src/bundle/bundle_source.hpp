#pragma once

#include "base/files/file_source.hpp"

namespace sindarin::bundle {

// The disk, with every bundle on it as both a link to its main script and a folder of its files. What is missing from
// that folder is looked for beside the bundle, which is also where writes go.
//
// A source reads each bundle once, so that a run sees one version of it.
SharedFiles disk_with_bundles();

}  // namespace sindarin::bundle
