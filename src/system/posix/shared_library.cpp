#include "system/posix/shared_library.hpp"

#include <dlfcn.h>

#include "base/failure.hpp"
#include "system/posix/messages.hpp"

namespace sindarin::posix {

SharedLibrary::SharedLibrary(const char* file) : file_(file), handle_(dlopen(file, RTLD_LAZY | RTLD_LOCAL)) {}

void* SharedLibrary::find(const char* function) const {
  void* const found = is_loaded() ? dlsym(handle_, function) : nullptr;
  if (found == nullptr) throw FatalFailure(msg::library_missing(file_));
  return found;
}

}  // namespace sindarin::posix
