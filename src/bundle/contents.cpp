#include "bundle/contents.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "bundle/entry_name.hpp"
#include "bundle/messages.hpp"
#include "bundle/zip.hpp"

namespace sindarin::bundle {
namespace {

using Json = nlohmann::json;

constexpr std::size_t largest_manifest = std::size_t{4} << 20U;
constexpr int deepest_manifest = 32;

Failure damaged_manifest() {
  return Failure(msg::zip_entry_damaged(in_quotes(manifest_name)), msg::get_bundle_again());
}

Failure lacks(std::string_view name) {
  return Failure(msg::bundle_lacks_file(in_quotes(name)), msg::get_bundle_again());
}

// The one nearest the top, since someone who zips a bundle again may zip the folder round its files.
std::size_t find_manifest(const ZipReader& zip) {
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < zip.items().size(); ++i) {
    const std::string& name = zip.items()[i].name_in_zip;
    if (std::string_view(name).substr(name.find_last_of("/\\") + 1) != manifest_name || zip.items()[i].is_folder)
      continue;
    if (!found || name.size() < zip.items()[*found].name_in_zip.size()) found = i;
  }
  if (!found) throw lacks(manifest_name);
  return *found;
}

Json read_manifest(ZipReader& zip, std::size_t item) {
  if (zip.items()[item].size > largest_manifest) throw damaged_manifest();
  const auto refuse_depth = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    if (depth > deepest_manifest) throw damaged_manifest();
    return true;
  };
  Json manifest = Json::parse(zip.unpack(item).view(), refuse_depth);
  const Json& format = manifest.at("format");
  if (!format.is_number_unsigned() || format == 0) throw damaged_manifest();
  if (const auto version = format.get<std::uint64_t>(); version > format_version)
    throw Failure(msg::bundle_is_newer(version, format_version), msg::update_for_bundle());
  return manifest;
}

// Case is ignored, as it is on Windows and in the paths of scripts.
class EntryIndex {
 public:
  explicit EntryIndex(const std::vector<Entry>& entries) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (!positions_.emplace(fold_case(entries[i].name), i).second) throw twice(entries[i].name);
    }
    for (const auto& [name, position] : positions_) {
      const auto next = positions_.lower_bound(name + "/");
      if (next != positions_.end() && next->first.starts_with(name + "/")) throw twice(entries[position].name);
    }
  }

  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const {
    const auto found = positions_.find(fold_case(name));
    return found != positions_.end() ? std::optional(found->second) : std::nullopt;
  }

 private:
  static Failure twice(const std::string& name) { return Failure(msg::zip_entry_twice(in_quotes(name))); }

  std::map<std::string, std::size_t> positions_;
};

// What it says of a file that someone has since taken out is ignored.
void apply_manifest(const Json& manifest, Contents& contents) {
  const EntryIndex index(contents.entries);
  const auto main = manifest.at("main").get<std::string>();
  const std::optional<std::size_t> script = index.find(to_entry_name(main));
  if (!script) throw lacks(main);
  contents.main = contents.entries[*script].name;

  for (const auto& [key, role] : {std::pair("rewritten", Role::Rewritten), std::pair("data", Role::Data)}) {
    for (const std::string& name : manifest.value(key, std::vector<std::string>())) {
      if (const auto found = index.find(name); found && found != script) contents.entries[*found].role = role;
    }
  }
  for (const Json& move : manifest.value("moved", std::vector<Json>())) {
    if (const auto found = index.find(to_entry_name(move.at("file").get<std::string>()))) {
      contents.moves.push_back({.folder = to_entry_name(move.at("folder").get<std::string>()),
                                .written = move.at("path").get<std::string>(),
                                .entry = contents.entries[*found].name});
    }
  }
}

std::string to_manifest(const Contents& contents) {
  Json manifest = {{"format", format_version}, {"main", contents.main}};
  for (const Entry& entry : contents.entries) {
    if (entry.role != Role::Part) manifest[entry.role == Role::Data ? "data" : "rewritten"].push_back(entry.name);
  }
  for (const auto& [folder, written, entry] : contents.moves)
    manifest["moved"].push_back({{"folder", folder}, {"path", written}, {"file", entry}});
  return manifest.dump(2) + "\n";
}

// Every start pays for inflating, at some 5 ms a megabyte, so only so much is compressed. A PNG already is.
void choose_what_to_compress(std::vector<FileToZip>& files) {
  std::size_t allowance = std::size_t{2} << 20U;
  for (FileToZip& file : files) {
    file.is_compressed = file.bytes.size() <= allowance && !file.bytes.view().starts_with("\x89PNG");
    if (file.is_compressed) allowance -= file.bytes.size();
  }
}

}  // namespace

Contents unpack_contents(const Bytes& zip) {
  ZipReader reader(zip);
  try {
    // First, since a newer format may break any rule of this one.
    const std::size_t manifest_item = find_manifest(reader);
    const Json manifest = read_manifest(reader, manifest_item);

    const std::vector<std::string> names = reader.safe_names();
    const std::string top = names[manifest_item].substr(0, names[manifest_item].size() - manifest_name.size());
    Contents contents;
    for (std::size_t i = 0; i < names.size(); ++i) {
      const ZipReader::Item& item = reader.items()[i];
      // A Mac adds that folder to every zip.
      if (i == manifest_item || item.is_folder || names[i].starts_with("__MACOSX/")) continue;
      if (!names[i].starts_with(top)) throw Failure(msg::zip_entry_outside(in_quotes(names[i])));
      if (names[i] == names[manifest_item]) throw Failure(msg::zip_entry_twice(in_quotes(names[i])));
      contents.entries.push_back(
          {.name = names[i].substr(top.size()), .bytes = reader.unpack(i), .is_runnable = item.is_runnable});
    }
    apply_manifest(manifest, contents);
    return contents;
  } catch (const Json::exception&) {
    throw damaged_manifest();
  }
}

std::string pack_contents(const Contents& contents) {
  std::vector<FileToZip> files = {{.name = std::string(manifest_name)}};
  for (const Entry& entry : contents.entries) {
    if (!is_entry_name(entry.name)) throw Failure(msg::zip_entry_misnamed(in_quotes(entry.name)));
    files.push_back({.name = entry.name, .bytes = entry.bytes, .is_runnable = entry.is_runnable});
  }
  files.front().bytes = Bytes(to_manifest(contents));
  choose_what_to_compress(files);
  const Bytes zip(make_zip(files));
  unpack_contents(zip);
  return std::string(zip.view());
}

}  // namespace sindarin::bundle
