#pragma once

namespace sindarin::win32 {

// From now on, logging off or shutting down is a stop, and waits until the process has wound up. A console program
// that uses the desktop is told of these only through a window. Throws a Failure.
void stop_at_session_end();

}  // namespace sindarin::win32
