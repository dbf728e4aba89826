#include "system/files/inflow.hpp"

namespace sindarin::system {

// Windows cannot poll a console or an unnamed pipe, so all is read as a file is: on an errand, which a stop leaves.
std::unique_ptr<Inflow> open_if_stream(const std::filesystem::path& /*path*/) {
  return nullptr;
}

}  // namespace sindarin::system
