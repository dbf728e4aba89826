#pragma once

namespace sindarin::studio {

// Shows what the run on its standard input orders, and ends the process when that and all it showed have gone. There
// must be no QApplication yet. Throws a Failure if there is no desktop.
[[noreturn]] void serve_as_face(int count, char** arguments);

}  // namespace sindarin::studio
