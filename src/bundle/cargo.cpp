#include "bundle/cargo.hpp"

#include <cerrno>
#include <limits>

#include "base/failure.hpp"
#include "base/files/files.hpp"
#include "base/files/messages.hpp"
#include "base/text/text.hpp"

namespace sindarin::bundle {
namespace {

constexpr std::size_t length_bytes = 8;

std::string_view mark_of(Cargo kind) {
  return kind == Cargo::Bundle ? "Sindarin bundle\n" : "Sindarin runtime";
}

}  // namespace

void load_cargo(std::string& program, Cargo kind, std::string_view bytes) {
  program.append(bytes);
  for (std::size_t i = 0; i < length_bytes; ++i) program += static_cast<char>(std::uint64_t{bytes.size()} >> (8 * i));
  program.append(mark_of(kind));
}

std::optional<Extent> find_cargo(const std::filesystem::path& program, Cargo kind, std::optional<std::uint64_t> end) {
  std::error_code error;
  const std::uint64_t file_end = end ? *end : std::filesystem::file_size(program, error);
  const std::size_t label_size = length_bytes + mark_of(kind).size();
  if (error || file_end < label_size) return std::nullopt;
  const std::uint64_t piece_end = file_end - label_size;
  try {
    const std::string label = read_extent(program, {.offset = piece_end, .size = label_size});
    if (label.size() != label_size || !label.ends_with(mark_of(kind))) return std::nullopt;
    std::uint64_t size = 0;
    for (std::size_t i = 0; i < length_bytes; ++i)
      size |= std::uint64_t{static_cast<unsigned char>(label[i])} << (8 * i);
    // A length that cannot be right gives an empty piece, which its reader refuses as damaged.
    if (size > piece_end) size = 0;
    return Extent{.offset = piece_end - size, .size = size};
  } catch (const Failure&) {
    return std::nullopt;
  }
}

std::string read_extent(const std::filesystem::path& file, Extent extent) {
  const File opened = open_to_read(file);
  const auto unreadable = [&file](int error) {
    return Failure(msg::cannot_read(in_quotes(file.string()), describe_system_error(error)));
  };
  if (extent.offset > std::uint64_t{std::numeric_limits<long>::max()}) throw unreadable(EFBIG);
  if (std::fseek(opened.get(), static_cast<long>(extent.offset), SEEK_SET) != 0) throw unreadable(errno);
  std::string bytes;
  bytes.reserve(extent.size);
  in_stretches(extent.size, [&](std::size_t /*first*/, std::size_t count) {
    const std::size_t had = bytes.size();
    bytes.resize(had + count);
    bytes.resize(had + std::fread(&bytes[had], 1, count, opened.get()));
    if (std::ferror(opened.get()) != 0) throw unreadable(errno);
  });
  return bytes;
}

}  // namespace sindarin::bundle
