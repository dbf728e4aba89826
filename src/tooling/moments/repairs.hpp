// Nobody knows yet how the user will repair a step. But a test that would pass if the step gave another answer will
// pass after any repair that makes it give one.
#pragma once

#include "tooling/moments/call_site.hpp"
#include "tooling/moments/moment.hpp"
#include "tooling/script_text.hpp"

namespace sindarin::moments {

// The script with each answer that the step might then give in place of the call, and with its comparison turned round.
std::vector<ScriptText> pretended_repairs(const ScriptText& text, const Script& script, const CallSite& site,
                                          const Circumstances& moment);

}  // namespace sindarin::moments
