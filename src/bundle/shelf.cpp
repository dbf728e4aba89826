#include "bundle/shelf.hpp"

#include "base/failure.hpp"
#include "bundle/address.hpp"
#include "bundle/bundle_file.hpp"
#include "system/files/disk_source.hpp"

namespace sindarin::bundle {

std::optional<Shelf::Spot> Shelf::find_known(const Path& path) const {
  const std::scoped_lock lock(mutex_);
  for (const auto& [spelling, spot] : by_spelling_) {
    if (const std::optional<Address> address = address_in(spelling, path))
      return Spot{.volume = spot.volume, .file = spot.file, .rest = address->rest};
  }
  return std::nullopt;
}

std::optional<Shelf::Spot> Shelf::find(const Path& path) {
  if (std::optional<Spot> known = find_known(path)) return known;
  const std::optional<Address> address = find_address(path);
  if (!address) return std::nullopt;
  const Path file = system::disk_source()->link_followed(address->bundle);

  const std::scoped_lock lock(mutex_);
  Spot spot{.volume = &volume_at(address->bundle), .file = file};
  for (const Path& spelling : {address->bundle, file, spot.volume->real}) by_spelling_.emplace(spelling.native(), spot);
  spot.rest = address->rest;
  return spot;
}

const Shelf::Volume& Shelf::volume_at(const Path& file) {
  const FileSource& disk = *system::disk_source();
  const Path real = disk.real_path(file);
  const auto [place, is_new] = by_real_path_.try_emplace(real.native());
  Volume& volume = place->second;
  if (!is_new) return volume;
  volume.real = real;
  volume.version = disk.version_of(file);
  try {
    // Most who ask do not expect a throw, so a stop only releases the keys.
    const Oversight whole(Heed::ByLettingGo);
    volume.open.emplace(read_bundle(file));
  } catch (const std::exception&) {
    volume.refusal = std::current_exception();
  }
  return volume;
}

}  // namespace sindarin::bundle
