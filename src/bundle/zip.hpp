// Zip files in memory, through minizip. A Failure from here holds only the reason.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "bundle/bytes.hpp"

namespace sindarin::bundle {

class ZipReader {
 public:
  struct Item {
    std::string name_in_zip;
    std::uint64_t size = 0;
    bool is_folder = false;
    bool is_link = false;  // Or a device, a pipe or a socket.
    bool is_runnable = false;
  };

  // Reads only the table of contents.
  explicit ZipReader(Bytes zip);
  ~ZipReader();
  ZipReader(const ZipReader&) = delete;
  ZipReader& operator=(const ZipReader&) = delete;

  [[nodiscard]] const std::vector<Item>& items() const { return items_; }
  // One entry name for each item. Throws unless each is a plain file or folder inside the zip, and all keep to the
  // limits.
  [[nodiscard]] std::vector<std::string> safe_names() const;
  // Never more than the item's size, and checked against its checksum.
  Bytes unpack(std::size_t item);

 private:
  struct Archive;

  std::unique_ptr<Archive> archive_;
  std::vector<Item> items_;
};

struct FileToZip {
  std::string name;
  Bytes bytes;
  bool is_runnable = false;
  bool is_compressed = true;
};

// The same files always give the same bytes.
std::string make_zip(const std::vector<FileToZip>& files);

std::uint32_t checksum_of(std::string_view bytes);

}  // namespace sindarin::bundle
