#include "bundle/memory_file.hpp"

#include <algorithm>
#include <new>

namespace sindarin::bundle {
namespace {

MemoryFile& memory_file(voidpf stream) {
  return *static_cast<MemoryFile*>(stream);
}

uLong read_memory(voidpf /*opaque*/, voidpf stream, void* to, uLong size) {
  MemoryFile& file = memory_file(stream);
  if (file.position >= file.to_read.size()) return 0;
  const std::size_t count = file.to_read.copy(static_cast<char*>(to), size, file.position);
  file.position += count;
  return static_cast<uLong>(count);
}

uLong write_memory(voidpf /*opaque*/, voidpf stream, const void* from, uLong size) {
  MemoryFile& file = memory_file(stream);
  try {
    file.written.replace(file.position, size, static_cast<const char*>(from), size);
  } catch (const std::bad_alloc&) {
    return 0;  // It must not pass through C.
  }
  file.position += size;
  return size;
}

long seek_in_memory(voidpf /*opaque*/, voidpf stream, ZPOS64_T offset, int origin) {
  MemoryFile& file = memory_file(stream);
  const std::size_t size = std::max(file.to_read.size(), file.written.size());
  std::size_t start = 0;
  if (origin == ZLIB_FILEFUNC_SEEK_CUR) start = file.position;
  if (origin == ZLIB_FILEFUNC_SEEK_END) start = size;
  if (offset > size - start) return -1;
  file.position = start + offset;
  return 0;
}

}  // namespace

zlib_filefunc64_def MemoryFile::functions() {
  return {.zopen64_file = [](voidpf opaque, const void* /*name*/, int /*mode*/) { return opaque; },
          .zread_file = read_memory,
          .zwrite_file = write_memory,
          .ztell64_file = [](voidpf /*opaque*/, voidpf stream) -> ZPOS64_T { return memory_file(stream).position; },
          .zseek64_file = seek_in_memory,
          .zclose_file = [](voidpf /*opaque*/, voidpf /*stream*/) { return 0; },
          .zerror_file = [](voidpf /*opaque*/, voidpf /*stream*/) { return 0; },
          .opaque = this};
}

}  // namespace sindarin::bundle
