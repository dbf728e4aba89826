#include "bundle/zip.hpp"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <new>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "bundle/entry_name.hpp"
#include "bundle/limits.hpp"
#include "bundle/memory_file.hpp"
#include "bundle/messages.hpp"

namespace sindarin::bundle {
namespace {

// A zip keeps a Unix mode in the upper half of a file's attributes, and those of Windows in the lower.
constexpr uLong unix_kind = 0170000;
constexpr uLong unix_file = 0100000;
constexpr uLong unix_folder = 0040000;
constexpr uLong unix_runnable = 0100;
constexpr uLong windows_folder = 0x10;
constexpr uLong windows_link = 0x400;

constexpr uLong made_on_unix = 0x0314;
constexpr uLong has_password = 1;
constexpr uLong has_utf8_name = 0x800;
constexpr ZPOS64_T size_in_zip64 = 0xFFFF'FFFF;

Failure damaged_zip() {
  return Failure(msg::zip_damaged(), msg::get_bundle_again());
}

ZipReader::Item to_item(std::string name, const unz_file_info64& facts) {
  const uLong mode = facts.external_fa >> 16U;
  const uLong kind = mode & unix_kind;
  const bool is_folder = name.ends_with('/') || name.ends_with('\\') || kind == unix_folder ||
                         (kind == 0 && (facts.external_fa & windows_folder) != 0);
  const bool is_link = kind == 0 ? (facts.external_fa & windows_link) != 0 : kind != unix_file && kind != unix_folder;
  return {.name_in_zip = std::move(name),
          .size = facts.uncompressed_size,
          .is_folder = is_folder,
          .is_link = is_link,
          .is_runnable = (mode & unix_runnable) != 0};
}

// Empty if the stream ends early.
std::string inflate_open_file(unzFile zip, std::size_t size) {
  std::string bytes;
  while (bytes.size() < size) {
    check_for_stop();
    const std::size_t had = bytes.size();
    const auto count = static_cast<unsigned>(std::min(size - had, stretch_bytes));
    // Room for all is taken only once there proves to be much.
    if (had == stretch_bytes) bytes.reserve(size);
    bytes.resize(had + count);
    if (unzReadCurrentFile(zip, &bytes[had], count) != static_cast<int>(count)) return {};
  }
  return bytes;
}

// In memory, nothing else can fail.
void require_memory(bool succeeded) {
  if (!succeeded) throw std::bad_alloc();
}

void add_to_zip(zipFile zip, const FileToZip& file) {
  zip_fileinfo facts{};
  facts.tmz_date.tm_mday = 1;
  facts.tmz_date.tm_year = 2000;
  facts.external_fa = (unix_file | (file.is_runnable ? 0755U : 0644U)) << 16U;
  require_memory(zipOpenNewFileInZip4(zip, file.name.c_str(), &facts, nullptr, 0, nullptr, 0, nullptr,
                                      file.is_compressed ? Z_DEFLATED : 0,
                                      file.is_compressed ? Z_DEFAULT_COMPRESSION : 0, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                      Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix, has_utf8_name) == ZIP_OK);
  require_memory(zipWriteInFileInZip(zip, file.bytes.view().data(), static_cast<unsigned>(file.bytes.size())) ==
                 ZIP_OK);
  require_memory(zipCloseFileInZip(zip) == ZIP_OK);
}

}  // namespace

struct ZipReader::Archive {
  struct Close {
    void operator()(unzFile opened) const { unzClose(opened); }
  };
  struct Record {
    unz64_file_pos position;
    unz_file_info64 facts;
  };

  Bytes bytes;
  MemoryFile file;
  std::unique_ptr<void, Close> zip;
  std::vector<Record> records;
};

ZipReader::ZipReader(Bytes zip) : archive_(std::make_unique<Archive>()) {
  archive_->bytes = std::move(zip);
  archive_->file.to_read = archive_->bytes.view();
  zlib_filefunc64_def functions = archive_->file.functions();
  archive_->zip.reset(unzOpen2_64("", &functions));
  unzFile opened = archive_->zip.get();
  unz_global_info64 whole{};
  if (opened == nullptr || unzGetGlobalInfo64(opened, &whole) != UNZ_OK) throw damaged_zip();
  // Tools list the folders too.
  if (whole.number_entry > 3 * limits::bundle_files) throw Failure(msg::zip_too_many());

  // Files that shared their bytes could make a small zip take hours.
  std::uint64_t unclaimed = archive_->bytes.size();
  for (std::size_t i = 0; i < whole.number_entry; ++i) {
    auto& [position, facts] = archive_->records.emplace_back();
    std::string name(limits::bundle_name_bytes + 1, '\0');
    if ((i == 0 ? unzGoToFirstFile(opened) : unzGoToNextFile(opened)) != UNZ_OK ||
        unzGetCurrentFileInfo64(opened, &facts, name.data(), static_cast<uLong>(name.size()), nullptr, 0, nullptr, 0) !=
            UNZ_OK ||
        unzGetFilePos64(opened, &position) != UNZ_OK)
      throw damaged_zip();
    // The size is then in an extra field, which minizip 1.1 reads only where a long has 32 bits.
    if (facts.uncompressed_size == size_in_zip64) throw Failure(msg::zip_is_zip64(), msg::zip_it_plainly());
    if (facts.compressed_size > unclaimed) throw damaged_zip();
    unclaimed -= facts.compressed_size;
    items_.push_back(to_item(name.substr(0, facts.size_filename), facts));
  }
}

ZipReader::~ZipReader() = default;

std::vector<std::string> ZipReader::safe_names() const {
  std::vector<std::string> names;
  std::uint64_t room = limits::bundle_bytes;
  std::size_t files = 0;
  for (const Item& item : items_) {
    const std::string& name = names.emplace_back(to_entry_name(item.name_in_zip));
    if (item.is_link) throw Failure(msg::zip_entry_is_link(in_quotes(name)));
    if (item.is_folder) continue;
    if (name.empty()) throw damaged_zip();
    if (item.size > room) throw Failure(msg::zip_too_large());
    room -= item.size;
    if (++files > limits::bundle_files) throw Failure(msg::zip_too_many());
  }
  return names;
}

Bytes ZipReader::unpack(std::size_t item) {
  const auto& [position, facts] = archive_->records.at(item);
  const auto name = [&] { return in_quotes(items_[item].name_in_zip); };
  const auto damaged = [&] { return Failure(msg::zip_entry_damaged(name()), msg::get_bundle_again()); };
  const bool is_stored = facts.compression_method == 0;
  if ((facts.flag & has_password) != 0 || (!is_stored && facts.compression_method != Z_DEFLATED))
    throw Failure(msg::zip_entry_unreadable(name()), msg::zip_it_plainly());
  if (facts.uncompressed_size > limits::bundle_bytes) throw Failure(msg::zip_too_large());

  unzFile opened = archive_->zip.get();
  if (unzGoToFilePos64(opened, &position) != UNZ_OK || unzOpenCurrentFile(opened) != UNZ_OK) throw damaged();
  // No checksum covers a name, but there is a second copy of it before the file's bytes.
  const std::uint64_t start = unzGetCurrentFileZStreamPos64(opened);
  const auto extra = static_cast<std::uint64_t>(unzGetLocalExtrafield(opened, nullptr, 0));
  if (archive_->bytes.part(start - extra - facts.size_filename, facts.size_filename).view() != items_[item].name_in_zip)
    throw damaged();
  Bytes bytes = is_stored ? archive_->bytes.part(start, facts.compressed_size)
                          : Bytes(inflate_open_file(opened, facts.uncompressed_size));
  // minizip checks the sum of what it has read to the end.
  const bool is_whole = unzCloseCurrentFile(opened) == UNZ_OK && bytes.size() == facts.uncompressed_size &&
                        (!is_stored || checksum_of(bytes.view()) == facts.crc);
  if (!is_whole) throw damaged();
  return bytes;
}

std::string make_zip(const std::vector<FileToZip>& files) {
  struct Close {
    void operator()(zipFile opened) const { zipClose(opened, nullptr); }
  };
  MemoryFile memory;
  zlib_filefunc64_def functions = memory.functions();
  std::unique_ptr<void, Close> zip(zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions));
  require_memory(zip != nullptr);
  for (const FileToZip& file : files) add_to_zip(zip.get(), file);
  require_memory(zipClose(zip.release(), nullptr) == ZIP_OK);
  return std::move(memory.written);
}

std::uint32_t checksum_of(std::string_view bytes) {
  uLong sum = 0;
  in_stretches(bytes.size(), [&](std::size_t first, std::size_t count) {
    sum = crc32(sum, reinterpret_cast<const Bytef*>(&bytes[first]), static_cast<uInt>(count));
  });
  return static_cast<std::uint32_t>(sum);
}

}  // namespace sindarin::bundle
