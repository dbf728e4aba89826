// The check passes over some of what follows an error, so a use there would keep the old name.
#pragma once

#include "tooling/assist/tied_files.hpp"

namespace sindarin::assist {

struct UnreadUse {
  Site site;
  const Source* with_errors;  // The site's own, or that of another script of its run.
};

// The first place that may be a use of the thing, where an error has kept the check from telling. It may add files.
std::optional<UnreadUse> find_unread_use(TiedFiles& tied, const NamedThing& thing);

}  // namespace sindarin::assist
