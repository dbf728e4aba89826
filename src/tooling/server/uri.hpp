#pragma once

#include <string>
#include <string_view>

namespace sindarin::server {

// Empty unless it is a file's.
std::string path_of_uri(std::string_view uri);
std::string uri_of_path(const std::string& path);

}  // namespace sindarin::server
