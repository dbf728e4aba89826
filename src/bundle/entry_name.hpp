// The name of a file in a bundle is UTF-8, has "/" between its folders, and means the same on every system.
#pragma once

#include <string>
#include <string_view>

namespace sindarin::bundle {

// From what any zip tool wrote. Empty for the top folder. Throws a Failure, which holds only the reason, if it leads
// outside or is not allowed.
std::string to_entry_name(std::string_view in_zip);
bool is_entry_name(std::string_view name);
// A file's own name, with whatever a bundle does not allow replaced.
std::string made_fit_for_bundle(std::string_view file_name);

// "a/b" and "c" for "a/b/c". The top folder is empty.
std::string_view folder_of_entry(std::string_view name);
std::string_view last_part_of(std::string_view name);
std::string entry_in(std::string_view folder, std::string_view name);

}  // namespace sindarin::bundle
