#include "desktop/wayland/wire/shared_memory.hpp"

#include <sys/mman.h>

#include "desktop/wayland/wire/core.hpp"

namespace sindarin::wayland::wire {

posix::Descriptor file_in_memory(std::string_view contents) {
  posix::Descriptor file(memfd_create("sindarin", MFD_CLOEXEC));
  if (!posix::write_all(file, contents)) throw Failure(describe_system_error(errno));
  return file;
}

SharedBuffer::SharedBuffer(const Proxy& shm, const Shape& shape, std::string_view contents) : shape_(shape) {
  const std::size_t size = std::size_t{shape.stride} * shape.height;
  const posix::Descriptor file = file_in_memory(contents);
  if (ftruncate(file.get(), static_cast<off_t>(size)) != 0) throw Failure(describe_system_error(errno));
  void* const memory = mmap(nullptr, size, PROT_READ, MAP_SHARED, file.get(), 0);
  if (memory == MAP_FAILED) throw Failure(describe_system_error(errno));
  memory_.reset(memory, [size](void* start) { munmap(start, size); });
  const Proxy pool = shm.make(core::shm_pool(), "create_pool", {NewObject{}, file.get(), size});
  buffer_ = pool.make(core::buffer(), "create_buffer",
                      {NewObject{}, 0, shape.width, shape.height, shape.stride, shape.format});
}

}  // namespace sindarin::wayland::wire
