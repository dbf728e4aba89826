// The language server. It checks what the editor sends and reads the files that it names. It never runs a script, and
// writes no file.
#pragma once

#include "base/message.hpp"
#include "tooling/server/channel.hpp"

namespace sindarin::server {

// Until `exit`, or the end of the input. Gives whether `shutdown` came first. The language holds unless the editor
// names its own. Throws only what the channel does.
bool serve(const Channel& channel, Language language, std::string_view version);

// All that a server writes, given all that it reads.
std::string answers_to(std::string_view input);

}  // namespace sindarin::server
