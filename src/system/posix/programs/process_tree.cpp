#include "system/posix/programs/process_tree.hpp"

#include <array>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <string_view>

#include "base/text/text.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::posix {

std::vector<Descendant> descendants_of(pid_t ancestor) {
  std::multimap<pid_t, Descendant> by_parent;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; !error && entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (!is_digit(static_cast<char32_t>(name.front()))) continue;
    const Descriptor file(open((entry->path() / "stat").c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 256> line{};
    if (!file.is_open() || read(file.get(), line.data(), line.size() - 1) <= 0) continue;

    // "id (name) state parent ...", where the name may itself hold brackets.
    const std::size_t name_end = std::string_view(line.data()).rfind(") ");
    if (name_end == std::string_view::npos) continue;
    const char state = line.at(name_end + 2);
    const auto parent = static_cast<pid_t>(std::strtol(&line.at(name_end + 3), nullptr, 10));
    by_parent.emplace(parent, Descendant{.id = std::stoi(name), .is_busy = state == 'R' || state == 'D'});
  }

  std::vector<Descendant> found = {{.id = ancestor}};
  for (std::size_t next = 0; next < found.size(); ++next) {
    while (auto child = by_parent.extract(found[next].id)) found.push_back(child.mapped());
  }
  found.erase(found.begin());
  return found;
}

}  // namespace sindarin::posix
