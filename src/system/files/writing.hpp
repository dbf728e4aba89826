// Writing users' files, from any thread. Each throws a Failure that names the cause.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace sindarin::system {

// All at once: whatever happens, the file has either its old bytes or the new. It keeps its owner, permissions,
// attributes and links. Where a new file could not have those, it is written in place, from a safety copy beside it.
void replace_file(const std::filesystem::path& path, std::string_view bytes);
// For readers: if a kill left the file half written in place, this completes it from the safety copy.
void finish_interrupted_write(const std::filesystem::path& path);
// All of it or none, in the encoding and with the line ends that the file already has.
void append_line_to(const std::filesystem::path& path, std::string_view line);
// The same for a row of a spreadsheet, with the separator that the file already has.
void append_row_to(const std::filesystem::path& path, std::span<const std::string> cells);

// Empty, and for its owner's eyes only where the system has that habit. False if the name is taken, unless by an empty
// file.
bool create_private_file(const std::filesystem::path& path);
// Makes the file if it is missing, and shuts out whoever cannot read the model. It does what it can and never throws,
// since opening the file will tell what is wrong. Without a model it does nothing.
void make_as_private_as(const std::filesystem::path& model, const std::filesystem::path& path);

}  // namespace sindarin::system
