#include "bundle/bundle_file.hpp"

#include "base/failure.hpp"
#include "base/files/messages.hpp"
#include "base/text/text.hpp"
#include "bundle/cargo.hpp"
#include "bundle/limits.hpp"
#include "bundle/messages.hpp"
#include "system/files/writing.hpp"

namespace sindarin::bundle {

Contents read_bundle(const std::filesystem::path& file) {
  const auto refusal = [&file](const Failure& reason) {
    return Failure(msg::bundle_refused(in_quotes(file.string()), reason.message()), reason.hint());
  };
  system::finish_interrupted_write(file);
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  const Extent zip = find_cargo(file, Cargo::Bundle).value_or(Extent{.size = error ? 0 : size});
  if (zip.size > limits::zip_bytes) throw refusal(Failure(msg::zip_too_large()));
  const Bytes bytes(read_extent(file, zip));
  try {
    return unpack_contents(bytes);
  } catch (const Failure& reason) {
    throw refusal(reason);
  }
}

void rewrite_bundle(const std::filesystem::path& file, const Contents& contents) {
  std::string zip;
  try {
    zip = pack_contents(contents);
  } catch (const Failure& reason) {
    throw Failure(msg::cannot_write(in_quotes(file.string()), reason.message()));
  }
  if (const std::optional<Extent> old = find_cargo(file, Cargo::Bundle)) {
    std::string program = read_extent(file, {.size = old->offset});
    load_cargo(program, Cargo::Bundle, zip);
    system::replace_file(file, program);
  } else {
    system::replace_file(file, zip);
  }
}

}  // namespace sindarin::bundle
