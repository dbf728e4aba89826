// What a bundle holds, and its form as a zip with a manifest. A Failure from here holds only the reason.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bundle/bytes.hpp"

namespace sindarin::bundle {

inline constexpr std::string_view manifest_name = "sindarin-bundle.json";
inline constexpr std::uint64_t format_version = 1;

// What a file of the same name beside the bundle means for it.
enum class Role : std::uint8_t {
  Part,       // Nothing, so that no stray file can change the macro.
  Rewritten,  // The macro has written that one, which is read instead.
  Data,       // The same, and the user may have too. It is put there before the macro starts another program.
};

struct Entry {
  std::string name;
  Bytes bytes;
  Role role = Role::Part;
  bool is_runnable = false;
};

// A path that led to a file on the author's disk, but would not in the bundle: it is absolute, or went through a link.
struct Move {
  std::string folder;  // Of the script that has it.
  std::string written;
  std::string entry;
};

struct Contents {
  std::string main;
  std::vector<Entry> entries;
  std::vector<Move> moves;
};

// Every file is checked, so that no damage comes to light in the middle of a run.
Contents unpack_contents(const Bytes& zip);
// Refuses what could not be unpacked again.
std::string pack_contents(const Contents& contents);

}  // namespace sindarin::bundle
