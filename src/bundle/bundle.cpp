#include "bundle/bundle.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "bundle/address.hpp"
#include "bundle/bundle_file.hpp"
#include "bundle/cargo.hpp"
#include "bundle/messages.hpp"
#include "system/files/program_file.hpp"

namespace sindarin::bundle {
namespace {

// A bundle as it is now, and one name in it.
struct NamedEntry {
  explicit NamedEntry(const std::filesystem::path& path) {
    const std::optional<Address> address = find_address(path);
    if (!address) throw Failure(msg::not_in_a_bundle(in_quotes(path.string())));
    file = address->bundle;
    contents = read_bundle(file);
    name = address->rest.empty() ? contents.main : address->rest.lexically_normal().generic_string();
  }

  Entry* find() {
    const auto found =
        std::ranges::find(contents.entries, fold_case(name), [](const Entry& entry) { return fold_case(entry.name); });
    return found != contents.entries.end() ? &*found : nullptr;
  }

  std::filesystem::path file;
  Contents contents;
  std::string name;
};

}  // namespace

bool is_bundle(const std::filesystem::path& path) {
  const std::optional<Address> address = find_address(path);
  return address && address->rest.empty();
}

std::optional<std::filesystem::path> bundle_of(const std::filesystem::path& path) {
  const std::optional<Address> address = find_address(path);
  return address ? std::optional(address->bundle) : std::nullopt;
}

std::optional<std::filesystem::path> carried_by_this_program() {
  std::filesystem::path program = system::this_program_file();
  if (!find_cargo(program, Cargo::Bundle)) return std::nullopt;
  return program;
}

std::filesystem::path main_script_of(const std::filesystem::path& bundle) {
  return link_followed(bundle) / std::filesystem::path(read_bundle(bundle).main).make_preferred();
}

std::string read_entry(const std::filesystem::path& path) {
  NamedEntry named(path);
  if (const Entry* entry = named.find()) return std::string(entry->bytes.view());
  throw Failure(msg::bundle_refused(in_quotes(named.file.string()), msg::bundle_lacks_file(in_quotes(named.name))));
}

void replace_entry(const std::filesystem::path& path, std::string_view bytes) {
  NamedEntry named(path);
  Entry* entry = named.find();
  if (entry == nullptr) entry = &named.contents.entries.emplace_back(Entry{.name = named.name});
  entry->bytes = Bytes(std::string(bytes));
  rewrite_bundle(named.file, named.contents);
}

}  // namespace sindarin::bundle
