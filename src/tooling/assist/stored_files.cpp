#include "tooling/assist/stored_files.hpp"

#include "base/files/files.hpp"
#include "base/files/source_file.hpp"
#include "base/text/messages.hpp"
#include "base/text/text.hpp"
#include "bundle/bundle.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "system/files/writing.hpp"

namespace sindarin::assist {

std::string file_on_disk(const std::string& path) {
  const std::optional<std::filesystem::path> bundle = bundle::bundle_of(path);
  return bundle ? bundle->generic_string() : path;
}

bool is_in_bundle(const std::string& path) {
  return bundle::bundle_of(path).has_value();
}

bool is_stored(const std::string& path) {
  return make_library().files()->has(path);
}

std::string script_path_of(const std::string& path) {
  return bundle::is_bundle(path) ? bundle::main_script_of(path).generic_string() : path;
}

std::string read_script_bytes(const std::string& path) {
  if (is_in_bundle(path)) return bundle::read_entry(path);
  // Opening a pipe could wait for ever.
  std::error_code ignored;
  if (std::filesystem::is_other(path, ignored)) throw Failure(msg::is_not_text(in_quotes(path)));
  return read_source(open_to_read(path).get(), path);
}

void store_file(const std::string& path, std::string_view bytes) {
  if (is_in_bundle(path)) {
    bundle::replace_entry(path, bytes);
  } else {
    system::replace_file(path, bytes);
  }
}

}  // namespace sindarin::assist
