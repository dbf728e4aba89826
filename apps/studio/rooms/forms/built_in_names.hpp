// The names of built-in variables are English words, so in Spanish they are shown by what they mean.
#pragma once

#include <QString>

namespace sindarin::studio {

// Any other name stays as it is.
QString variable_in_words(const QString& name);
// For each of them in a line of a trace. What is in quotes is a user's own, and stays.
QString with_variables_in_words(const QString& line);

}  // namespace sindarin::studio
