// The subcommands for a macro that is given to someone else. Each throws a Failure at bad usage.
#pragma once

#include "terminal/console.hpp"

namespace sindarin::app {

Status export_command(Arguments arguments, const Console& console);
Status panel_command(Arguments arguments, const Console& console);

}  // namespace sindarin::app
