#include "bundle/bundle_source.hpp"

#include <algorithm>
#include <set>

#include "base/errand.hpp"
#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "bundle/entry_name.hpp"
#include "bundle/shelf.hpp"
#include "bundle/unpacking.hpp"
#include "system/files/disk_source.hpp"

namespace sindarin::bundle {
namespace {

class EntryReader final : public FileReader {
 public:
  explicit EntryReader(Bytes bytes) : rest_(std::move(bytes)) {}

  std::string read(std::size_t most) override {
    std::string bytes = copy_long(rest_.view().substr(0, most));
    rest_ = rest_.part(bytes.size(), rest_.size());
    return bytes;
  }

 private:
  Bytes rest_;
};

// What a path through a bundle that is in order stands for.
struct Meaning {
  using Path = std::filesystem::path;

  Meaning(const Shelf::Spot& spot, const OpenBundle& open) : volume(spot.volume), bundle(&open), file(spot.file) {
    const Path rest = spot.rest.lexically_normal();
    name = rest.generic_string();
    if (name.ends_with('/')) name.pop_back();
    if (name == ".") name.clear();
    is_inside = name != ".." && !name.starts_with("../");
    if (is_inside) entry = open.find(spot.rest.empty() ? open.contents().main : name);
    const bool is_spelt_by_entry = entry != nullptr && !spot.rest.empty();
    beside = place_of(is_inside ? open.place_beside(is_spelt_by_entry ? entry->name : name) : rest);
  }

  [[nodiscard]] Path place_of(const Path& relative) const { return Path(file).replace_filename(relative); }
  [[nodiscard]] bool is_folder() const { return is_inside && bundle->has_folder(name); }

  const Shelf::Volume* volume;
  const OpenBundle* bundle;
  Path file;
  std::string name;  // Empty for the top folder, and so for the bundle itself.
  bool is_inside = false;
  const Entry* entry = nullptr;
  Path beside;
};

std::filesystem::path path_of_entry(const std::filesystem::path& bundle, const Entry& entry) {
  return bundle / std::filesystem::path(entry.name).make_preferred();
}

std::optional<Meaning> meaning_at(const std::optional<Shelf::Spot>& spot) {
  if (!spot || !spot->volume->open) return std::nullopt;
  return Meaning(*spot, *spot->volume->open);
}

// A slow disk must not keep the keys held.
template <typename Work>
void write_to_disk(const Work& work) {
  on_joined_errand([&work] {
    work();
    return true;
  });
}

// A path that leads beside a bundle is asked about again, since it may lead into another.
class BundleSource final : public FileSource {
 public:
  [[nodiscard]] std::unique_ptr<FileReader> open(const Path& path) const override {
    const std::optional<Shelf::Spot> spot = shelf_.find(path);
    if (!spot) return disk_->open(path);
    if (spot->volume->refusal) std::rethrow_exception(spot->volume->refusal);
    const Meaning meaning = *meaning_at(spot);
    if (is_packed(meaning)) return std::make_unique<EntryReader>(meaning.entry->bytes);
    return open(meaning.beside);
  }

  [[nodiscard]] Kind kind_of(const Path& path) const override {
    const std::optional<Meaning> meaning = meaning_of(path);
    if (!meaning) return disk_->kind_of(path);
    return meaning->entry != nullptr || meaning->is_folder() ? Kind::Other : kind_of(meaning->beside);
  }

  [[nodiscard]] Version version_of(const Path& path) const override {
    const std::optional<Meaning> meaning = meaning_of(path);
    if (!meaning) return disk_->version_of(path);
    if (!is_packed(*meaning)) return version_of(meaning->beside);
    return {.written = meaning->volume->version.written, .size = meaning->entry->bytes.size()};
  }

  [[nodiscard]] std::vector<Path> names_in(const Path& folder) const override {
    const std::optional<Meaning> meaning = meaning_of(folder);
    if (!meaning) return disk_->names_in(folder);
    std::vector<Path> names = names_in(meaning->beside);
    if (!meaning->is_inside) return names;
    const std::vector<std::string> packed = meaning->bundle->names_in(meaning->name);
    std::set<std::string> hidden;
    for (const std::string& name : packed) hidden.insert(fold_case(name));
    std::erase_if(names, [&hidden](const Path& name) { return hidden.contains(fold_case(name.string())); });
    names.insert(names.end(), packed.begin(), packed.end());
    return names;
  }

  [[nodiscard]] Path real_path(const Path& path) const override {
    const std::optional<Meaning> meaning = meaning_of(path);
    if (!meaning) return disk_->real_path(path);
    if (meaning->entry != nullptr) return path_of_entry(meaning->volume->real, *meaning->entry);
    if (meaning->is_folder()) return meaning->volume->real / Path(meaning->name).make_preferred();
    return has(meaning->beside) ? real_path(meaning->beside) : path;
  }

  [[nodiscard]] Path link_followed(const Path& path) const override {
    const std::optional<Meaning> meaning = meaning_of(path);
    if (!meaning) return disk_->link_followed(path);
    if (meaning->entry != nullptr) return path_of_entry(meaning->file, *meaning->entry);
    // A script beside the bundle keeps its path through it, and so finds the bundle's files.
    const Path followed = link_followed(meaning->beside);
    return followed == meaning->beside ? path : followed;
  }

  [[nodiscard]] Path script_at(const Path& path) const override {
    const std::optional<Meaning> meaning = meaning_of(path);
    if (!meaning) return path;
    return meaning->entry != nullptr ? path_of_entry(meaning->file, *meaning->entry) : script_at(meaning->beside);
  }

  [[nodiscard]] std::optional<Path> moved_file(const Path& folder, std::string_view written) const override {
    const std::optional<Meaning> meaning = known_meaning_of(folder);
    const Entry* entry = meaning ? meaning->bundle->moved(meaning->name, written) : nullptr;
    return entry != nullptr ? std::optional(path_of_entry(meaning->file, *entry)) : std::nullopt;
  }

  [[nodiscard]] Path state_path_of(const Path& script_or_room) const override {
    const std::optional<Meaning> meaning = meaning_of(script_or_room);
    if (!meaning) return disk_->state_path_of(script_or_room);
    if (meaning->entry == nullptr) return state_path_of(meaning->beside);
    return Path(meaning->file) += meaning->bundle->state_suffix(*meaning->entry);
  }

  [[nodiscard]] Path disk_path_of(const Path& path) const override {
    const std::optional<Meaning> meaning = known_meaning_of(path);
    return meaning ? meaning->beside : path;
  }

  void prepare_state_of(const Path& script_or_room) const override {
    const std::optional<Meaning> meaning = meaning_of(script_or_room);
    if (!meaning || meaning->entry == nullptr) return;
    if (const Entry* state = meaning->bundle->find(meaning->entry->name + ".state"))
      write_to_disk([&] { unpack_if_missing(*state, state_path_of(script_or_room)); });
  }

  void prepare_to_write(const Path& path) const override {
    const std::optional<Meaning> meaning = known_meaning_of(path);
    if (!meaning || !meaning->is_inside || meaning->name.empty()) return;
    if (meaning->entry == nullptr) {
      if (meaning->name.find('/') != std::string::npos)
        write_to_disk([&] { make_folders(meaning->beside.parent_path()); });
      return;
    }
    write_to_disk([&] { unpack_if_missing(*meaning->entry, meaning->beside); });
    const std::scoped_lock lock(mutex_);
    written_.insert(meaning->entry);
  }

  void prepare_for_programs(const Path& folder) const override {
    const std::optional<Meaning> meaning = known_meaning_of(folder);
    if (!meaning || !meaning->is_inside) return;
    write_to_disk([&] {
      make_folders(meaning->beside);
      for (const Entry& entry : meaning->bundle->contents().entries) {
        if (entry.role == Role::Data)
          unpack_if_missing(entry, meaning->place_of(meaning->bundle->place_beside(entry.name)));
      }
    });
  }

 private:
  [[nodiscard]] std::optional<Meaning> meaning_of(const Path& path) const { return meaning_at(shelf_.find(path)); }
  // A script that runs from a bundle has opened it, so others need not ask the disk.
  [[nodiscard]] std::optional<Meaning> known_meaning_of(const Path& path) const {
    return meaning_at(shelf_.find_known(path));
  }

  // Whether its bytes come from the bundle, and not from beside it.
  [[nodiscard]] bool is_packed(const Meaning& meaning) const {
    if (meaning.entry == nullptr) return false;
    if (meaning.name.empty()) return true;
    if (meaning.entry->role == Role::Part) {
      const std::scoped_lock lock(mutex_);
      if (!written_.contains(meaning.entry)) return true;
    }
    return !disk_->has(meaning.beside);
  }

  SharedFiles disk_ = system::disk_source();
  mutable Shelf shelf_;
  mutable std::mutex mutex_;
  mutable std::set<const Entry*> written_;
};

}  // namespace

SharedFiles disk_with_bundles() {
  return std::make_shared<const BundleSource>();
}

}  // namespace sindarin::bundle
